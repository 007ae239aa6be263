"""Keep the stored feats in step with the facts, going through as few plays as will do.

A bookmark holds the running counts up to some play, and a digest of the plays up to there. While
the digest still fits, only later plays are read. It trails the last play, so that correcting one
of tonight's plays is as cheap as logging a new one.
"""

from collections import defaultdict
from hashlib import sha256
from typing import NamedTuple

import msgspec
from django.db.models import Count, Max, OuterRef, QuerySet, Subquery, Sum
from msgspec import Struct, field

from analytics.models import PROJECTOR, Contest, PlayFact, SeatFact
from analytics.models.feats import Feat, FeatBookmark
from analytics.projection.feats_walk import Counts, Seat, Table, feats_of
from analytics.projection.writing import Writer
from analytics.sums.scope import Scope
from games.plumbing.right_of_way import give_way
from ledger.models import Group

TRAIL = 30
COLUMNS = ("play_id", "number", "kind", "game_id", "player_id", "value", "previous", "shared")
Digest = dict[int, tuple[int, int, int, int]]
"""By game: how many plays, the sums of their keys and of their versions, and the last position."""


class Bookmark(Struct, array_like=True):
    counts: Counts = field(default_factory=Counts)
    digest: Digest = field(default_factory=dict)
    played: str = ""


class Entry(NamedTuple):
    table: Table
    played: str
    version: int
    position: int


def keep_feats(group: Group) -> None:
    """For the refresh, once the facts are stored. Raises `Overtaken`."""
    writer, facts = Writer(group), Scope(group).plays
    farewells = _farewells(group)
    basis = _basis(group, farewells)
    mark = _bookmark(group, basis, facts)
    settled, entries = mark.counts.group.plays, _entries(facts.filter(played__gt=mark.played))
    found: set[tuple[object, ...]] = set()
    saved = None
    for to_come, entry in zip(reversed(range(len(entries))), entries, strict=True):
        give_way()
        feats = feats_of(entry.table, mark.counts, farewells)
        found.update((entry.table.play, mark.counts.group.plays, *each) for each in feats)
        _advance(mark, entry)
        if to_come == TRAIL:
            saved = msgspec.msgpack.encode(mark)
    if not settled:  # first, so that it never vouches for feats that come from another history
        writer.delete(FeatBookmark.objects.filter(group=group), 1)
    writer.replace(Feat, COLUMNS, found, number__gt=settled)
    if saved:
        with writer.piece():
            FeatBookmark(group=group, basis=basis, counts=saved).save()


def forget_feats(group: Group) -> None:
    """They stay on show until the next refresh has found them all again."""
    FeatBookmark.objects.filter(group=group).delete()


def _farewells(group: Group) -> dict[int, list[int]]:
    """Retiring has no date, so a retired player counts as active up to their last play."""
    seats = SeatFact.objects.filter(player__counts_as=OuterRef("pk"))
    last = seats.order_by("-fact__played").values("fact")[:1]
    retired = group.player_set.filter(retired=True, erased=False, merged_into=None).order_by("pk")
    farewells = defaultdict(list)
    for player, play in retired.annotate(last=Subquery(last)).values_list("pk", "last"):
        if play:
            farewells[play].append(player)
    return farewells


def _basis(group: Group, farewells: dict[int, list[int]]) -> str:
    people = group.player_set.order_by("pk").values_list("pk", "counts_as")
    merged = [(key, counts_as) for key, counts_as in people if key != counts_as]
    return sha256(msgspec.json.encode([PROJECTOR, merged, farewells])).hexdigest()


def _bookmark(group: Group, basis: str, facts: QuerySet[PlayFact]) -> Bookmark:
    """The stored one if nothing before it has changed, or else the beginning."""
    if not (stored := FeatBookmark.objects.filter(group=group, basis=basis).first()):
        return Bookmark()
    mark = msgspec.msgpack.decode(stored.counts, type=Bookmark)
    by_game = facts.filter(played__lte=mark.played).values_list("play__game")
    sums = by_game.annotate(Count("pk"), Sum("pk"), Sum("play_version"), Max("play__position"))
    return mark if {game: tuple(rest) for game, *rest in sums} == mark.digest else Bookmark()


def _advance(mark: Bookmark, entry: Entry) -> None:
    plays, keys, versions, position = mark.digest.get(entry.table.game, (0, 0, 0, 0))
    mark.digest[entry.table.game] = (
        plays + 1,
        keys + entry.table.play,
        versions + entry.version,
        max(position, entry.position),
    )
    mark.played = entry.played


def _entries(facts: QuerySet[PlayFact]) -> list[Entry]:
    seats = defaultdict(list)
    rows = SeatFact.objects.filter(fact__in=facts.values("pk")).order_by("pk")
    for play, *seat in rows.values_list("fact", "player__counts_as", "won", "score"):
        seats[play].append(Seat._make(seat))
    plays = facts.order_by("played").values_list(
        "pk", "play__game", "contest", "lowest_wins", "played", "play_version", "play__position"
    )
    return [
        Entry(
            Table(play, game, contest == Contest.COMPETITIVE, lowest, seats[play]),
            played,
            version,
            last,
        )
        for play, game, contest, lowest, played, version, last in plays
    ]
