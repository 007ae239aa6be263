"""The `copies` in a BG Stats export."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal

from games.plumbing.prices import read_currency, read_price
from ledger.transfer.formats.bgstats.records import Records, modified_at
from ledger.transfer.formats.bgstats.tastes import has_a_taste
from ledger.transfer.formats.bgstats_codes import US
from ledger.transfer.formats.loose_json import Fields
from ledger.transfer.formats.parsed import uuid_in
from ledger.transfer.formats.parsed_copies import (
    MAX_QUANTITY,
    Collection,
    ParsedCopy,
    note_of,
    times,
)

KEY = "bgstats:copy:"
WISHES = ("statusWishlist", "statusWantToBuy", "statusWantInTrade", "statusPreordered")
COMMENTS = ("PublicComment", "WishlistComment", "PrivateComment")


def read_copies(records: Records) -> list[ParsedCopy]:
    collection, numbers = Collection(), Counter[str]()
    copies: dict[str, ParsedCopy] = {}
    for game_id, game in records.games.items():
        for record in game.objects("copies"):
            id = record.text("uuid", 64).lower()
            is_held = _is_held(record)
            if not (id or is_held):
                continue
            game_key = records.game(game_id) if is_held else ""
            numbers[game_key] += not id
            key = KEY + (id or f"{game_key.rpartition(':')[2]}#{numbers[game_key]}")
            copies |= {copy.key: copy for copy in _copies(record, collection, key, game_key)}
    user = records.top.embedded("userInfo")
    # Our own export has the whole group's copies, whoever asked for it.
    if copies and (me := user.text("meRefId")) in records.players and user.text("device") != US:
        collection.me = records.occupant(me).player
    for record in records.top.objects("deletedObjects"):
        key = KEY + record.text("uuid", 64).lower()
        if record.text("objectType") == "GameCopy" and key not in copies:
            when = modified_at(record)
            copies[key] = ParsedCopy(collection=collection, key=key, status="gone", modified=when)
    return list(copies.values())


def count_unheld(games: Mapping[str, Fields]) -> int:
    """Copies of which nothing comes in, such as those that were once owned."""
    records = (record for game in games.values() for record in game.objects("copies"))
    return sum(not (_is_held(record) or has_a_taste(record)) for record in records)


def _is_held(record: Fields) -> bool:
    return record.flag("statusOwned") or any(map(record.flag, WISHES))


def _copies(record: Fields, collection: Collection, key: str, game: str) -> Iterator[ParsedCopy]:
    about = record.embedded("metaData")
    price, currency = _price(about)
    acquired = about.moment("AcquisitionDate")
    copy = ParsedCopy(
        collection=collection,
        key=key,
        is_numbered=not record.text("uuid"),
        id=uuid_in(record.text("uuid")),
        game=game,
        status="owned" if record.flag("statusOwned") else "wished" if game else "gone",
        price=price,
        currency=currency,
        shelf_mark=about.text("InventoryLocation"),
        note=note_of(*map(about.paragraphs, COMMENTS)),
        modified=modified_at(record),
        edition=record.text("versionName"),
        acquired_from=about.text("AcquiredFrom"),
        acquired_on=acquired[0] if acquired else None,
    )
    return times(copy, about.number("Quantity", most=MAX_QUANTITY) or 1)


def _price(about: Fields) -> tuple[Decimal | None, str]:
    if not (text := about.text("PricePaid")):
        return None, ""
    if not (price := read_price(text)):
        about.unreadable("PricePaid")
        return None, ""
    if (currency := read_currency(about.text("PricePaidCurrency"))) is None:
        about.unreadable("PricePaidCurrency")
    return price[0], price[1] or currency or ""
