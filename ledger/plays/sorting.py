"""A list of plays by date, length or score."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import Any, overload
from uuid import UUID

import msgspec
from django.db.models import Case, F, QuerySet, TextChoices, When
from django.utils.translation import gettext_lazy as _

from ledger.events.record import Snapshot
from ledger.models import Play
from ledger.store.directory import Directory


class PlayOrder(TextChoices):
    LATEST = "-date", _("Latest first")
    EARLIEST = "date", _("Earliest first")
    LONGEST = "-length", _("Longest first")
    SHORTEST = "length", _("Shortest first")
    HIGHEST = "-score", _("Highest score first")
    LOWEST = "score", _("Lowest score first")

    @property
    def is_by_date(self) -> bool:
        return self in (PlayOrder.LATEST, PlayOrder.EARLIEST)


ORDERS = {order.value: order for order in PlayOrder} | {
    "-day": PlayOrder.LATEST,
    "day": PlayOrder.EARLIEST,
    "-minutes": PlayOrder.LONGEST,
    "minutes": PlayOrder.SHORTEST,
}
"""By its own name, or by that of the play's field."""


class PlaysByKey(Sequence[Play]):
    """For a paginator: only the rows of the page that it asks for are fetched."""

    def __init__(self, plays: QuerySet[Play], keys: list[int]) -> None:
        self.plays, self.keys = plays, keys

    def __len__(self) -> int:
        return len(self.keys)

    @overload
    def __getitem__(self, at: int) -> Play: ...
    @overload
    def __getitem__(self, at: slice) -> list[Play]: ...
    def __getitem__(self, at: int | slice) -> Play | list[Play]:
        if isinstance(at, int):
            return self.plays.get(pk=self.keys[at])
        rows = self.plays.in_bulk(self.keys[at])
        return [rows[key] for key in self.keys[at] if key in rows]


def in_order(
    plays: QuerySet[Play], order: PlayOrder, directory: Directory, chosen: dict[str, Any]
) -> QuerySet[Play] | PlaysByKey:
    """Plays without a day, a length or a score come last either way; equals, the latest first.

    `chosen` is the filters in use. Where they name one player, the score is that player's.
    """
    if order == PlayOrder.LATEST:
        return plays
    if order == PlayOrder.EARLIEST:
        return plays.order_by(Case(When(day=None, then=1), default=0), "played", "pk")
    if order in (PlayOrder.LONGEST, PlayOrder.SHORTEST):
        length = F("minutes").desc if order == PlayOrder.LONGEST else F("minutes").asc
        return plays.order_by(length(nulls_last=True), "-played", "-pk")
    # Scores are in a list within the snapshot, which the two databases do not search alike.
    decode, whose = msgspec.json.Decoder(Snapshot).decode, _ids_of_one_player(chosen, directory)
    rows = plays.values_list("pk", "snapshot_json")
    figures = {key: _score(decode(text), whose) for key, text in rows}
    known = {key: figure for key, figure in figures.items() if figure is not None}
    keys = sorted(known, key=known.__getitem__, reverse=order.startswith("-"))
    return PlaysByKey(plays, keys + [key for key in figures if key not in known])


def _ids_of_one_player(chosen: dict[str, Any], directory: Directory) -> set[UUID]:
    """With those of the players who were merged into them."""
    named = str(chosen.get("player") or chosen.get("with_players") or "")
    if not named or "," in named or not (player := directory.players.get(UUID(named))):
        return set()
    return set(player.aliases.values_list("uuid", flat=True))


def _score(now: Snapshot, whose: Collection[UUID]) -> Decimal | None:
    """The best at the table, unless it is one player's that is wanted."""
    seats = (seat for seat in now.seats if not whose or seat.player in whose)
    scores = [Decimal(score) for seat in seats if (score := now.result_of(seat).score) is not None]
    best = min if now.result and now.result.scoring == "lowest" else max
    return best(scores, default=None)
