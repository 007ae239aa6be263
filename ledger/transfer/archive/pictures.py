"""The pictures of games and players, and the addresses of covers."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import uuid4

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from ledger.models import Group, Picture, Player
from ledger.pictures.keeping import in_sizes
from ledger.store.shown_pictures import show_picture
from ledger.transfer.archive.layout import Fault, picture_file
from ledger.transfer.archive.row_records import Arrival, Record, Row, Table, Unfit, named
from ledger.transfer.archive.values import check_text


class Pictures(Table):
    def rows(self, group: Group) -> QuerySet[Any]:
        return super().rows(group).defer(*Picture.PIXELS)

    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        if bool(record["game"]) == bool(record["player"]):
            raise Fault(_("a picture must be of a game or of a player"))
        return record

    def add(self, arrival: Arrival, record: Record) -> Row:
        self.change(arrival, picture := Picture(group=arrival.group), record)
        return picture

    def change(self, arrival: Arrival, row: Row, record: Record) -> None:
        if not arrival.read_file:  # an undo, which has not the pixels of before
            raise Unfit
        if record["player"] and named(Player, arrival.group, record["player"]).erased:
            raise Unfit
        if row.pk and any(self.dump(row)[of] != record[of] for of in ("game", "player")):
            raise Unfit
        row.key = uuid4()
        content = arrival.read_file(picture_file(record["id"]))
        row.whole, row.large, row.small = in_sizes(content, holds_lock=True)
        self.fill(arrival.group, row, record)
        show_picture(row.game or row.player)

    def remove(self, row: Row) -> None:
        super().remove(row)
        show_picture(row.game or row.player)


class CoverSources(Table):
    """Whether an owner has asked for a cover stays behind, so that no import starts a fetch."""

    def find(self, group: Group, key: str) -> Row | None:
        return self.rows(group).filter(game__uuid=key).first()

    def in_order(self, group: Group) -> Iterable[Row]:
        return self.rows(group).order_by("game").iterator()

    def read(self, raw: Mapping[str, Any]) -> Record:
        record = super().read(raw)
        check_text("".join(record["addresses"]))
        return record
