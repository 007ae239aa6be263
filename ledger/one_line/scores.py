"""Whose each number is."""

from collections.abc import Hashable

from ledger.one_line.keywords import Kind
from ledger.one_line.parts import Part, Parts

SCORERS = (Kind.NAME, Kind.ME)
Owners = dict[Part, Part]
"""For each number, the name that it belongs to."""


def owners_of(parts: Parts, kind: Kind) -> Owners:
    """For the scores, places or roles. A line has them before its names or after, so try both."""
    after, before = (_owners(parts, kind, step) for step in (-1, 1))
    return max(after, before, key=lambda owners: (len(owners), -_pauses_crossed(parts, owners)))


def _owners(parts: Parts, kind: Kind, step: int) -> Owners:
    owners: Owners = {}
    for way in (step, -step):  # "Ann 78, 91 Bo" has both
        for part in parts.of(kind):
            name = _name_beside(parts, part, way)
            is_free = name and _who(name) not in map(_who, owners.values())
            if name and is_free and part not in owners:
                is_forced = way != step and _is_paused(parts, part, name)
                if not is_forced:
                    owners[part] = name
    return owners


def _who(name: Part) -> Hashable:
    """Two Anns may each have a score, but one Ann cannot have two."""
    return name if len(name.people) > 1 else name.key


def _name_beside(parts: Parts, part: Part, step: int) -> Part | None:
    if parts.beside(part, -1, Kind.BY) or (step > 0 and parts.beside(part, -1, Kind.AS)):
        return None
    between = {Kind.NUMBER, Kind.PLACE, Kind.ROLE, Kind.SIDE, Kind.AS} - {part.kind}
    between |= {Kind.WON, Kind.LOST} if step < 0 else set()
    while passed := parts.beside(part, step, *between):
        part = passed
    return parts.beside(part, step, *SCORERS)


def _is_paused(parts: Parts, one: Part, other: Part) -> bool:
    first, last = sorted((parts.index(one), parts.index(other)))
    return any(part.after_pause for part in parts[first + 1 : last + 1])


def _pauses_crossed(parts: Parts, owners: Owners) -> int:
    return sum(_is_paused(parts, *pair) for pair in owners.items())


def numbers_in_a_row(parts: Parts) -> list[Part]:
    """The line's numbers, if they all stand together, as in "Ann beat Bo 10-8"."""
    numbers = parts.of(Kind.NUMBER)
    follow = all(parts.beside(number, -1, Kind.NUMBER) for number in numbers[1:])
    is_score = len(numbers) > 1 and follow and not parts.beside(numbers[0], -1, Kind.BY)
    if is_score and len(numbers) == 2 and (name := parts.beside(numbers[1], 1, *SCORERS)):
        earlier = [part.key for part in parts[: parts.index(name)]]
        is_score = name.key in earlier or len(parts.of(*SCORERS)) > 2  # not "Ann 10-8 Bo"
    return numbers if is_score else []
