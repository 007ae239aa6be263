"""The owner's ratings and marks, which BG Stats keeps on copies.

A game's own `rating` is BoardGameGeek's average times ten, and is never read.
"""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from msgspec import UNSET, UnsetType

from games.bgg.ratings import read_rating
from ledger.transfer.formats.bgstats.records import Records, modified_at
from ledger.transfer.formats.bgstats_codes import US
from ledger.transfer.formats.loose_json import Fields
from ledger.transfer.formats.parsed import Remark
from ledger.transfer.formats.parsed_copies import Collection, ParsedCopy
from ledger.transfer.formats.parsed_tastes import (
    NOT_AGAIN,
    WANT,
    ParsedTaste,
    ParsedTastes,
    in_steps,
    one_a_game,
)


def read_tastes(records: Records, copies: Sequence[ParsedCopy]) -> list[ParsedTastes]:
    user = records.top.embedded("userInfo")
    me, source = user.text("meRefId"), "tabletally" if user.text("device") == US else "bgstats"
    account, of_copies = _account(records, me), []
    for id, game in records.games.items():
        for copy in game.objects("copies"):
            taste = _taste(source, records.game_keys[id], game, copy)
            if copy.text("bggUserName").lower() in ("", account):
                of_copies.append(taste)
                if not taste.is_blank:
                    records.game(id)
            elif not taste.is_blank:
                records.file.remarks.append(Remark("other-account", taste.title))
    tastes = one_a_game(of_copies, records.file)
    collection, my_name = Collection(keys=copies[0].collection.keys if copies else []), ""
    if me in records.players and not all(taste.is_blank for taste in tastes):
        collection.me = records.occupant(me).player
    elif me in records.players and records.player_keys[me] in records.file.players:
        collection.me = records.player_keys[me]
    if collection.me:
        my_name = records.file.players[collection.me].name
    return in_steps(tastes, collection, my_name)


def has_a_taste(copy: Fields) -> bool:
    return bool(_rating(copy.embedded("metaData")) or _mark(copy))


def _account(records: Records, me: str) -> str:
    """The app can also hold the collections of other BoardGameGeek accounts, such as a friend's."""
    copies = (copy for game in records.games.values() for copy in game.objects("copies"))
    accounts = Counter(filter(None, (copy.text("bggUserName").lower() for copy in copies)))
    own = records.players[me].text("bggUsername").lower() if me in records.players else ""
    return own if own in accounts else max(accounts, key=accounts.__getitem__, default="")


def _taste(source: str, game_key: str, game: Fields, copy: Fields) -> ParsedTaste:
    about = copy.embedded("metaData")
    is_cut_off = not about.data and copy.data.get("metaData") not in (None, "", "{}", {})
    return ParsedTaste(
        key=f"{source}:{game.number('bggId', most=2**31 - 1) or game_key}",
        game=game_key,
        title=game.text("name") or game.text("bggName"),
        rating=UNSET if is_cut_off else _rating(about),
        mark=_mark(copy),
        modified=modified_at(copy),
    )


def _mark(copy: Fields) -> str:
    """The app has no "not again", so our own export keeps it beside the rating."""
    if copy.flag("statusWantToPlay"):
        return WANT
    return NOT_AGAIN if copy.embedded("metaData").embedded("tabletally").flag("notAgain") else ""


def _rating(about: Fields) -> Decimal | UnsetType | None:
    try:
        return read_rating(about.text("Rating"))
    except ValueError:
        about.unreadable("Rating")
        return UNSET
