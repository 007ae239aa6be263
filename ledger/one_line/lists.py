"""Names that stand together in a line, and which of them a verb or a side is about."""

from typing import NamedTuple

from ledger.one_line.keywords import Kind
from ledger.one_line.parts import PEOPLE, Part, Parts

_ATTACHED = (Kind.NUMBER, Kind.PLACE, Kind.ROLE, Kind.AS)


class Subject(NamedTuple):
    names: list[Part]
    others: list[list[Part]]
    """What else may have been meant. Without any, it is sure."""


def list_beside(parts: Parts, part: Part, step: int) -> list[Part]:
    """The names from here on (1) or back (-1), the nearest first."""
    names: list[Part] = []
    passes, is_begun = (*PEOPLE, *_ATTACHED), part.kind in PEOPLE
    while other := parts.beside(part, step, *passes, *([Kind.AND] if names or is_begun else [])):
        part = other
        if part.kind in PEOPLE:
            names.append(part)
    return names


def are_joined(parts: Parts, one: Part, other: Part) -> bool:
    first, last = sorted((parts.index(one), parts.index(other)))
    return any(part.kind is Kind.AND for part in parts[first:last])


def joined_head(parts: Parts, names: list[Part]) -> list[Part]:
    """The first name, and those that "and" joins to it."""
    count = 1
    while count < len(names) and are_joined(parts, names[count - 1], names[count]):
        count += 1
    return names[:count]


def is_repeated(parts: Parts, name: Part, before: Part | None = None) -> bool:
    earlier = parts[: parts.index(before or name)]
    return name.seat is not None and any(part.seat is name.seat for part in earlier)


def introduction_of(parts: Parts, name: Part) -> Part | None:
    """The "with", "against" or "beat" that opens the list which this name is in."""
    while earlier := parts.beside(name, -1, *PEOPLE, *_ATTACHED, Kind.AND):
        name = earlier
    return parts.beside(name, -1, Kind.WITH, Kind.AGAINST, Kind.BEAT, Kind.LOST_TO)


def subject_before(parts: Parts, verb: Part, in_teams: bool) -> Subject:
    """In "with Bo Ann won" that is Ann, and in "Ann and Bo won" both."""
    names = list_beside(parts, verb, -1)
    if not names or names[0].kind is Kind.WE:
        return Subject(names[:1], [])
    head = joined_head(parts, names)
    repeated = [
        names[:n]
        for n in range(1, len(names) + 1)
        if all(is_repeated(parts, name, names[n - 1]) for name in names[:n])
    ]
    if repeated:  # "Ann Bo Cy, Ann and Bo won"
        return Subject(repeated[-1], [])
    is_introduced = introduction_of(parts, names[0]) is not None
    every_way = [names[:n] for n in range(1, len(names) + 1)]
    if len(head) == len(names):  # "with Bo and Ann won"
        return Subject(head[:1], every_way) if is_introduced else Subject(head, [])
    is_set_off = head[-1].after_pause or bool(names[len(head)].score) or is_introduced
    closes_a_list = len(names) > len(head) + 1 and are_joined(parts, *names[len(head) :][:2])
    is_sure = closes_a_list or (len(head) == 1 and is_set_off and (is_introduced or not in_teams))
    if is_sure or (len(head) == 1 and head[0].score):
        return Subject(head, [])
    return Subject(head, every_way)


def subject_after(parts: Parts, verb: Part) -> Subject:
    """In "vyhrála Anna, Petr 5" that is Anna."""
    names = list_beside(parts, verb, 1)
    last_has_a_verb = names[1:] and (next_verb := parts.touching(names[-1], 1, Kind.WON, Kind.LOST))
    if last_has_a_verb and next_verb and not parts.touching(next_verb, 1, *PEOPLE):
        names.pop()
    if not names or names[0].kind is Kind.WE:
        return Subject(names[:1], [])
    head = joined_head(parts, names)
    rest = names[len(head) :]
    if not rest or rest[0].score or rest[0].seat is head[0].seat:
        return Subject(head, [])
    if rest[0].after_pause and len(joined_head(parts, rest)) == 1:
        return Subject(head, [])
    return Subject(head, [names[:n] for n in range(1, len(names) + 1)])
