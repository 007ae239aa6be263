"""What a keep or a box cost, against the best choice that the player is known to have had."""

from games.engines.contract import Step
from games.engines.messages import Message, say
from games.engines.reviewing import Decision
from games.engines.yahtzee.boxes import offers
from games.engines.yahtzee.editions import Box
from games.engines.yahtzee.model import ROLLS, Card, Dice, Roll, Score, State, YahtzeeMove
from games.engines.yahtzee.review.turn import turn_on

PRECISION = 2e-4
"""The table tells no smaller difference."""


def is_by_the_rules(step: Step[State, YahtzeeMove]) -> bool:
    return all(warning.code == "out-of-turn" for warning in step.warnings)


def decision(number: int, step: Step[State, YahtzeeMove], could_roll: bool) -> Decision | None:
    """`could_roll` says that the turn's rolls were counted, so that stopping was a choice."""
    state, move = step.before, step.move
    card, dice = state.cards[move.seat], state.dice_of(move.seat)
    if not (isinstance(move, Roll | Score) and dice and is_by_the_rules(step)):
        return None
    turn, left = turn_on(card), max(0, ROLLS - state.rolls)
    chosen: Box | Dice
    if isinstance(move, Roll):
        chosen = tuple(sorted(move.kept))
        worth = turn.of_keep(chosen, left)
    else:
        chosen, worth, left = move.box, turn.of_box(dice, move.box), left * could_roll
        if not left and len(offers(card, dice)) == 1:
            return None
    cost, best = turn.of_dice(dice, left) - worth, turn.best(dice, left)
    if cost < PRECISION:
        cost, best = 0, chosen
    return Decision(
        move=number,
        seat=move.seat,
        cost=cost,
        chosen=_told("chose", card, dice, chosen),
        best=_told("best", card, dice, best),
        kind=_kind(chosen, best),
    )


def _told(form: str, card: Card, dice: Dice, choice: Box | Dice) -> Message:
    if isinstance(choice, str):
        box, points = card.edition.term(choice), offers(card, dice)[choice]
        return say(f"{form}.box", box=box, points=points, dice=dice)
    return say(f"{form}.keep" if choice else f"{form}.none", kept=choice, dice=dice)


def _kind(chosen: Box | Dice, best: Box | Dice) -> str:
    if isinstance(chosen, str):
        return "slip.box" if isinstance(best, str) else "slip.stopped"
    return "slip.rolled-on" if isinstance(best, str) else "slip.keep"
