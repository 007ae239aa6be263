"""Legal moves. No cards are dealt: each move supposes evil seats that fit the fail cards so far."""

from random import Random

from games.engines.avalon.model import (
    MOST_REJECTIONS,
    Assassinate,
    AvalonMove,
    Propose,
    Quest,
    Reveal,
    Role,
    State,
    Vote,
)
from games.engines.avalon.rules import stage
from games.engines.avalon.suspects import possible_evil

APPROVES, APPROVES_THE_LAST, PLAYS_A_FAIL = 0.6, 0.8, 0.6


def sample(state: State, chance: Random) -> AvalonMove:
    seats = range(state.players)
    evil = chance.choice(possible_evil(state.players, state.past) or possible_evil(len(seats), ()))
    good = [seat for seat in seats if seat not in evil]
    match stage(state):
        case "propose":
            return Propose(state.leader, tuple(sorted(chance.sample(good, state.team_size))))
        case "vote":
            keen = APPROVES_THE_LAST if state.rejections == MOST_REJECTIONS - 1 else APPROVES
            approve = tuple(seat for seat in seats if chance.random() < keen)
            is_counted = chance.random() < 0.7
            return Vote(approve) if is_counted else Vote(went=2 * len(approve) > len(seats))
        case "quest":
            sent = evil.intersection(state.proposals[-1].team)
            return Quest(sum(chance.random() < PLAYS_A_FAIL for _ in sent))
        case "assassinate":
            return Assassinate(chance.choice(good))
        case "reveal":
            roles: list[Role] = ["evil" if seat in evil else "good" for seat in seats]
            if state.merlin:
                roles[chance.choice(good)] = "merlin"
            return Reveal(tuple(roles))
