"""Which of one game's plays look like a campaign. It knows no tables, so examples are easy."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from games.plumbing.names import fold

FEWEST = 3
LONGEST_BREAK = dt.timedelta(days=550)
PARTIES_AT_ONCE = 30
"""A play is compared with so many of the game's latest parties, however many a café has."""
NUMBERED = re.compile(r"(?P<unit>\D{0,20}?)(?P<number>\d{1,3})(?!\d)(?P<rest>.*)")
NO_SCENARIO = re.compile(
    r"\b(?:maps?|boards?|sets?|decks?|players?|difficulty|ascension|karte|mapa|plán)\b"
    r"|地圖|版圖|難度|人",
    re.I,
)
STEP_AFTER_NUMBER = re.compile(r"\s*(?:$|[-–—:.)]|[章關局話集月])")


class Sign(StrEnum):
    CATALOG = "catalog"
    """The game is known to be played as a campaign."""
    NUMBERS = "numbers"
    """Its scenarios are numbered, and go up."""
    RETRIES = "retries"
    """A scenario is played again until it is beaten, and then never more."""


@dataclass(frozen=True)
class Step:
    """As much of a play as shows a campaign."""

    key: int
    party: frozenset[int]
    day: dt.date | None = None
    scenarios: Sequence[str] = ()
    beaten: bool | None = None
    """None unless it was played against the game."""

    @property
    def number(self) -> int | None:
        numbers = (_number_in(name) for name in self.scenarios)
        return next((number for number in numbers if number is not None), None)


@dataclass
class _Party:
    steps: list[Step] = field(default_factory=list)
    line_ups: Counter[frozenset[int]] = field(default_factory=Counter)

    def likeness(self, people: frozenset[int]) -> float:
        usual = self.line_ups.most_common(1)[0][0]
        return max(_likeness(people, each) for each in (usual, self.steps[-1].party))


def stretches(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """Takes plays in their order, and parts them wherever the party or the story starts anew."""
    for party in _parties(steps):
        stretch: list[Step] = []
        highest = 0
        numbers = [step.number for step in party]
        for index, (step, number) in enumerate(zip(party, numbers, strict=True)):
            is_new_story = number is not None and _starts_anew(highest, numbers[index:])
            goes_on = number is not None and number >= highest > 1
            if stretch and (is_new_story or (_is_long_break(stretch[-1], step) and not goes_on)):
                yield stretch
                stretch, highest = [], 0
            stretch.append(step)
            highest = max(highest, number or 0)
        yield stretch


def sign_of(stretch: Sequence[Step], is_campaign_game: bool) -> Sign | None:
    if len(stretch) < FEWEST:
        return None
    if is_campaign_game:
        return Sign.CATALOG
    if _goes_up(stretch):
        return Sign.NUMBERS
    return Sign.RETRIES if _retries_until_beaten(stretch) else None


def _parties(steps: Sequence[Step]) -> list[list[Step]]:
    """Two parties may take turns with one box."""
    parties: list[_Party] = []
    for step in steps:
        latest = reversed(parties[-PARTIES_AT_ONCE:])
        alike = [(like, party) for party in latest if (like := party.likeness(step.party))]
        if not alike:
            parties.append(party := _Party())
        else:
            party = max(alike, key=lambda each: each[0])[1]
        party.steps.append(step)
        party.line_ups[step.party] += 1
    return [party.steps for party in parties]


def _likeness(one: frozenset[int], other: frozenset[int]) -> float:
    """Zero for another party. One person in common says nothing: whoever logs is in every play."""
    if one == other:
        return 1
    share = len(one & other) / len(one | other)
    least = 0.5 if one < other or other < one else 0.6
    return share if len(one & other) > 1 and share >= least else 0


def _starts_anew(highest: int, numbers: Sequence[int | None]) -> bool:
    """Going back to the first scenario for one evening is not starting anew."""
    if highest < FEWEST or numbers[0] not in (0, 1):
        return False
    return next((n for n in numbers[1:] if n is not None), 0) < FEWEST


def _is_long_break(last: Step, step: Step) -> bool:
    return bool(last.day and step.day and step.day - last.day > LONGEST_BREAK)


def _number_in(name: str) -> int | None:
    """Of "Mission 12" and "12: The Bridge", but not of "5 epidemics", "Map 2" or "USA 1910"."""
    parts = NUMBERED.fullmatch(name)
    if not parts or NO_SCENARIO.search(parts["unit"]):
        return None
    is_marked = parts["unit"].strip() in ("#", "第") and not parts["rest"].startswith("人")
    return int(parts["number"]) if is_marked or STEP_AFTER_NUMBER.match(parts["rest"]) else None


def _goes_up(stretch: Sequence[Step]) -> bool:
    numbers = [number for step in stretch if (number := step.number) is not None]
    if len(set(numbers)) < FEWEST or 2 * len(numbers) < len(stretch):
        return False
    moves = [after - before for before, after in pairwise(numbers) if after != before]
    return sum(0 < move <= 2 for move in moves) >= 0.75 * len(moves)


def _retries_until_beaten(stretch: Sequence[Step]) -> bool:
    if not all(step.scenarios and step.beaten is not None for step in stretch):
        return False
    tries = [(frozenset(map(fold, step.scenarios)), step.beaten) for step in stretch]
    distinct = len({name for name, _beaten in tries})
    stays = [(name == after, beaten) for (name, beaten), (after, _) in pairwise(tries)]
    retries = sum(is_same for is_same, _beaten in stays)
    follows_the_rule = all(is_same != beaten for is_same, beaten in stays)
    return follows_the_rule and retries > 0 and FEWEST <= distinct == len(tries) - retries
