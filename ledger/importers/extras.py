"""What a file may hold beside its plays, saved after them and undone with them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ledger.importers.choices import Choices
from ledger.models import Group, GroupGame, Import


@dataclass(frozen=True)
class Extra:
    """A parser lists the items in `ParsedFile.extras`, and their games in `ParsedFile.games`."""

    count_new: Callable[[Group | None, Sequence[Any], Mapping[str, GroupGame], Choices], int]
    """For the preview. The games are by key, and only those that the group has already."""
    save: Callable[[Import, Sequence[Any], Mapping[str, GroupGame], Choices], int]
    """Some of the items, under the lock. Gives how many were new."""
    undo: Callable[[Import], None]


EXTRAS: dict[str, Extra] = {}
"""By the code that `ParsedFile.extras` and `report.EXTRA_NAMES` use."""
