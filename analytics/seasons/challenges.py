"""How far a challenge has come."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import CharField, OuterRef, QuerySet, Subquery, Value
from msgspec import Struct

from analytics.models import PlayFact
from analytics.seasons.saving import challenges_of
from analytics.sums.running import Running, so_far
from analytics.sums.scope import Scope
from games.plumbing.right_of_way import give_way
from ledger.models import Challenge, Event, Group, Play, Sitting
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


class Toward(Struct, array_like=True, gc=False):
    plays: int = 0
    done_on: dt.date | None = None


class Headway(Struct):
    games: dict[int, dict[int, Toward]] = {}
    """By the keys of the challenge and the game."""


@dataclass(frozen=True)
class Counting(Running[Headway]):
    """The plays are read once for all of the challenges."""

    challenges: Sequence[Challenge]
    directory: Directory
    state = Headway

    def rules(self) -> object:
        return self.directory.group.time_zone, [
            (
                *(each.pk, each.player_id, each.since, each.until, each.play_count, each.hardcore),
                [(listing.game_id, listing.named_at) for listing in each.listed.all()],
            )
            for each in self.challenges
        ]

    def plays(self) -> QuerySet[Play]:
        since = min(each.since for each in self.challenges)
        until = max(each.until or dt.date.max for each in self.challenges)
        return self.directory.group.play_set.filter(day__range=(since, until))

    def add(self, state: Headway, facts: QuerySet[PlayFact]) -> None:
        logged = _logged(self.challenges, facts, self.directory)
        for challenge, plays in zip(self.challenges, logged, strict=True):
            by_game = _by_game(challenge, plays, self.directory)
            _count(challenge, by_game, state.games.setdefault(challenge.pk, {}))


def progress(challenge: Challenge, scope: Scope, directory: Directory) -> Progress:
    return progress_of_all([challenge], scope, directory)[0]


def progress_of_all(
    challenges: Sequence[Challenge], scope: Scope, directory: Directory
) -> list[Progress]:
    """Prefetch `listed__game`."""
    if not challenges:
        return []
    others = challenges_of(scope.group) if scope.only is None else []  # they are stored together
    every = {each.pk: each for each in (*others, *challenges)}
    made = so_far(Counting(list(every.values()), directory), scope).games
    foremost = [_foremost(each, made[each.pk]) for each in challenges]
    directory.expect(games=(key for games in foremost for key in games))
    return [_progress(*each, directory) for each in zip(challenges, foremost, strict=True)]


def of_challenges(group: Group) -> list[Counting]:
    every = list(challenges_of(group))
    return [Counting(every, Directory(group))] if every else []


def plays_toward(challenge: Challenge, directory: Directory, spares: bool = False) -> list[int]:
    """The keys of the plays that its progress counts; with `spares`, those of spare games too."""
    facts = Scope(directory.group, Counting([challenge], directory).plays()).plays
    [plays] = _logged([challenge], facts, directory)
    by_game, toward = _by_game(challenge, plays, directory), dict[int, Toward]()
    _count(challenge, by_game, toward)
    made = _progress(challenge, _foremost(challenge, toward), directory)
    games = made.games[: None if spares else made.games_needed]
    keys = [directory.games[game.id].pk for game in games]
    return [play.key for game in keys for play in by_game[game][: challenge.play_count]]


def _logged(
    challenges: Sequence[Challenge], facts: QuerySet[PlayFact], directory: Directory
) -> list[list[Logged]]:
    """For each challenge, the plays of its player or of the group, in played order."""
    started = Event.objects.filter(play=OuterRef("play"), number=1).values("recorded_at")
    when = Subquery(started) if any(c.hardcore for c in challenges) else Value(None, CharField())
    rows = facts.order_by("played").values_list(
        "play__game", "play__day", "play__played", when, "pk"
    )
    plays = list(map(Logged._make, rows))
    directory.expect(
        players=(each.player_id for each in challenges),
        games=(listing.game_id for each in challenges for listing in each.listed.all()),
    )
    players = [_player_of(each, directory) for each in challenges]
    sittings = Sitting.objects.filter(player__counts_as__in=players, play__in=facts.values("pk"))
    seated = set(sittings.values_list("player__counts_as", "play"))
    return [
        [play for play in plays if not challenge.player_id or (player, play.key) in seated]
        for challenge, player in zip(challenges, players, strict=True)
    ]


def _player_of(challenge: Challenge, directory: Directory) -> int | None:
    return challenge.player_id and directory.players_by_key[challenge.player_id].counts_as_id


def _count(challenge: Challenge, plays: dict[int, list[Logged]], games: dict[int, Toward]) -> None:
    for game, own in plays.items():
        toward = games.setdefault(game, Toward())
        if 0 < (missing := challenge.play_count - toward.plays) <= len(own):
            toward.done_on = own[missing - 1].day
        toward.plays += len(own)


def _lead(game: Toward | GameProgress) -> tuple[dt.date, int]:
    return game.done_on or dt.date.max, -game.plays


def _foremost(challenge: Challenge, games: dict[int, Toward]) -> dict[int, Toward]:
    """Those that are listed or may count. Names decide among any that are level."""
    if challenge.listed.all() or len(games) <= challenge.game_count:
        return games
    last = sorted(map(_lead, games.values()))[challenge.game_count - 1]
    return {key: game for key, game in games.items() if _lead(game) <= last}


def _progress(challenge: Challenge, plays: dict[int, Toward], directory: Directory) -> Progress:
    each = challenge.play_count
    # A merge may have made two listed games one, which must not put the goal out of reach.
    needed = (
        min(challenge.game_count, len(plays)) if challenge.listed.all() else challenge.game_count
    )
    named = zip(directory.games_at(list(plays)), plays.values(), strict=True)
    games = sorted(
        (
            GameProgress(id=game.uuid, name=game.name, plays=own.plays, done_on=own.done_on)
            for game, own in named
        ),
        key=lambda game: (*_lead(game), game.name),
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
) -> dict[int, list[Logged]]:
    zone = ZoneInfo(directory.group.time_zone)
    named: dict[int, dt.datetime] = {}
    for listing in sorted(challenge.listed.all(), key=lambda listing: listing.named_at):
        game = directory.games_by_key[listing.game_id].pk
        named.setdefault(game, listing.named_at.astimezone(zone))
    found: dict[int, list[Logged]] = defaultdict(list, {game: [] for game in named})
    for play in plays:
        give_way()
        game = play.game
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
