"""Who wins on which side, who trusts the wrong people, and how well Merlin hides."""

from collections.abc import Iterator, Sequence

from games.engines.avalon.model import AvalonMove, State, evil_seats
from games.engines.avalon.phrases import role_term, side_term
from games.engines.contract import Step, Winners
from games.engines.insights import Fact, Insight
from games.engines.messages import gettext_noop as _

INSIGHTS = (
    Insight(
        key="wins-by-side",
        title=_("Wins on each side"),
        note=_("The share of their plays on that side that each player won."),
        measure="rate",
        columns="label",
    ),
    Insight(
        key="wins-by-role",
        title=_("Wins in each role"),
        note=_("Only the roles that were named when the cards were turned up."),
        measure="rate",
        columns="label",
    ),
    Insight(
        key="approves-evil",
        title=_("Approving a team with a traitor"),
        note=_("How often each player voted for such a team, by the voter’s own side."),
        measure="rate",
        columns="label",
    ),
    Insight(
        key="clean-teams",
        title=_("Whose teams are clean"),
        note=_("The share of their proposals with no traitor, by the leader’s own side."),
        measure="rate",
        columns="label",
    ),
    Insight(
        key="merlin-found",
        title=_("How often Merlin is found"),
        note=_("By who was Merlin, against a blind guess among the good players."),
        measure="rate",
    ),
)


def facts(steps: Sequence[Step[State, AvalonMove]], winners: Winners) -> Iterator[Fact]:
    """None before the cards are turned up. Plays with and without Merlin share their columns."""
    if not steps or not (roles := (state := steps[-1].after).roles):
        return
    evil = set(evil_seats(roles))
    sides = ["traitor" if seat in evil else "loyal" for seat in range(state.players)]
    for seat, role in enumerate(roles):
        if winners is not None:
            yield Fact("wins-by-side", seat, seat in winners, label=sides[seat])
            if role_term(state, role) != side_term(state, seat in evil):
                yield Fact("wins-by-role", seat, seat in winners, label=role)
        if role == "merlin" and state.target is not None:
            blind = 1 / (state.players - len(evil))
            yield Fact("merlin-found", seat, seat == state.target, expected=blind)
    for each in (proposal for proposal in state.proposals if proposal.team):
        is_clean = evil.isdisjoint(each.team)
        yield Fact("clean-teams", each.leader, is_clean, label=sides[each.leader])
        if each.approve is not None and not is_clean:
            for seat, side in enumerate(sides):
                yield Fact("approves-evil", seat, seat in each.approve, label=side)
