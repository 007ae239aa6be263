"""A BoardGameGeek collection, as XML or CSV: a file of games and copies, without plays."""

import re
from collections import Counter

from msgspec import UNSET

from games.bgg.files import read_games
from games.bgg.records import Item
from games.engines.errors import Refusal
from games.engines.messages import gettext as _
from games.plumbing.prices import read_currency
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.parsed import ParsedFile, ParsedGame, Remark
from ledger.transfer.formats.parsed_copies import (
    COPIES,
    MAX_QUANTITY,
    Collection,
    ParsedCopy,
    note_of,
    times,
)
from ledger.transfer.formats.parsed_extras import COVER_ADDRESSES, ParsedCover, cover_at
from ledger.transfer.formats.parsed_tastes import TASTES, WANT, ParsedTaste, in_steps, one_a_game
from ledger.transfer.formats.upload import Upload

REVISION = 1
MAX_COPIES = 20_000
FACTS = ("year", "min_players", "max_players", "min_minutes", "max_minutes", "min_age")
GAME = "bgg:collection:game:"
"""How the keys of its games begin."""
_XML = re.compile(r"(?:<[?!][^>]*>\s*)*<items\b")
_COLUMNS = {"objectid", "objectname", "own"}


def recognises(upload: Upload) -> bool:
    if upload.opening.startswith(("<", "{")):
        return bool(_XML.match(upload.opening))
    lines = upload.opening.lower().splitlines()[:20]
    headers = ({re.sub(r"[\W_]", "", cell) for cell in re.split("[,;\t|]", line)} for line in lines)
    return any(header >= _COLUMNS for header in headers)


def parse(upload: Upload, choices: Choices) -> ParsedFile:
    contents = read_games(upload.content())
    if contents.kind != "collection":
        raise Refusal(_("These are games for the catalog, not a collection or plays."))
    if not contents.items and not contents.problems:
        raise Refusal(_("This collection is empty."))
    file = ParsedFile(revision=REVISION)
    for problem in contents.problems:
        where, is_skipped, why = problem.rstrip(".").partition(" was left out: ")
        if is_skipped:
            file.skipped.append(Remark("bad-item", f"{where} ({why})"))
        else:
            file.remarks.append(Remark("unreadable", where.removesuffix(", and was left out")))
    collection, numbers = Collection(is_whole_file=True), Counter[int]()
    copies: dict[str, ParsedCopy] = {}
    for item in contents.items:
        numbers[item.thing.bgg_id] += item.owned or item.wished
        copy = _copy(item, collection, numbers[item.thing.bgg_id], file)
        if copy.key in copies:  # the service lists an expansion among the games too
            continue
        if item.quantity > MAX_QUANTITY:
            file.remarks.append(Remark("unreadable", f"{item.title}: quantity"))
        quantity = item.quantity if item.quantity <= MAX_QUANTITY else 1
        if copy.game or not copy.is_numbered:
            copies |= {each.key: each for each in times(copy, quantity)}
        if len(copies) > MAX_COPIES:
            reason = _("The collection holds more than the limit of %(limit)d copies.")
            raise Refusal(reason % {"limit": MAX_COPIES})
    if copies:
        file.extras[COPIES] = list(copies.values())
    in_use = set(file.games)
    if tastes := one_a_game([_taste(item, file) for item in contents.items], file):
        file.extras[TASTES] = in_steps(tastes, collection)
    file.only_rated = file.games.keys() - in_use
    if covers := _covers(contents.items):
        file.extras[COVER_ADDRESSES] = covers
    file.left_behind["other-copies"] = sum(
        not (i.owned or i.wished or i.rating or i.wants_to_play) for i in contents.items
    )
    return file


def _covers(items: list[Item]) -> list[ParsedCover]:
    boxes: dict[int, list[tuple[str, str]]] = {}
    for item in sorted(items, key=lambda item: not item.owned):
        if item.owned or item.wished:
            boxes.setdefault(item.thing.bgg_id, []).append((item.image, item.thumbnail))
    return list(filter(None, (cover_at(f"{GAME}{id}", id, each) for id, each in boxes.items())))


def _game(item: Item, file: ParsedFile) -> str:
    """Takes it into the import, and gives its key."""
    thing, key = item.thing, f"{GAME}{item.thing.bgg_id}"
    facts = {name: getattr(thing, name) for name in FACTS}
    facts["is_expansion"] = bool(thing.is_expansion)
    file.games.setdefault(key, ParsedGame(item.title, thing.bgg_id, "highest", False, facts))
    return key


def _taste(item: Item, file: ParsedFile) -> ParsedTaste:
    return ParsedTaste(
        key=f"bgg:{item.thing.bgg_id}",
        game=_game(item, file) if item.rating or item.wants_to_play else "",
        title=item.title,
        rating=item.rating,
        mark=UNSET if item.wants_to_play is None else WANT if item.wants_to_play else "",
    )


def _copy(item: Item, collection: Collection, number: int, file: ParsedFile) -> ParsedCopy:
    thing, game = item.thing, _game(item, file) if item.owned or item.wished else ""
    if (currency := read_currency(item.currency)) is None and item.price is not None:
        file.remarks.append(Remark("unreadable", f"{item.title}: currency"))
    return ParsedCopy(
        collection=collection,
        key=f"bgg:copy:{item.collection_id or f'{thing.bgg_id}#{number}'}",
        is_numbered=item.collection_id is None,
        game=game,
        original_name=thing.name,
        status="owned" if item.owned else "wished" if item.wished else "gone",
        price=item.price,
        currency=currency or "",
        shelf_mark=item.location,
        note=note_of(item.comment, item.private_comment),
    )
