"""What a file may hold beside its plays, saved after them and undone with them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ledger.models import Group, GroupGame, Import
from ledger.transfer.formats.choices import Choices
from ledger.transfer.importing import challenges, cover_addresses, game_details, tastes
from ledger.transfer.importing import copies as shelf
from ledger.transfer.importing.report import Report

Games = Mapping[str, GroupGame]


@dataclass(frozen=True)
class Extra:
    """A parser lists the items in `ParsedFile.extras`, and their games in `ParsedFile.games`."""

    count_new: Callable[[Group | None, Sequence[Any], Games, Choices, Report], int]
    """For the preview. The games are by key, and only those that the group has already."""
    save: Callable[[Import, Sequence[Any], Games, Choices, Report], int]
    """Some of the items, under the lock. Gives how many were new."""
    check_undo: Callable[[Import], None]
    undo: Callable[[Import], bool]
    """A chunk. Says whether that was the last."""


def _in_any_order(job: Import) -> None:
    """What only adds can be undone whatever came later."""


EXTRAS: dict[str, Extra] = {
    "copies": Extra(shelf.count_copies, shelf.save_copies, shelf.check_undo, shelf.undo_copies),
    "tastes": Extra(tastes.count_tastes, tastes.save_tastes, tastes.check_undo, tastes.undo_tastes),
    "game-details": Extra(
        game_details.count_details,
        game_details.save_details,
        _in_any_order,
        game_details.undo_details,
    ),
    "cover-addresses": Extra(
        cover_addresses.count_addresses,
        cover_addresses.save_addresses,
        _in_any_order,
        cover_addresses.undo_addresses,
    ),
    "challenges": Extra(
        challenges.count_challenges,
        challenges.save_challenges,
        _in_any_order,
        challenges.undo_challenges,
    ),
}
"""By the code that `ParsedFile.extras` and `report.EXTRA_NAMES` use."""
