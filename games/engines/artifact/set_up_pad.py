"""The set-up's pad: one tap for a player's two huts, and about two for their four markers."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement

from games.engines.artifact.moves import SITES, Marker, worker
from games.engines.artifact.state import FREE_HUTS, FULL_HAND, State
from games.engines.messages import say
from games.engines.prompts import Choice, Question

CHOSEN_MARKERS = FULL_HAND - FREE_HUTS
WORKERS = tuple(map(worker, SITES))
WORKERS_A_TAP = 2

Markers = tuple[Marker, ...]


def huts(state: State, seat: int, singly: Question) -> Question:
    """A table that has begun to enter them one at a time goes on that way."""
    if any(sum(player.huts) == 1 for player in state.players):
        return singly
    pairs = tuple(
        Choice(
            say("choice.sites", first=first, second=second),
            {"type": "both-huts", "seat": seat, "sites": [first, second]},
            picture={"huts": [first, second], "begins_row": first == second},
        )
        for first, second in combinations_with_replacement(SITES, FREE_HUTS)
        if Counter(map(worker, (first, second))) <= _on_tracks(state)
    )
    return _or_singly(Question(say("ask.both-huts", seat=seat), pairs, columns=4), singly)


def markers(state: State, seat: int, singly: Question) -> Question:
    if state.round > 1 or sum(state.players[seat].markers) != FREE_HUTS:
        return singly
    hands = tuple(_hands(_on_tracks(state), seat))
    return _or_singly(Question(say("ask.four-markers", seat=seat), hands, columns=5), singly)


def _or_singly(at_once: Question, singly: Question) -> Question:
    if not at_once.choices:
        return singly
    slowly = Choice(say("choice.singly"), then=(singly,), picture={"singly": True})
    if len(singly.choices) == 1:
        # The pad answers a lone follow-up by itself, so the button has to say what it records.
        [slowly] = singly.choices
    return Question(at_once.text, (*at_once.choices, slowly), at_once.columns)


def _on_tracks(state: State) -> Counter[Marker]:
    return Counter({marker: state.on_track(marker) for marker in state.markers_left})


def _hands(left: Counter[Marker], seat: int) -> Iterator[Choice]:
    """A row for each number of ships, a column for each of museums, and workers for the rest."""
    workers = tuple(each for each in WORKERS for _ in range(left[each]))
    for ships in range(min(left["ship"], CHOSEN_MARKERS) + 1):
        for museums in range(min(left["museum"], CHOSEN_MARKERS - ships) + 1):
            taken = ("ship",) * ships + ("museum",) * museums
            if (rest := CHOSEN_MARKERS - len(taken)) <= len(workers):
                shown = taken + ("worker",) * rest
                yield Choice(
                    say("term", term=shown),
                    {"type": "four-markers", "seat": seat, "markers": list(taken)},
                    _workers(rest, Counter(workers), "ask.workers"),
                    {"markers": shown, "begins_row": not museums},
                )


def _workers(count: int, left: Counter[Marker], text: str) -> tuple[Question, ...]:
    within_reach = tuple(each for each in WORKERS for _ in range(min(left[each], count)))
    return (_which_workers(count, within_reach, text),) if count else ()


@cache
def _which_workers(count: int, left: Markers, text: str) -> Question:
    """Equal questions are one object, so the page draws them once."""
    now = min(count, WORKERS_A_TAP)
    choices = tuple(
        Choice(
            say("term", term=taken),
            {"markers": list(taken)},
            _workers(count - now, Counter(left) - Counter(taken), "ask.other-workers"),
            {"markers": taken, "begins_row": len(set(taken)) < now},
        )
        for taken in combinations_with_replacement(WORKERS, now)
        if Counter(taken) <= Counter(left)
    )
    return Question(say("ask.two-workers" if count > now else text), choices, columns=4)
