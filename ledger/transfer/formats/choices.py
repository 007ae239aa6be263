"""What the user has said about a file, where the file leaves it open or was misread."""

from typing import Literal
from uuid import UUID

from msgspec import Struct

Cells = Literal["places", "scores", "won"]
Dates = Literal["dmy", "mdy"]
Blanks = Literal["above", "unknown"]
DecimalMark = Literal["point", "comma"]


class Choices(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str = ""
    """For rows that name none."""
    cells: Cells | None = None
    dates: Dates | None = None
    decimal: DecimalMark | None = None
    encoding: str = ""
    sheet: str = ""
    columns: dict[str, str] = {}
    """What a column holds, by its header or by its number, as in `#3`."""
    absent: str = ""
    """What stands under the name of somebody who did not play. "-" says that 0 does not."""
    blanks: Blanks | None = None
    """What an empty cell for the date or the game means."""
    me: str = ""
    """Whose log it is, where it names only their opponents."""
    confirm: bool = False
    """Take the columns by their headers and by `columns`, whatever speaks against it."""
    players: dict[str, UUID | None] = {}
    """Who a name in the file is, by its key. None is somebody new."""
    games: dict[str, UUID | None] = {}
    owner: str = ""
    """Whose the file's copies are: a player's name or id, or "group"."""
    tastes_of: str = ""
    """Whose its ratings and marks are: a player's name or id, or "nobody".

    This and `owner` also take the key of a player in the file.
    """
    skip_lookalikes: bool = False
