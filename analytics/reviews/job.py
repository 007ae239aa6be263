"""All that a review is made from, as plain data. It needs no Django, so any process can do it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from games.engines.contract import Winners
from games.engines.errors import Refusal
from games.engines.play_file import PlayFile
from games.review.making import review


class Job(Struct, frozen=True):
    play: PlayFile
    agreed: Winners
    precedents: list[PlayFile]


class Failed(Exception):
    """In another process. The text says where or how, and quotes nothing of the play."""


class Interrupted(Exception):
    """The review was not made, through no fault of the play's. It can be tried again."""


def do(job: Job) -> bytes:
    """The review, as JSON."""
    return msgspec.json.encode(review(job.play.replay(), job.agreed, tuple(_ends(job.precedents))))


def _ends(plays: list[PlayFile]) -> Iterator[Any]:
    """One that no longer replays to its end tells nothing of how plays end."""
    for play in plays:
        with suppress(Refusal):
            if not (replay := play.replay()).failure:
                yield replay.state
