"""The feats of any set of plays, in words."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection
from operator import attrgetter
from typing import Literal, NamedTuple
from uuid import UUID

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.feats.wording import emoji_of, sentence
from analytics.models.feats import MILESTONES, RECORDS, TITLES, Feat, Kind
from analytics.sums.fetching import fetch
from analytics.sums.naming import Person
from analytics.sums.roster import Title, roster
from analytics.sums.scope import Scope
from games.plumbing.right_of_way import give_way
from ledger.models import GroupGame, Player
from ledger.store.directory import Directory

PLAYS_A_PAGE = 30
Family = Literal["title", "record", "milestone"]
FAMILIES: dict[Family, Collection[Kind]] = {
    "title": TITLES,
    "record": RECORDS,
    "milestone": MILESTONES,
}


class News(Struct, frozen=True, kw_only=True):
    """A feat, with all who achieved it in the same play."""

    family: Family
    kind: str
    emoji: str
    text: str
    players: list[Person]
    """Empty for the group's own milestone, and for an anonymous seat's record."""
    game: UUID
    play: UUID
    day: dt.date | None
    value: float
    """A record's score, a champion's wins, or the count that a milestone reached."""
    previous: float | None
    """The record that was beaten."""


class Deed(NamedTuple):
    """`News` before it is put into words, which a page does for few of a year's thousands."""

    players: list[Person]
    is_nobodys: bool
    game: Title
    kind: str
    value: float
    previous: float | None
    shared: bool
    play: UUID
    day: dt.date | None
    seats: int

    @property
    def family(self) -> Family:
        return "title" if self.kind in TITLES else "record" if self.kind in RECORDS else "milestone"

    def told(self) -> News:
        names = [person.name for person in self.players]
        if not names and (not self.is_nobodys or self.kind in RECORDS):
            names = [_("A guest")]
        feat = Feat(kind=self.kind, value=self.value, previous=self.previous, shared=self.shared)
        return News(
            family=self.family,
            kind=self.kind,
            emoji=emoji_of(self.kind),
            text=sentence(feat, names, self.game.name, self.seats),
            players=self.players,
            game=self.game.id,
            play=self.play,
            day=self.day,
            value=self.value,
            previous=self.previous,
        )


def feats_in(scope: Scope, player: Player | None = None, family: str = "") -> QuerySet[Feat]:
    """A filter picks which feats are told. What counts as one depends on the whole history."""
    hidden = [Kind.TITLE_LOST] if scope.group.shows_leaderboards else TITLES
    feats = Feat.objects.filter(group=scope.group).exclude(kind__in=hidden)
    if scope.only is not None:
        feats = feats.filter(play__in=scope.found or scope.only.values("pk"))
    if family:
        feats = feats.filter(kind__in=next(v for k, v in FAMILIES.items() if k == family))
    return feats.filter(player=player) if player else feats


def feed(
    scope: Scope,
    directory: Directory,
    player: Player | None = None,
    family: str = "",
    most: int | None = None,
    game: GroupGame | None = None,
) -> list[News]:
    """The last played first; within a play, the grandest first."""
    feats = feats_in(scope, player, family)
    feats = feats.filter(game=game) if game else feats
    if most is not None:
        feats = feats.filter(number__in=list(plays_with(feats)[:most]))
    told = [deed.told() for deed in deeds_in(feats, directory)[:most]]
    directory.expect(games=(news.game for news in told))
    return told


def plays_with(feats: QuerySet[Feat]) -> QuerySet[Feat, int]:
    return feats.order_by("-number").values_list("number", flat=True).distinct()


def in_words(feats: QuerySet[Feat], directory: Directory) -> list[News]:
    return [deed.told() for deed in deeds_in(feats, directory)]


def deeds_in(feats: QuerySet[Feat], directory: Directory) -> list[Deed]:
    """The last played first; within a play, the grandest first."""
    alike, ranks = defaultdict(list), {kind: rank for rank, kind in enumerate(Kind.values)}
    of_play = (Cast("play__uuid", TextField()), "play__day", "play__seat_count")
    rows = feats.values_list(
        "number", "game", "player", "kind", "value", "previous", "shared", *of_play
    )
    found = fetch(
        tuple[int, int, int | None, str, float, float | None, bool, UUID, dt.date | None, int], rows
    )
    for row in found:
        give_way()
        number, game, player, kind, value, previous = row[:6]
        alike[-number, ranks[kind], player is None, game, -value, previous or 0].append(row)
    names, deeds = roster(directory), []
    for key in sorted(alike):
        give_way()
        achieved = alike[key]
        # Until the worker catches up, a row may name someone who has been merged or erased.
        people = {who for row in achieved if (who := names.counted.get(row[2]))}
        players = sorted(people, key=attrgetter("name"))
        deeds.append(Deed(players, key[2], names.games[key[3]], *achieved[0][3:]))
    return deeds
