"""Who bids boldly, who challenges wisely, and whose losses were only luck."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from games.engines.bluff.bids import chance
from games.engines.bluff.model import BluffMove, Round, Showdown, State
from games.engines.contract import Step
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

EVENS = Fraction(1, 2)

INSIGHTS = (
    Insight(
        "bid-chances",
        _("How likely each player’s bids are"),
        _(
            "The exact chance of a bid being true, on average. The table’s view knows no dice; "
            "the bidder’s knows their own, and needs their cup logged."
        ),
        "rate",
        columns="label",
    ),
    Insight(
        "boldness",
        _("Boldness"),
        _(
            "The share of bids that were more likely false than true. "
            "From the bidder’s view, those are the real bluffs."
        ),
        "rate",
        columns="label",
    ),
    Insight(
        "bids-stood",
        _("Challenged bids that stood"),
        _("The expected figure is their chance from the table’s view."),
        "rate",
    ),
    Insight(
        "sound-challenges",
        _("Challenges that the odds supported"),
        _(
            "The bid was more likely false than true, given the challenger’s own cup "
            "where it was logged, and from the table’s view where not."
        ),
        "rate",
    ),
    Insight(
        "challenges-won",
        _("Challenges won"),
        _("The expected figure is the chance, from the table’s view, that the bid was false."),
        "rate",
    ),
    Insight(
        "dice-lost",
        _("Dice lost to bad calls and to bad luck"),
        _(
            "A bad call is a bid or a challenge made against the odds, given the player’s own "
            "cup where it was logged. Any other die lost in a challenge is bad luck."
        ),
        "total",
        columns="label",
    ),
)


def facts(steps: Sequence[Step[State, BluffMove]]) -> Iterator[Fact]:
    # A round is judged when it closes, because only then are its cups known.
    for step in steps:
        if showdown := step.after.showdown:
            yield from _decisions(showdown.round)
            yield from _result(showdown)
        elif _cuts_the_round_short(step):
            yield from _decisions(step.before.round)
    if steps:
        yield from _decisions(steps[-1].after.round)


def _cuts_the_round_short(step: Step[State, BluffMove]) -> bool:
    before, after = step.before.round, step.after.round
    return not after.bids or (before.challenger is not None and after.challenger is None)


def _decisions(round: Round) -> Iterator[Fact]:
    for bid in round.bids:
        views = {"table-view": chance(bid, round.total)}
        if cup := round.cup(bid.seat):
            views["bidder-view"] = chance(bid, round.total, cup)
        for view, odds in views.items():
            yield Fact("bid-chances", bid.seat, float(odds), label=view)
            yield Fact("boldness", bid.seat, odds < EVENS, label=view)
    if round.challenger is not None:
        yield Fact("sound-challenges", round.challenger, _had_the_odds(round, round.challenger))


def _result(showdown: Showdown) -> Iterator[Fact]:
    round, bid = showdown.round, showdown.round.bid
    stood, odds = showdown.winner == bid.seat, chance(bid, round.total)
    yield Fact("bids-stood", bid.seat, stood, expected=float(odds))
    yield Fact("challenges-won", round.challenger, not stood, expected=float(1 - odds))
    for seat, lost in enumerate(showdown.lost):
        if lost:
            bad_call = seat == showdown.loser and not _had_the_odds(round, seat)
            yield Fact("dice-lost", seat, lost, label="bad-calls" if bad_call else "bad-luck")


def _had_the_odds(round: Round, seat: int) -> bool:
    """Whether the bidder or the challenger stood to win, by all that is logged of their dice."""
    odds = chance(round.bid, round.total, round.cup(seat))
    return odds >= EVENS if seat == round.bid.seat else odds < EVENS
