"""How people fill their cards. The facts come from the cards as they ended, so a slip is none."""

from collections.abc import Iterator, Sequence

from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _
from games.engines.qwixx.card import ROWS
from games.engines.qwixx.model import QwixxMove, State

INSIGHTS = (
    Insight(
        key="passed-over",
        title=_("Numbers passed over for each cross"),
        note=_("A patient player passes few numbers over, and has room for longer rows."),
        measure="average",
    ),
    Insight(
        key="rows-closed",
        title=_("Rows closed"),
        note=_("Locks crossed in a play that reached its end."),
        measure="average",
    ),
    Insight(
        key="misthrows",
        title=_("Misthrows"),
        note=_("In a play that reached its end. Each costs 5 points."),
        measure="average",
    ),
    Insight(
        key="winning-colours",
        title=_("The colours that winners fill"),
        note=_("Crosses in each row of a winner’s card, with the lock."),
        measure="average",
        rows="label",
    ),
)


def facts(steps: Sequence[Step[State, QwixxMove]], winners: Winners) -> Iterator[Fact]:
    if not steps:
        return
    state = steps[-1].after
    for seat, card in enumerate(state.cards):
        if crosses := sum(map(len, card.rows)):
            yield Fact("passed-over", seat, sum(map(card.passed_over, ROWS)), crosses)
        if not state.ending:
            continue
        yield Fact("rows-closed", seat, sum(map(card.has_lock, ROWS)))
        yield Fact("misthrows", seat, card.misthrows)
        if winners and seat in winners:
            yield from (Fact("winning-colours", seat, card.count(row), label=row) for row in ROWS)
