"""The boxes and the upper bonus, against what best play makes of them."""

from collections.abc import Iterator, Sequence

from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _
from games.engines.yahtzee.averages import AVERAGES
from games.engines.yahtzee.editions import Box, Edition
from games.engines.yahtzee.model import Card, State, YahtzeeMove
from games.engines.yahtzee.phrases import TERMS

INSIGHTS = (
    Insight(
        key="boxes",
        title=_("Points in each box"),
        note=_("The average, beside what the best play gets there."),
        measure="average",
        rows="label",
    ),
    Insight(
        key="upper-bonus",
        title=_("Upper bonus earned"),
        note=_("The share of cards that reached 63, beside that of the best play."),
        measure="rate",
    ),
    Insight(
        key="given-up",
        title=_("Boxes given up"),
        note=_("The share of boxes that got a 0. Even the best play gives some up."),
        measure="rate",
    ),
    Insight(
        key="given-up-where",
        title=_("Which boxes are given up"),
        note=_("How often each box got a 0, beside how often it does with the best play."),
        measure="rate",
        rows="label",
    ),
)


def facts(steps: Sequence[Step[State, YahtzeeMove]], winners: Winners) -> Iterator[Fact]:
    """Only full cards count: the good boxes are filled first, so half a card would flatter."""
    for seat, card in enumerate(steps[-1].after.cards if steps else ()):
        if card.is_full:
            yield from _of_card(seat, card)


def _of_card(seat: int, card: Card) -> Iterator[Fact]:
    edition, best = card.edition, AVERAGES[card.edition.name]
    yield Fact("upper-bonus", seat, card.upper_bonus > 0, expected=best.upper_bonus)
    yield Fact("given-up", seat, card.points.count(0), len(card.points), sum(best.zeros))
    for box, points, usual, zeros in zip(
        edition.boxes, card.points, best.points, best.zeros, strict=True
    ):
        label = _label(edition, box)
        yield Fact("boxes", seat, points or 0, expected=usual, label=label)
        yield Fact("given-up-where", seat, points == 0, expected=zeros, label=label)


def _label(edition: Edition, box: Box) -> str:
    """A box that an edition scores in its own way has a term of its own, and so a row."""
    own = f"{edition.name}-{box}"
    return own if own in TERMS else edition.term(box)
