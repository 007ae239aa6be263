"""The warnings. Until the cards are turned up, none says anything about who may be evil."""

from collections.abc import Iterator

from games.engines.avalon.model import (
    EVIL_PLAYERS,
    MOST_REJECTIONS,
    SPECIAL_ROLES,
    TO_WIN,
    Adjust,
    Assassinate,
    AvalonMove,
    Propose,
    Quest,
    Reveal,
    Role,
    State,
    Vote,
    evil_seats,
)
from games.engines.avalon.phrases import side_term, task
from games.engines.avalon.rules import apply, ending, quests_are_over, stage, without_vote
from games.engines.errors import Impossible
from games.engines.messages import Message, say


def check(state: State, move: AvalonMove) -> Iterator[Message]:
    match move:
        case Propose() | Vote() | Quest() if quests_are_over(state):
            yield say("quests-over")
        case Propose():
            yield from _proposal(without_vote(state), move)
        case Vote() if stage(state) != "vote":
            yield say("voted-already" if state.open else "no-team")
        case Quest(fails):
            if not state.open:
                yield say("no-team")
            if fails > (most := most_fails(state)):
                yield say("too-many-fails", most=most)
        case Assassinate() if not state.merlin:
            yield say("merlin-off")
        case Assassinate() if stage(state) != "assassinate":
            yield say("not-the-assassins-turn")
        case Reveal(roles):
            if len(roles) != state.players:
                raise Impossible(say("role-for-each", players=state.players))
            yield from _cast(state, roles)
            yield from _fail_cards(state, roles)
            if not ending(after := apply(state, move)):
                yield say("assassin-first" if stage(after) == "assassinate" else "early-reveal")
        case Adjust(successes, failures) if successes == failures == TO_WIN:
            raise Impossible(say("three-each"))


def most_fails(state: State) -> int:
    sent = len(state.open.team) if state.open and state.open.team else state.team_size
    return min(sent, EVIL_PLAYERS[state.players])


def _proposal(state: State, move: Propose) -> Iterator[Message]:
    if state.open:
        yield say("quest-missed")
    if state.rejections >= MOST_REJECTIONS:
        yield say("five-rejections")
    if move.seat != state.leader:
        yield say("out-of-turn", seat=move.seat, expected=state.leader)
    if (named := len(set(move.team))) != state.team_size:
        yield say("team-size", **task(state, state.quest), size=state.team_size, named=named)


def _cast(state: State, roles: tuple[Role, ...]) -> Iterator[Message]:
    named, due = len(evil_seats(roles)), EVIL_PLAYERS[state.players]
    if named != due:
        yield say("evil-count", side=side_term(state, evil=True), due=due, named=named)
    if twice := tuple(role for role in SPECIAL_ROLES if roles.count(role) > 1):
        yield say("role-twice", roles=twice)
    if state.merlin != ("merlin" in roles):
        yield say("no-merlin" if state.merlin else "merlin-off")
    if state.target is not None and roles[state.target] == "assassin":
        yield say("assassin-named", seat=state.target)


def _fail_cards(state: State, roles: tuple[Role, ...]) -> Iterator[Message]:
    evil = set(evil_seats(roles))
    for each in state.past:
        if each.team and each.fails and each.fails > len(evil.intersection(each.team)):
            yield say(
                "fails-unexplained", **task(state, each.quest), team=each.team, count=each.fails
            )
