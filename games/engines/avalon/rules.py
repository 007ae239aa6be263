"""What a move does, and who wins."""

from typing import Literal

from msgspec.structs import replace

from games.engines.avalon.model import (
    EVIL,
    GOOD,
    MOST_REJECTIONS,
    TO_WIN,
    Adjust,
    Assassinate,
    AvalonMove,
    AvalonOptions,
    Proposal,
    Propose,
    Quest,
    Reveal,
    State,
    Vote,
    evil_seats,
    has_failed,
)
from games.engines.avalon.suspects import possible_evil
from games.engines.contract import Outcome, Resume, SoFar
from games.engines.seating import next_seat

Stage = Literal["propose", "vote", "quest", "assassinate", "reveal"]

WON_BY = {
    "three-successes": GOOD,
    "merlin-survived": GOOD,
    "three-failures": EVIL,
    "five-rejections": EVIL,
    "merlin-found": EVIL,
}


def start(order: tuple[int, ...], options: AvalonOptions) -> State:
    return State(order, options.merlin, leader=order[0])


def stage(state: State) -> Stage:
    """The kind of move that is due."""
    if state.open:
        return "quest" if state.open.went else "vote"
    if state.failures == TO_WIN or state.rejections >= MOST_REJECTIONS or state.target is not None:
        return "reveal"
    if state.successes == TO_WIN:
        has_merlin = state.merlin and (state.roles is None or "merlin" in state.roles)
        return "assassinate" if has_merlin else "reveal"
    return "propose"


def quests_are_over(state: State) -> bool:
    return TO_WIN in (state.successes, state.failures) or state.target is not None


def apply(state: State, move: AvalonMove) -> State:
    match move:
        case Propose() | Vote() | Quest() if quests_are_over(state):
            return state
        case Propose(seat, team):
            return _proposed(without_vote(state), seat, tuple(sorted(set(team))))
        case Vote(None, went):
            return _voted(state, None, bool(went))
        case Vote(approve):
            seats = tuple(sorted(set(approve or ())))
            return _voted(state, seats, went=2 * len(seats) > state.players)
        case Quest(fails):
            return _returned(state, fails)
        case Assassinate(target):
            return replace(_closed(state), target=target) if state.merlin else state
        case Reveal(roles):
            is_last_chance = state.rejections == MOST_REJECTIONS - 1
            return replace(without_vote(state) if is_last_chance else state, roles=roles)
        case Adjust(successes, failures, rejections):
            board = {"successes": successes, "failures": failures, "rejections": rejections}
            return replace(_closed(state), **board, target=None)
        case Resume(seat):
            return replace(_closed(state), leader=seat)


def without_vote(state: State) -> State:
    """A log may leave its votes out. A team that no quest follows was then rejected."""
    return _voted(state, None, went=False) if stage(state) == "vote" else state


def ending(state: State) -> str | None:
    if state.roles is None or stage(state) != "reveal":
        return None
    if state.failures == TO_WIN:
        return "three-failures"
    if state.rejections >= MOST_REJECTIONS:
        return "five-rejections"
    if state.target is None:
        return "three-successes"
    return "merlin-found" if state.roles[state.target] == "merlin" else "merlin-survived"


def teams(state: State) -> tuple[int, ...] | None:
    if state.roles is None:
        return None
    evil = evil_seats(state.roles)
    return tuple(EVIL if seat in evil else GOOD for seat in range(state.players))


def outcome(state: State) -> Outcome | None:
    if not (how := ending(state)) or not (sides := teams(state)):
        return None
    winners = tuple(seat for seat, side in enumerate(sides) if side == WON_BY[how])
    return Outcome(how, winners, teams=sides)


def so_far(state: State) -> SoFar:
    """Sides that the fail cards prove are given only after the last quest, lest they be a hint."""
    if state.roles is None and stage(state) == "reveal":
        match possible_evil(state.players, state.past):
            case [evil]:
                roles = ("evil" if seat in evil else "good" for seat in range(state.players))
                state = replace(state, roles=tuple(roles))
    # After an assassination, the sides alone do not tell who won.
    known = outcome(state) if state.target is None else None
    sides = teams(state) or (None,) * state.players
    return SoFar(teams=sides, winners=known.winners if known else ())


def _proposed(state: State, leader: int, team: tuple[int, ...]) -> State:
    proposal = Proposal(state.successes, state.failures, state.rejections, leader, team)
    return replace(_closed(state), open=proposal, leader=next_seat(state.order, leader))


def _voted(state: State, approve: tuple[int, ...] | None, went: bool) -> State:
    if not state.open:
        state = _proposed(state, state.leader, ())
    assert state.open
    state = replace(state, open=replace(state.open, approve=approve, went=went))
    return state if went else replace(_closed(state), rejections=state.rejections + 1)


def _returned(state: State, fails: int) -> State:
    if stage(state) != "quest":
        state = _voted(state, None, went=True)
    assert state.open
    back = replace(state.open, fails=fails)
    failed = has_failed(state.players, back)
    return replace(
        _closed(replace(state, open=back)),
        successes=state.successes + (not failed),
        failures=state.failures + failed,
        rejections=0,
    )


def _closed(state: State) -> State:
    return replace(state, past=state.proposals, open=None)
