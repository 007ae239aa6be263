"""Which of BoardGameGeek's facts a game takes, given what it said before. Plain Python."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import msgspec

from games.bgg.records import Thing

Facts = dict[str, Any]
Said = dict[str, Facts]
"""The facts that each kind of file last gave. Kept apart, so that two files that disagree
slightly do not take turns at changing a game."""

SPANS = (("min_players", "max_players"), ("min_minutes", "max_minutes"))
SINGLE = ("name", "year", "min_age", "weight", "bgg_rank", "text_dependence", "summary")
FLAGS = ("is_expansion", "cooperative")
COLUMNS = (*SINGLE, *FLAGS, *(end for span in SPANS for end in span))


def distinct(things: Iterable[Thing]) -> list[Thing]:
    """One for each id. A collection lists a game once for each edition, under that one's name."""
    by_id: dict[int, Thing] = {}
    for thing in things:
        if first := by_id.get(thing.bgg_id):
            names = dict.fromkeys((*first.other_names, thing.name, *thing.other_names))
            others = tuple(name for name in names if name != first.name)
            thing = msgspec.structs.replace(first, other_names=others)
        by_id[thing.bgg_id] = thing
    return list(by_id.values())


def facts_of(thing: Thing) -> Facts:
    """As they come back from JSON, and without the unknown ones."""
    return {
        field: list(value) if isinstance(value, tuple) else value
        for field, value in msgspec.structs.asdict(thing).items()
        if value is not None and value != ()
    }


def columns_to_take(
    ours: Mapping[str, Any], theirs: Facts, said: Said, source: str, edited: Collection[str]
) -> Facts:
    """A column follows the news if it is empty, or still holds what BoardGameGeek said."""
    # A collection is a second-hand source, often years old: it replaces only its own word.
    replaceable = [said.get(source, {})] if source.startswith("collection") else said.values()
    taken: Facts = {}
    for unit in (*((column,) for column in (*SINGLE, *FLAGS)), *SPANS):
        new, now = _values(theirs, unit), _values(ours, unit)
        if None in new or new in (now, _values(said.get(source, {}), unit)):
            continue
        if any(column in edited for column in unit):
            continue
        is_empty = not any(now) and not (unit[0] in FLAGS and ours["curated"])
        never_said = not any(any(_values(facts, unit)) for facts in said.values())
        if (is_empty and never_said) or any(now == _values(facts, unit) for facts in replaceable):
            taken.update(zip(unit, new, strict=True))
    return taken


def _values(facts: Mapping[str, Any], columns: tuple[str, ...]) -> tuple[Any, ...]:
    return tuple(facts.get(column) for column in columns)
