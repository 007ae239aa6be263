"""How far a challenge has come. Like a season's table, it is counted anew each time."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import CharField, OuterRef, Subquery, Value
from msgspec import Struct

from analytics.sums.roster import Title, roster
from analytics.sums.scope import Scope
from ledger.models import Challenge, Event, Sitting
from ledger.plays.nights import evening_now
from ledger.store.directory import Directory


class GameProgress(Struct, frozen=True, kw_only=True):
    id: UUID
    name: str
    plays: int
    """It may be more than the challenge asks for."""
    done_on: dt.date | None


class Progress(Struct, frozen=True, kw_only=True):
    plays: int
    """Toward the goal: of the games that are furthest on, and no more than is asked of each."""
    goal: int
    games_done: int
    games_needed: int
    done_on: dt.date | None
    days_left: int | None
    """With today. Null for a challenge without an end."""
    steady_pace: int | None
    """Where even progress would be today, while the challenge runs and has an end."""
    games: list[GameProgress]
    """The furthest on first: the whole list or, without one, the games that count so far."""


class Logged(NamedTuple):
    game: int
    day: dt.date
    played: str
    recorded_at: dt.datetime | None
    """Only where a hardcore challenge needs it."""
    key: int = 0


def progress(challenge: Challenge, scope: Scope, directory: Directory) -> Progress:
    return progress_of_all([challenge], scope, directory)[0]


def progress_of_all(
    challenges: Sequence[Challenge], scope: Scope, directory: Directory
) -> list[Progress]:
    """The plays are read once for all of them. Prefetch `listed__game`."""
    logged = zip(challenges, _logged(challenges, scope, directory), strict=True)
    return [_progress(each, _by_game(each, own, directory), directory) for each, own in logged]


def plays_toward(challenge: Challenge, directory: Directory, spares: bool = False) -> list[int]:
    """The keys of the plays that its progress counts; with `spares`, those of spare games too."""
    [plays] = _logged([challenge], Scope(directory.group), directory)
    by_game = _by_game(challenge, plays, directory)
    made = _progress(challenge, by_game, directory)
    by_id = {game.id: own for game, own in by_game.items()}
    games = made.games[: None if spares else made.games_needed]
    return [play.key for game in games for play in by_id[game.id][: challenge.play_count]]


def _logged(
    challenges: Sequence[Challenge], scope: Scope, directory: Directory
) -> list[list[Logged]]:
    """For each challenge, the plays of its player or of the group, in played order."""
    if not challenges:
        return []
    period = min(c.since for c in challenges), max(c.until or dt.date.max for c in challenges)
    facts = scope.plays.filter(play__day__range=period)
    started = Event.objects.filter(play=OuterRef("play"), number=1).values("recorded_at")
    when = Subquery(started) if any(c.hardcore for c in challenges) else Value(None, CharField())
    rows = facts.order_by("played").values_list(
        "play__game", "play__day", "play__played", when, "pk"
    )
    plays = list(map(Logged._make, rows))
    directory.expect(players=(each.player_id for each in challenges))
    players = [_player_of(each, directory) for each in challenges]
    sittings = Sitting.objects.filter(player__counts_as__in=players, play__day__range=period)
    seated = set(sittings.values_list("player__counts_as", "play"))
    return [
        [play for play in plays if not challenge.player_id or (player, play.key) in seated]
        for challenge, player in zip(challenges, players, strict=True)
    ]


def _player_of(challenge: Challenge, directory: Directory) -> int | None:
    return challenge.player_id and directory.players_by_key[challenge.player_id].counts_as_id


def _progress(
    challenge: Challenge, plays: dict[Title, list[Logged]], directory: Directory
) -> Progress:
    each = challenge.play_count
    # A merge may have made two listed games one, which must not put the goal out of reach.
    needed = (
        min(challenge.game_count, len(plays)) if challenge.listed.all() else challenge.game_count
    )
    games = sorted(
        (
            GameProgress(
                id=game.id,
                name=game.name,
                plays=len(own),
                done_on=own[each - 1].day if len(own) >= each else None,
            )
            for game, own in plays.items()
        ),
        key=lambda game: (game.done_on or dt.date.max, -game.plays, game.name),
    )
    counting = games[:needed]
    done = [game.done_on for game in counting if game.done_on]
    today, until, pace = evening_now(directory.group), challenge.until, None
    if until and challenge.since <= today <= until:
        pace = (
            needed * each * (today - challenge.since).days // ((until - challenge.since).days + 1)
        )
    return Progress(
        plays=sum(min(game.plays, each) for game in counting),
        goal=needed * each,
        games_done=len(done),
        games_needed=needed,
        done_on=max(done) if len(done) == needed else None,
        days_left=max(0, (until - today).days + 1) if until else None,
        steady_pace=pace,
        games=games if challenge.listed.all() else counting,
    )


def _by_game(
    challenge: Challenge, plays: Sequence[Logged], directory: Directory
) -> dict[Title, list[Logged]]:
    zone = ZoneInfo(directory.group.time_zone)
    named: dict[Title, dt.datetime] = {}
    games = roster(directory).games
    for listing in sorted(challenge.listed.all(), key=lambda listing: listing.named_at):
        named.setdefault(games[listing.game_id], listing.named_at.astimezone(zone))
    found: dict[Title, list[Logged]] = defaultdict(list, {game: [] for game in named})
    for play in plays:
        game = games[play.game]
        if not challenge.since <= play.day <= (challenge.until or dt.date.max):
            continue
        if not named or (game in named and (not challenge.hardcore or _after(play, named[game]))):
            found[game].append(play)
    return found


def _after(play: Logged, moment: dt.datetime) -> bool:
    """On the day itself most plays have no time, so they must also have been logged later."""
    if play.day != moment.date():
        return play.day > moment.date()
    return play.played >= f"{moment:%Y%m%d%H%M}" and (play.recorded_at or moment) > moment
