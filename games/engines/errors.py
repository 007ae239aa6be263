"""The ways in which input is turned down."""

from games.engines.messages import Message


class Refusal(Exception):
    """Input that cannot be taken. The text is one plain sentence that names the cause."""

    code = "refused"


class Malformed(Refusal):
    """Not a move, a set of options or a play file at all."""

    code = "malformed"


class Impossible(Exception):
    """A well-formed move that no state can follow, such as a ninth card out of eight."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.code)
        self.reason = reason
