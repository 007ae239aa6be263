"""What there is to capture, in a game with bonuses."""

from typing import NamedTuple

from games.engines.bidding.model import Capture, Line, Round


class Prize(NamedTuple):
    points: int
    in_deck: int


PRIZES: dict[Capture, Prize] = {
    "coloured-14": Prize(10, 3),
    "black-14": Prize(20, 1),
    "mermaid": Prize(20, 2),
    "pirate": Prize(30, 6),  # with the Tigress
    "skull-king": Prize(40, 1),
}
LOOT = Prize(20, 2)


def plunder(line: Line) -> int:
    """What the captures are worth if they count. They come only with a trick."""
    return 0 if line.took == 0 else sum(PRIZES[card].points for card in line.captures)


def loot(round: Round, seat: int) -> int:
    """An alliance pays only if both allies bid exactly."""
    kept = (pair for pair in round.alliances if all(round.lines[ally].is_exact for ally in pair))
    return LOOT.points * sum(seat in pair for pair in kept)


def is_left(round: Round, card: Capture) -> bool:
    return sum(line.captures.count(card) for line in round.lines) < PRIZES[card].in_deck
