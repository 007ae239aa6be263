"""The ledger's own kinds of refusal. In every case nothing was stored."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct

from games.engines.errors import Refusal
from games.engines.messages import Parameter


class Notice(Struct, frozen=True):
    """What an engine says of one move, which is numbered from 1."""

    move: int
    move_id: UUID
    code: str
    params: dict[str, Parameter]
    text: str


class Conflict(Refusal):
    """The play is no longer what the client thought, or an id was used for something else."""

    code = "conflict"

    def __init__(self, text: str, version: int | None = None, duplicate: bool = False) -> None:
        super().__init__(text)
        self.version = version
        self.duplicate = duplicate
        """Someone else entered the very same first, so nothing is missing from the play."""


class Question(Refusal):
    """Sent again with the fields of one of its `ways`, the request gets further."""

    def __init__(self, text: str, ways: Sequence[tuple[str, dict[str, Any]]] = ()) -> None:
        super().__init__(text)
        self.ways = [{"label": label, "send": fields} for label, fields in ways]


class AgainstTheRules(Refusal):
    """Sent again with `record_anyway`, it will be taken."""

    code = "against-the-rules"

    def __init__(self, warnings: list[Notice], version: int | None = None) -> None:
        super().__init__(" ".join(warning.text for warning in warnings))
        self.warnings = warnings
        self.version = version
        """In a game of boards, the version to send it with, for which these are the warnings."""


class CannotFollow(Refusal):
    """This move, or after a correction a later one, is impossible."""

    code = "impossible"

    def __init__(self, text: str, failure: Notice) -> None:
        super().__init__(text)
        self.failure = failure


class EngineMissing(Refusal):
    """It takes the rules, and the play's engine is not installed."""

    def __init__(self, slug: str) -> None:
        text = _(
            "The engine “%(engine)s” is not installed, so this play’s moves cannot be shown or "
            "changed. Those saved earlier are kept for when it is."
        )
        super().__init__(text % {"engine": slug})


class GroupGone(Refusal):
    """The group was purged while this was on its way."""
