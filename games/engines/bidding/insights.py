"""Who bids exactly, when, and which way the others err."""

from collections.abc import Iterator

from games.engines.bidding.model import Round, State
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

INSIGHTS = (
    Insight(
        "exact",
        _("Exact bids"),
        _("The share of rounds in which a player took just what they bid."),
        "rate",
    ),
    Insight(
        "exact-by-round",
        _("Exact bids by round"),
        _("Everyone’s bids, by the number of cards dealt in the round."),
        "rate",
        rows="label",
        line=True,
    ),
    Insight(
        "exact-by-position",
        _("Exact bids by position"),
        _("The player on the dealer’s left comes first, and the dealer last."),
        "rate",
        columns="label",
    ),
    Insight(
        "misses",
        _("Bids too high and too low"),
        _("As shares of all of a player’s bids. Too high means that they took fewer tricks."),
        "rate",
        columns="label",
    ),
    Insight(
        "none",
        _("Bids of none"),
        _("How often a player bids no tricks, and how many of those bids come off."),
        "rate",
        columns="label",
    ),
    Insight(
        "extremes",
        _("The best and the worst round"),
        _("A player’s highest and lowest points for one round, in an average play."),
        "average",
        columns="label",
    ),
)


def facts(state: State) -> Iterator[Fact]:
    """From the pad as it was left, so a number that was written over counts only once."""
    for seat in state.order:
        for round in state.scored:
            yield from _of_a_bid(round, seat)
        if points := [round.points[seat] for round in state.rounds if round.points]:
            yield Fact("extremes", seat, max(points), label="best-round")
            yield Fact("extremes", seat, min(points), label="worst-round")


def _of_a_bid(round: Round, seat: int) -> Iterator[Fact]:
    line = round.lines[seat]
    position = {round.order[0]: "first", round.dealer: "dealer"}.get(seat, "between")
    yield Fact("exact", seat, line.is_exact)
    yield Fact("exact-by-round", None, line.is_exact, label=str(round.cards))
    yield Fact("exact-by-position", seat, line.is_exact, label=position)
    yield Fact("misses", seat, line.over < 0, label="too-high")
    yield Fact("misses", seat, line.over > 0, label="too-low")
    yield Fact("none", seat, line.bid == 0, label="none-bid")
    if line.bid == 0:
        yield Fact("none", seat, line.is_exact, label="none-made")
