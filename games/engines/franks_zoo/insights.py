"""Who goes out first, with which cards, and beside whom."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.engines.contract import Step, Winners
from games.engines.franks_zoo import scoring, tricks
from games.engines.franks_zoo.animals import Cards, animal_of, stand_ins
from games.engines.franks_zoo.model import Follow, Hand, Lead, State, ZooMove
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

GIANTS: Cards = ("whale", "elephant")

INSIGHTS = (
    Insight(
        "place",
        _("Average place in a hand"),
        _("Lower is better: 1 is the first to go out."),
        "average",
    ),
    Insight(
        "tricks",
        _("Animals that take tricks"),
        _("The animal on top when everyone else had passed."),
        "total",
        rows="label",
    ),
    Insight(
        "unbeaten",
        _("Sets that nobody beat"),
        _("How often a set took the trick, by its animal and its number of cards."),
        "rate",
        rows="label",
        columns="across",
    ),
    Insight(
        "stand-ins",
        _("Chameleons and mosquitoes in disguise"),
        _("Sets in which the chameleon joined in, or a mosquito passed for an elephant."),
        "total",
        columns="label",
    ),
    Insight(
        "giants",
        _("Place by whales and elephants held"),
        _("The average place of a hand with this many of the two. Lower is better."),
        "average",
        rows="label",
    ),
    Insight(
        "partners",
        _("Best partnerships"),
        _("The place points that two partners made together, in an average hand of a match."),
        "average",
        columns="other",
    ),
)


def facts(steps: Sequence[Step[State, ZooMove]], winners: Winners) -> Iterator[Fact]:
    for step in steps:
        if isinstance(step.move, Lead | Follow):
            yield from _set_played(step.before.hand, step.move)
    if steps:
        state = steps[-1].after
        for hand in state.scored if state.match_over else (*state.scored, state.hand):
            if hand.is_over:
                yield from _hand_played(hand)


def _set_played(hand: Hand, play: Lead | Follow) -> Iterator[Fact]:
    for card in stand_ins(play.cards):
        if card == "chameleon" or (card, animal_of(play.cards)) == ("mosquito", "elephant"):
            yield Fact("stand-ins", play.seat, label=card)
    # Only the next set tells whether the one on top stood, so the last of a hand never counts.
    if hand.trick:
        top, stood = hand.trick[-1], isinstance(play, Lead)
        animal = animal_of(top.cards)
        yield Fact("unbeaten", top.seat, stood, label=animal, across=str(len(top.cards)))
        if stood:
            yield Fact("tricks", top.seat, label=animal)


def _hand_played(hand: Hand) -> Iterator[Fact]:
    places, middle = tricks.places(hand), (len(hand.order) + 1) / 2
    giants, points = _giants_held(hand), scoring.place_points(hand)
    for seat, place in enumerate(places):
        yield Fact("place", seat, place, expected=middle)
        if giants is not None:
            yield Fact("giants", seat, place, expected=middle, label=str(giants[seat]))
        if (partner := hand.partner(seat)) is not None:
            yield Fact("partners", seat, points[seat], other=partner)


def _giants_held(hand: Hand) -> Counter[int] | None:
    """None unless the log accounts for every card, and says whose each giant was."""
    [last], left = hand.still_in, scoring.never_played(hand)
    if hand.has_gaps or left.total() != hand.sizes[last]:
        return None
    held = Counter({last: sum(left[card] for card in GIANTS)})
    for play in hand.played:
        giants = sum(card in GIANTS for card in play.cards)
        if giants == len(play.cards):
            held.update(tricks.shares(hand, play))
        elif giants and play.from_partner:
            return None
        else:
            held[play.seat] += giants
    return held
