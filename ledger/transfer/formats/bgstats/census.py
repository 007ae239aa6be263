"""Account for every field of a BG Stats file: it is read, means nothing here, or is reported."""

import json
from collections import Counter, defaultdict
from typing import Any

from ledger.transfer.formats.loose_json import Fields
from ledger.transfer.formats.parsed import Remark
from ledger.transfer.formats.refusals import BadFile

MOST_UNKNOWN = 50

_SYNC = "id uuid modificationDate lastCloudSync lastBggChange bggLastSync metaData"
NOTHING_LOST = {
    "file": "about games players plays locations tags groups challenges deletedObjects userInfo",
    "userInfo": "meRefId exportDate appVersion systemVersion device",
    "games": f"""{_SYNC} name bggId bggName bggYear cooperative highestWins noPoints usesTeams
        isBaseGame isExpansion minPlayerCount maxPlayerCount minPlayTime maxPlayTime minAge
        designers copies rating GameAddedBoards GameAddedRoles GameHasManualProperties
        GameEntryUuidForCollectionSync GameLastSheetWasRounds MaxPinId sourceId urlImage
        urlThumb""",
    "copies": f"""{_SYNC} statusOwned statusWishlist statusWantToBuy statusWantInTrade versionName
        PricePaid PricePaidCurrency InventoryLocation Quantity PublicComment WishlistComment
        PrivateComment AcquiredFrom AcquisitionDate bggUserName bggCollId FieldsAllowedToPost
        VersionEmptiedInApp urlImage urlThumb Rating statusWantToPlay tabletally""",
    "players": f"{_SYNC} name isAnonymous isNpc",
    "locations": f"{_SYNC} name",
    "plays": f"""{_SYNC} gameRefId locationRefId playDate playDateYmd entryDate bggId durationMin
        rounds board comments ignored manualWinner usesTeams scoringSetting scoresheet tags
        expansionPlays playerScores tabletally""",
    "playerScores": """playerRefId score winner rank role teamRole team newPlayer startPlayer
        seatOrder startPosition anonymousName metaData scoreUuid isNpc""",
    "link": """sourceName sourcePlayId playDate location durationMin comments board game players""",
    "link.game": "name sourceGameId bggId highestWins noPoints cooperative",
    "link.players": "name sourcePlayerId startPlayer winner score rank role team",
}
"""By the kind of record, its fields and those of its `metaData` that are read, or that are the
app's own bookkeeping. A game's `rating` is BoardGameGeek's average."""

LOST = {
    "userInfo": {"accounts": "bggUsername cloudEmail"},
    "games": {
        "picture-choices": "preferredImage",
        "game-notes": "GameNotes",
        "game-expansions": "GameAddedExpansions",
        "collection-history": "CollectionHistory",
        "earlier-plays": "previouslyPlayedAmount",
        "other-tags": "tags",
    },
    "copies": {
        "copy-versions": "gameName year bggVersionId VersionLanguages VersionPublishers",
        "copy-inventory": "CurrentPrice CurrentPriceCurrency InventoryDate HaveParts WantParts",
        "copy-marks": "statusForTrade statusPrevOwned statusPreordered wishlistStatus",
    },
    "players": {"accounts": "bggUsername", "other-tags": "tags"},
    "locations": {"other-tags": "tags"},
    "plays": {
        "photos": "playImages",
        "play-ratings": "rating",
        "play-copies": "playGameCopyUuid playGameOwnerUuid playGameBggVersion playUsedGameCopy",
        "play-origins": "MetaDataImportSourceName MetaDataImportSourceType",
    },
}
"""Likewise those that have no place here, under their codes in the report."""

ESSENTIAL = (
    ("plays", ("gameRefId",)),
    ("plays", ("playerScores",)),
    ("plays", ("playDate", "playDateYmd")),
    ("playerScores", ("playerRefId",)),
    ("playerScores", ("winner",)),
    ("games", ("name", "bggName")),
    ("players", ("name",)),
)

_CODES: dict[str, dict[str, str]] = {
    kind: dict.fromkeys(names.split(), "")
    | {name: code for code, lost in LOST.get(kind, {}).items() for name in lost.split()}
    for kind, names in NOTHING_LOST.items()
}


class Census:
    def __init__(self) -> None:
        self.lost: Counter[str] = Counter()
        """How many records lose something, by its code."""
        self._seen: dict[str, set[str]] = defaultdict(set)
        self._unknown: dict[str, set[str]] = defaultdict(set)

    def take(self, kind: str, record: Fields) -> None:
        known, about = _CODES[kind], record.embedded("metaData")
        self._seen[kind].update(record.data)
        codes = {"cut-off"} if not about.data and _is_broken(record.data.get("metaData")) else set()
        for part in (record, about):
            for name in part.data:
                if (code := known.get(name)) != "" and part.has(name):
                    (codes if code else self._unknown[kind]).add(code or name)
        self.lost.update(codes)

    def remarks(self) -> list[Remark]:
        fields = [(kind, name) for kind, names in self._unknown.items() for name in sorted(names)]
        return [
            Remark("unknown-field", f"{kind}: {_shown(name)}")
            for kind, name in fields[:MOST_UNKNOWN]
        ]

    def refuse_a_likeness(self) -> None:
        """Another program's JSON may have the same three lists, with other fields in them.

        A trimmed export may lack a field too, but it has no strange ones in its place.
        """
        for kind, names in ESSENTIAL:
            seen = self._seen[kind]
            if seen.isdisjoint(names) and (strange := sorted(self._unknown[kind] & seen)):
                found = ", ".join(map(_shown, strange[:5]))
                raise BadFile("only-resembles", name=kind, field=names[0], found=found)


def _is_broken(about: Any) -> bool:
    if not (isinstance(about, str) and about.strip()):
        return False
    try:
        json.loads(about)
    except (ValueError, RecursionError):
        return True
    return False


def _shown(name: str) -> str:
    return Fields({"": name}, lambda name: None).text("", 40)
