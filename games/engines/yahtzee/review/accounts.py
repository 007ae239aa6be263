"""Each seat's turns, and how its distance from par divides into luck and choices.

A turn with one logged roll may have stopped after its first, or have had two more before it. No
move tells which, so only its box is judged.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engines.contract import Step
from games.engines.reviewing import Decision, Position
from games.engines.yahtzee.model import ROLLS, Card, Roll, Score, State, YahtzeeMove
from games.engines.yahtzee.review.judging import PRECISION, decision, is_by_the_rules
from games.engines.yahtzee.review.turn import expected, turn_on

Steps = Sequence[Step[State, YahtzeeMove]]
HABIT = 2
"""After so many doubtful turns, a seat is taken to log only its last rolls."""


class Logged(NamedTuple):
    """A turn's rolls, and its box if it got that far."""

    first: int
    """The number of its first move."""
    steps: Steps

    @property
    def seat(self) -> int:
        return self.steps[0].move.seat

    @property
    def last(self) -> int:
        return self.first + len(self.steps) - 1

    @property
    def rolls(self) -> int:
        return sum(isinstance(step.move, Roll) for step in self.steps)

    @property
    def is_scored(self) -> bool:
        return isinstance(self.steps[-1].move, Score)

    @property
    def is_counted(self) -> bool:
        """Its log begins with its first roll, and goes on from there."""
        return self.rolls > 1 and self.steps[0].after.rolls == 1

    @property
    def is_doubtful(self) -> bool:
        """It has one roll, on which it would have been wrong to stop with rolls to come."""
        if self.rolls != 1 or not self.is_scored:
            return False
        state = self.steps[-1].before
        if not state.dice_of(self.seat):
            return False
        turn = turn_on(state.cards[self.seat])
        return turn.of_dice(state.dice, ROLLS - 1) - turn.of_dice(state.dice, 0) > PRECISION

    @property
    def gain(self) -> float:
        """Against par: what it did to the expected final score."""
        before, after = self.steps[0].before, self.steps[-1].after
        dice = () if self.is_scored else after.dice_of(self.seat)
        now = expected(after.cards[self.seat], dice, max(0, ROLLS - after.rolls))
        return now - expected(before.cards[self.seat])

    def decisions(self) -> Iterator[Decision]:
        for number, step in enumerate(self.steps, start=self.first):
            if made := decision(number, step, self.is_counted):
                yield made


class Account(NamedTuple):
    seat: int
    card: Card
    turns: list[Logged]
    decisions: list[Decision]
    luck: float | None
    """Of the turns whose every roll is logged. None if there is none."""
    is_whole: bool
    """Luck less costs is all of its distance from par."""
    above_par: float

    @property
    def cost(self) -> float:
        return sum(each.cost for each in self.decisions)


def logged_turns(steps: Steps) -> Iterator[Logged]:
    """A repair, or another seat's move, cuts a turn short."""
    start = 0
    for end, step in enumerate(steps, start=1):
        following = steps[end].move if end < len(steps) else None
        goes_on = isinstance(following, Roll | Score) and following.seat == step.move.seat
        if isinstance(step.move, Roll) and goes_on:
            continue
        if isinstance(step.move, Roll | Score):
            yield Logged(start + 1, steps[start:end])
        start = end


def rolls_left(position: Position[State, YahtzeeMove]) -> int:
    """After the dice on the table. A lone roll is a first one, unless the seat logs only last."""
    state = position.state
    if state.rolls == 2 and not position.steps[-1].before.dice:  # it kept from an unlogged roll
        return 0
    if state.rolls == 1:
        own = [turn for turn in logged_turns(position.steps) if turn.seat == state.turn]
        doubtful, counted = sum(t.is_doubtful for t in own), sum(t.is_counted for t in own)
        if doubtful >= HABIT and doubtful > counted:
            return 0
    return max(0, ROLLS - state.rolls)


def accounts(play: Position[State, YahtzeeMove]) -> list[Account]:
    state, turns, found = play.state, list(logged_turns(play.steps)), []
    par = expected(play.start.cards[0])
    for seat, card in enumerate(state.cards):
        own = [turn for turn in turns if turn.seat == seat]
        decisions = [made for turn in own for made in turn.decisions()]
        seen = _seen_in_full(own, len(play.steps))
        luck = sum(turn.gain + sum(made.cost for made in turn.decisions()) for turn in seen)
        above_par = expected(card, state.dice_of(seat), max(0, ROLLS - state.rolls)) - par
        unexplained = above_par - luck + sum(made.cost for made in decisions)
        is_whole = len(seen) == len(own) > 0 and abs(unexplained) < 0.01
        found.append(
            Account(seat, card, own, decisions, luck if seen else None, is_whole, above_par)
        )
    return found


def _seen_in_full(turns: list[Logged], moves: int) -> list[Logged]:
    """Lone rolls count only for a seat that logs dice in every turn, and several in most."""
    counted = sum(turn.is_counted for turn in turns)
    logs_all = all(turn.rolls for turn in turns) and counted > sum(t.is_doubtful for t in turns)
    return [
        turn
        for turn in turns
        if (turn.is_counted or (logs_all and turn.steps[0].after.rolls == 1))
        and (turn.is_scored or turn.last == moves)
        and all(map(is_by_the_rules, turn.steps))
    ]
