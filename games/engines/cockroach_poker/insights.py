"""Who lies, who is believed, and who reads whom."""

from collections.abc import Iterator, Sequence

from games.engines.cockroach_poker.model import Call, Offer, Pass, PokerMove, State
from games.engines.cockroach_poker.rules import is_right
from games.engines.contract import Step
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

INSIGHTS = (
    Insight(
        "lies",
        _("How often each player lies"),
        _("The card shown at the end of a round settles every claim made about it."),
        "rate",
        columns="label",
    ),
    Insight(
        "lies-believed",
        _("How often a lie gets through"),
        _("Of a player’s lies that were called, the share that were called true."),
        "rate",
    ),
    Insight("calls", _("Right calls"), _("A tossed coin gets half of them right."), "rate"),
    Insight(
        "targets",
        _("Who targets whom"),
        _("Cards that each player (a row) handed to each of the others."),
        "total",
        columns="other",
    ),
    Insight(
        "reads",
        _("Who reads whom best"),
        _("Right calls by each player (a row) on the claims of each of the others."),
        "rate",
        columns="other",
    ),
    Insight(
        "false-claims",
        _("Favourite false claims"),
        _("The creatures that each player named when lying."),
        "total",
        columns="label",
    ),
    Insight(
        "pressure",
        _("Lying to someone on the brink"),
        _("How often a claim is a lie when one more of that creature would finish the receiver."),
        "rate",
        columns="label",
    ),
)


def facts(steps: Sequence[Step[State, PokerMove]]) -> Iterator[Fact]:
    for step in steps:
        if isinstance(step.move, Offer | Pass):
            claim = step.after.chain[-1]
            yield Fact("targets", claim.giver, other=claim.receiver)
        elif isinstance(step.move, Call):
            yield from _settled_round(step.before, step.move)


def _settled_round(state: State, call: Call) -> Iterator[Fact]:
    for position, claim in enumerate(state.chain):
        lie = claim.creature != call.card
        brink = state.showing(claim.receiver, claim.creature) == state.limit - 1
        yield Fact("lies", claim.giver, lie, label="after-peeking" if position else "as-starter")
        yield Fact("pressure", claim.giver, lie, label="on-the-brink" if brink else "otherwise")
        if lie:
            yield Fact("false-claims", claim.giver, label=claim.creature)
    last = state.chain[-1]
    yield Fact("calls", last.receiver, is_right(last, call), expected=0.5)
    yield Fact("reads", last.receiver, is_right(last, call), expected=0.5, other=last.giver)
    if last.creature != call.card:
        yield Fact("lies-believed", last.giver, call.believes, expected=0.5)
