"""A roll keeps dice by their position, and a correction can put other faces there."""

from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from games.engines.errors import Impossible
from games.engines.messages import say
from games.engines.three_little_pigs.model import (
    DICE,
    WHITE_DICE,
    Adjust,
    Build,
    FaceOrKept,
    LastRoll,
    PigsMove,
    Roll,
)
from games.engines.three_little_pigs.rules import keeps_all

Faces = tuple[FaceOrKept, ...]


def realign(move: PigsMove, was: Sequence[PigsMove], now: Sequence[PigsMove]) -> PigsMove:
    """The roll keeps the same faces of each colour, wherever they lie now."""
    if not isinstance(move, Roll) or keeps_all(move):
        return move
    old, new = _lying(move.seat, was), _lying(move.seat, now)
    if not old or not new or old == new:
        return move
    white, black = slice(WHITE_DICE), slice(WHITE_DICE, DICE)
    faces = (
        *_fitted(move.faces[white], old[white], new[white], "white-not-rolled"),
        *_fitted(move.faces[black], old[black], new[black], "black-not-rolled"),
    )
    return replace(move, faces=faces)


def _fitted(faces: Faces, old: Faces, new: Faces, otherwise: str) -> Faces:
    kept = _kept(faces, old)
    fitting = [order for order in permutations(faces) if _kept(order, new) == kept]
    if not fitting:
        raise Impossible(say(otherwise, faces=kept))
    # A wolf that is logged anew belongs on the die that had one, or that would count as rerolled.
    return max(fitting, key=lambda order: _wolves_left_lying(order, new))


def _kept(faces: Faces, dice: Faces) -> Faces:
    return tuple(sorted(die for die, face in zip(dice, faces, strict=True) if face == "kept"))


def _wolves_left_lying(faces: Faces, dice: Faces) -> int:
    pairs = zip(dice, faces, strict=True)
    return sum(die == "wolf" and face in ("kept", "wolf") for die, face in pairs)


def _lying(seat: int, moves: Sequence[PigsMove]) -> Faces | None:
    """The dice after these moves, if the seat is in the middle of a turn and has rolled."""
    dice: Faces = tuple("kept" for _ in range(DICE))
    for move in reversed(moves):
        if isinstance(move, Adjust) or (
            isinstance(move, Build) and move.more and move.seat == seat
        ):
            continue
        if not isinstance(move, Roll | LastRoll) or move.seat != seat:
            break
        dice = tuple(move.faces[n] if face == "kept" else face for n, face in enumerate(dice))
        if "kept" not in dice:
            return dice
    return None
