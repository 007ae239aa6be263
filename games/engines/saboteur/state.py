"""What the table knows: the round being dug, and how the earlier ones paid."""

from msgspec import Struct

from games.engines.saboteur.cards import DEALS, DECK, Deal, Nuggets, Team, Tool
from games.engines.saboteur.maze import Goal, Maze, Place
from games.engines.saboteur.moves import SaboteurOptions, Turn


class Round(Struct, frozen=True):
    number: int
    turn: int
    broken: tuple[frozenset[Tool], ...]
    hands: tuple[int, ...] | None
    """None once moves were missed, when `deck` means nothing either."""
    deck: int
    maze: Maze = Maze()
    played: tuple[Turn, ...] = ()
    latest: Place | None = None
    """Where the maze last changed."""
    to_turn_up: tuple[Goal, ...] = ()
    decided: Team | None = None
    finisher: int | None = None

    @property
    def winners(self) -> Team | None:
        """Running out of cards is not stored, so that a table which miscounted can play on."""
        is_spent = self.hands is not None and not any(self.hands) and not self.to_turn_up
        return self.decided or ("saboteurs" if is_spent else None)


class Result(Struct, frozen=True):
    """A round whose roles have been shown."""

    winners: Team
    saboteurs: frozenset[int] | None
    gold: tuple[int, ...]
    unseen: tuple[int, ...]
    """For each seat, the gold cards that it took without showing them."""
    taken: tuple[Nuggets, ...] = ()
    """The miners' cards that were logged."""


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: SaboteurOptions
    round: Round
    adjustments: tuple[int, ...]
    totals: tuple[int | None, ...]
    results: tuple[Result, ...] = ()
    pickers: tuple[int, ...] = ()
    """The miners still to take a gold card, once for each card."""
    uncounted: bool = False

    @property
    def deal(self) -> Deal:
        return DEALS[len(self.order)]

    @property
    def is_dug(self) -> bool:
        """The roles of the last round have been shown, and only gold is left to log."""
        return len(self.results) == self.options.rounds

    @property
    def last_player(self) -> int:
        """Whoever ended the round, or else the seat before the one that is to move."""
        now = self.round
        if now.finisher is not None:
            return now.finisher
        if now.played and now.hands is not None:
            return now.played[-1].seat
        return self.order[self.order.index(now.turn) - 1]


def fresh_round(number: int, players: int, starter: int) -> Round:
    hand = DEALS[players].hand
    return Round(
        number, starter, (frozenset(),) * players, (hand,) * players, DECK - hand * players
    )


def start(order: tuple[int, ...], options: SaboteurOptions) -> State:
    players = len(order)
    first = fresh_round(1, players, order[0])
    return State(order, options, first, (0,) * players, (None,) * players)
