"""What the record shows once the cards are turned up."""

from collections import Counter
from collections.abc import Iterator

from games.engines.avalon.model import (
    MOST_REJECTIONS,
    TO_WIN,
    AvalonMove,
    Proposal,
    Quest,
    Role,
    State,
    Vote,
    evil_seats,
)
from games.engines.avalon.phrases import task
from games.engines.avalon.rules import ending, stage
from games.engines.avalon.suspects import possible_evil
from games.engines.messages import say
from games.engines.reviewing import Award, Played
from games.engines.standouts import has_won, sole_top

Play = Played[State, AvalonMove]
LEAST_VOTES = 3


def awards(play: Play) -> Iterator[Award]:
    if roles := play.state.roles:
        evil = frozenset(evil_seats(roles))
        yield from _proved(play, evil)
        yield from _best_judge(play, roles, evil)
        yield from _who_went(play.state, evil)
        if roles.count("merlin") == 1 and play.state.target is not None:
            yield from _telling_vote(play, roles, evil)
            yield from _dagger(play.state, roles.index("merlin"), play.state.target)
        if ending(play.state) == "five-rejections" and evil and has_won(evil, play.winners):
            yield Award(say("award.deadlock", seats=evil_seats(roles)), evil_seats(roles), 0.8)


def _proved(play: Play, evil: frozenset[int]) -> Iterator[Award]:
    """The quest after which most were beyond doubt, while there were still teams to pick."""
    found, known = None, frozenset[int]()
    for move, step in enumerate(play.steps, start=1):
        state = step.after
        if isinstance(step.move, Quest) and step.move.fails and stage(state) == "propose":
            possible = possible_evil(state.players, state.past)
            if evil in possible and (proved := evil.intersection(*possible)) > known:
                found, known = (move, state), proved
    if found:
        move, state = found
        later = (each for each in play.state.proposals[len(state.past) :] if each.went)
        sent = tuple(sorted({seat for each in later for seat in each.team} & known))
        seats, quest = tuple(sorted(known)), task(state, state.past[-1].quest)
        if sent:
            yield Award(
                say("award.proved-and-sent", **quest, seats=seats, sent=sent), seats, 1, move
            )
        else:
            yield Award(say("award.proved", **quest, seats=seats), seats, 0.95, move)


def _free_votes(play: Play) -> Iterator[tuple[int, Proposal, tuple[int, ...]]]:
    """With the move and who approved. After four rejections, good has no choice."""
    for move, step in enumerate(play.steps, start=1):
        if isinstance(step.move, Vote) and stage(step.before) == "vote":
            voted = step.after.proposals[-1]
            if voted.approve is not None and voted.rejections < MOST_REJECTIONS - 1:
                yield move, voted, voted.approve


def _telling_vote(play: Play, roles: tuple[Role, ...], evil: frozenset[int]) -> Iterator[Award]:
    """Where Merlin was right against most of the good players, the earliest of the starkest."""
    merlin = roles.index("merlin")
    others = [seat for seat in range(len(roles)) if seat != merlin and seat not in evil]
    most, told = len(others) / 2, None
    for move, voted, approve in _free_votes(play):
        seen = tuple(seat for seat in voted.team if seat in evil and roles[seat] != "mordred")
        approved = merlin in approve
        against = sum((seat in approve) != approved for seat in others)
        # Anyone backs a team that they are on or have picked, so that tells nothing.
        is_own = merlin == voted.leader or merlin in voted.team
        is_telling = evil.isdisjoint(voted.team) and not is_own if approved else bool(seen)
        if is_telling and against > most:
            code = "award.merlin-approved" if approved else "award.merlin-rejected"
            text = say(code, seat=merlin, number=voted.quest + 1, traitors=seen)
            weight = 0.98 if play.state.target == merlin else 0.6
            most, told = against, Award(text, (merlin,), weight, move)
    if told:
        yield told


def _dagger(state: State, merlin: int, target: int) -> Iterator[Award]:
    if target != merlin:
        yield Award(say("award.decoy", seat=target, merlin=merlin), (target,), 0.8)
    elif state.successes == TO_WIN:
        yield Award(say("award.merlin-found", seat=merlin), (merlin,), 0.7)


def _best_judge(play: Play, roles: tuple[Role, ...], evil: frozenset[int]) -> Iterator[Award]:
    """Among those who had to guess. A right vote approves a clean team or rejects another."""
    votes = [(evil.isdisjoint(voted.team), approve) for _, voted, approve in _free_votes(play)]
    right = {
        seat: sum((seat in approve) == is_clean for is_clean, approve in votes)
        for seat, role in enumerate(roles)
        if seat not in evil and role != "merlin"
    }
    for seat in sole_top(right, max(LEAST_VOTES, 2 * len(votes) / 3)):
        text = say("award.best-judge", seat=seat, right=right[seat], votes=len(votes))
        yield Award(text, (seat,), 0.75 * right[seat] / len(votes))


def _who_went(state: State, evil: frozenset[int]) -> Iterator[Award]:
    quests = [each for each in state.past if each.team and each.fails is not None]
    sent = Counter(seat for each in quests for seat in each.team)
    for seat in sole_top({seat: sent[seat] for seat in evil}, 2):
        yield Award(say("award.trusted", seat=seat, count=sent[seat]), (seat,), 0.2 * sent[seat])
    if len(quests) != state.successes + state.failures or len(quests) < TO_WIN:
        return
    good = tuple(seat for seat in range(state.players) if seat not in evil)
    if len(at_home := [seat for seat in good if not sent[seat]]) == 1:
        yield Award(say("award.left-home", seat=at_home[0]), (at_home[0],), 0.5)
    if evil.isdisjoint(sent):
        yield Award(say("award.spotless"), good, 0.65)
