"""What a player, a game or the group has to show: titles, personal records and the latest feats."""

import datetime as dt
from collections import defaultdict
from uuid import UUID

from django.db.models import Count, F, Max, QuerySet, Window
from msgspec import Struct
from msgspec.structs import replace

from analytics.feats.feed import News, feed
from analytics.models.feats import TITLES, Feat, Kind
from analytics.sums.definitions.seats import OWN_SCORES
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from ledger.models import Group, GroupGame, Player
from ledger.store.directory import Directory

LATEST = 6


class Reign(Struct, frozen=True, kw_only=True):
    """A title, from the play that won it to the play that lost it."""

    player: Person
    game: UUID
    game_name: str
    won_in: UUID
    since: dt.date | None
    lost_in: UUID | None = None
    """None while the title is held."""
    until: dt.date | None = None


class PersonalRecord(Struct, frozen=True, kw_only=True):
    player: Person
    game: UUID
    game_name: str
    score: float
    lowest_wins: bool
    scores: int
    """How many it is the best of."""
    play: UUID
    day: dt.date | None


class Honours(Struct, frozen=True, kw_only=True):
    titles: list[Reign]
    """Held now. Titles come from the whole history, whatever the filter."""
    past_titles: list[Reign]
    personal_records: list[PersonalRecord]
    latest: list[News]
    """A player's milestones, or all kinds of feat of a game or the group."""


def honours(
    scope: Scope, directory: Directory, player: Player | None = None, game: GroupGame | None = None
) -> Honours:
    """Of the player, of the game, or with neither of the group, which has no personal records."""
    reigns = reigns_in(directory, player, game)
    records = personal_records(Sums(scope, player or game), directory) if player or game else []
    if game and scope.group.shows_leaderboards:
        records.sort(key=lambda r: (r.lowest_wins, r.score if r.lowest_wins else -r.score))
    elif game:
        records.sort(key=lambda record: record.player.name)
    return Honours(
        titles=[reign for reign in reigns if not reign.lost_in],
        past_titles=[reign for reign in reigns if reign.lost_in],
        personal_records=records,
        latest=feed(scope, directory, player, "milestone" if player else "", LATEST, game),
    )


def reigns_in(directory: Directory, player: Player | None, game: GroupGame | None) -> list[Reign]:
    """The latest first."""
    return _reigns(_titles(directory.group, player, game), directory)


def titles_held(directory: Directory, player: Player | None, game: GroupGame | None) -> list[Reign]:
    """The reigns that go on, without fetching those that are over."""
    titles, whose = _titles(directory.group, player, game), ("game", "player")
    changes, last = Window(Count("pk"), whose), Window(Max("number"), whose)
    held = titles.alias(odd=changes % 2, last=last).filter(odd=1, number=F("last"))
    won = Feat.objects.filter(pk__in=held.values("pk")).exclude(kind=Kind.TITLE_LOST)
    return _reigns(won, directory)


def _titles(group: Group, player: Player | None, game: GroupGame | None) -> QuerySet[Feat]:
    titles = Feat.objects.filter(group=group, kind__in=TITLES if group.shows_leaderboards else ())
    titles = titles.filter(player=player) if player else titles
    return titles.filter(game=game) if game else titles


def _reigns(titles: QuerySet[Feat], directory: Directory) -> list[Reign]:
    """One player's feats for one title take turns to win and to lose it."""
    reigns: list[Reign] = []
    held: dict[tuple[int, int], int] = {}
    names, rows = roster(directory), titles.order_by("number", "game", "player")
    for title, key, play, day in rows.values_list("game", "player", "play__uuid", "play__day"):
        if (index := held.pop((title, key), None)) is not None:
            reigns[index] = replace(reigns[index], lost_in=play, until=day)
        elif who := names.counted.get(key):
            held[title, key] = len(reigns)
            what = names.games[title]
            reigns.append(
                Reign(player=who, game=what.id, game_name=what.name, won_in=play, since=day)
            )
    return reigns[::-1]


def personal_records(sums: Sums, directory: Directory) -> list[PersonalRecord]:
    """Each player's best score at each game, from the play that first reached it."""
    alike = defaultdict(list)
    for row in sums[OWN_SCORES]:
        alike[row.player, row.game, row.lowest_wins].append(row)
    bests = [
        (min if lowest_wins else max)(rows, key=lambda row: row.score)
        for (_, _, lowest_wins), rows in alike.items()
    ]
    facts = Scope(directory.group).plays.filter(played__in={best.first for best in bests})
    plays = {row[0]: row[1:] for row in facts.values_list("played", "play__uuid", "play__day")}
    records = (
        PersonalRecord(
            player=player,
            game=game.id,
            game_name=game.name,
            score=best.score,
            lowest_wins=best.lowest_wins,
            scores=sum(row.seats for row in alike[best.player, best.game, best.lowest_wins]),
            play=plays[best.first][0],
            day=plays[best.first][1],
        )
        for game, best in roster(directory).by_game(bests)
        if best.first in plays and (player := roster(directory).people.get(best.player))
    )
    return sorted(records, key=lambda r: (-r.scores, r.game_name, r.player.name, r.lowest_wins))
