"""Find games that are in the catalog twice, in one pass and without comparing every pair.

Thousands of different games share a name, so two with different BoardGameGeek ids are never taken
for one. That leaves few suspects even among 100,000 imported games. Nor are two of the library's.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet
from rapidfuzz.distance import OSA

from games.curation.review import WAITING
from games.models import Game, GameName, Lookalike
from games.plumbing.chunks import chunks
from games.plumbing.names import search_key

Reason = Lookalike.Reason
MATCHES_A_GAME = 3
CROWD = 200
"""No more games than this are looked at under one key."""
SHORTEST_WITH_A_TYPO = 5
_TRIMMINGS = re.compile(r"^(the|a|an|der|die|das|les?|la) |, the$|\s*\([^()]*\)$", re.IGNORECASE)
_NOT_DIGITS = re.compile(r"\D")


class Entry(NamedTuple):
    """Sorts the likelier survivor first."""

    unlisted: bool
    uncurated: bool
    lacks_id: bool
    key: int
    bgg_id: int | None
    in_library: bool = False
    year: int | None = None


class Name(NamedTuple):
    entry: Entry
    text: str
    trimmed: bool


class Twin(NamedTuple):
    reason: Lookalike.Reason
    key: int
    name: str
    bgg_id: int | None


def open_lookalikes() -> QuerySet[Lookalike]:
    """A pair drops out as soon as one of its games is merged or left private."""
    return Lookalike.objects.filter(
        other__listed=True, game__merged_into=None, game__left_private=False
    )


def find_duplicates() -> None:
    """Bring the `Lookalike` rows up to date. Pairs that a curator told apart stay apart."""
    found = list(_pairs())
    with transaction.atomic():
        dismissed = Lookalike.objects.filter(dismissed=True).values_list("game", "other")
        apart = set(map(frozenset, dismissed))
        fresh = {pair for pair in found if frozenset(pair[:2]) not in apart}
        stored = Lookalike.objects.filter(dismissed=False)
        old = {
            tuple(pair): key for key, *pair in stored.values_list("pk", "game", "other", "reason")
        }
        stale = [key for pair, key in old.items() if pair not in fresh]
        for some in chunks(stale, 500):
            stored.filter(pk__in=some).delete()
        Lookalike.objects.bulk_create(
            (
                Lookalike(game_id=game, other_id=other, reason=reason)
                for game, other, reason in sorted(fresh - old.keys())
            ),
            ignore_conflicts=True,  # another curator may be looking too
        )


def twins_in_the_queue(games: Sequence[Game]) -> dict[int, list[Twin]]:
    """By each game's key, the other waiting games that seem to be the same, the surest first."""
    rows = Game.objects.filter(WAITING).order_by("pk").values_list("pk", "name", "bgg_id")
    shelves: dict[Hashable, list[tuple[str, Name]]] = defaultdict(list)
    for key, name, id in rows:
        for each in _spellings(Entry(True, True, not id, key, id), name, search_key(name)):
            for shelf in (*_keys(each.text, (0,)), *([id] if id else [])):
                shelves[shelf].append((name, each))
    return {game.pk: _twins(game, shelves) for game in games}


def sure_twins(twins: list[Twin]) -> list[Twin]:
    """Those with its id or its very name, unless their ids say that they are several games."""
    sure = [twin for twin in twins if twin.reason != Reason.SPELLING]
    if len({twin.bgg_id for twin in sure if twin.bgg_id}) > 1:
        return [twin for twin in sure if not twin.bgg_id]
    return sure


def _twins(game: Game, shelves: Mapping[Hashable, list[tuple[str, Name]]]) -> list[Twin]:
    id, twins = game.bgg_id, set()
    for one in _spellings(Entry(True, True, not id, game.pk, id), game.name, game.search_key):
        for shelf in (id, *_keys(one.text, (-1, 0, 1))):
            for name, other in shelves.get(shelf, [])[:CROWD]:
                if id and other.entry.bgg_id:
                    reason: int | None = Reason.BGG_ID if id == other.entry.bgg_id else None
                else:
                    reason = _likeness(one, other)
                if reason and other.entry.key != game.pk:
                    twins.add(Twin(Reason(reason), other.entry.key, name, other.entry.bgg_id))
    surest: dict[int, Twin] = {}
    for twin in sorted(twins):
        surest.setdefault(twin.key, twin)
    return list(surest.values())


def _pairs() -> Iterator[tuple[int, int, int]]:
    names = sorted(_names())
    suspects = [name for name in names if name.entry.lacks_id]
    wanted = {key for name in suspects for key in _keys(name.text, (-1, 0, 1))}
    shelves: dict[Hashable, list[Name]] = defaultdict(list)
    first_with_id: dict[int, Entry] = {}
    best: dict[Entry, dict[Entry, int]] = defaultdict(dict)

    def pair(one: Entry, another: Entry, reason: int) -> None:
        other, game = sorted((one, another))
        if game != other and not other.unlisted and not _known_to_differ(game, other, reason):
            best[game][other] = min(reason, best[game].get(other, reason))

    for name in names:
        if (id := name.entry.bgg_id) and (first := first_with_id.setdefault(id, name.entry)):
            pair(name.entry, first, Reason.BGG_ID)
        for key in _keys(name.text, (0,)):
            if key in wanted and len(shelves[key]) < CROWD:
                shelves[key].append(name)
    for name in suspects:
        for key in _keys(name.text, (-1, 0, 1)):
            for other in shelves.get(key, ()):
                if other.entry != name.entry and (reason := _likeness(name, other)):
                    pair(name.entry, other.entry, reason)
    for game, others in best.items():
        for reason, match in sorted((r, e) for e, r in others.items())[:MATCHES_A_GAME]:
            yield game.key, match.key, reason


def _known_to_differ(game: Entry, other: Entry, reason: int) -> bool:
    """The library's names are spelt right and its years are known, as are those of an import."""
    if game.in_library and other.in_library:
        return True
    if reason == Reason.BGG_ID or not (game.in_library or other.in_library):
        return False
    if game.year and other.year and abs(game.year - other.year) > 1:
        return True
    rest = other if game.in_library else game
    return reason == Reason.SPELLING and not rest.lacks_id and not rest.unlisted


def _names() -> Iterator[Name]:
    games = Game.objects.filter(Q(listed=True) | WAITING).order_by()
    entries, spelt = {}, []
    columns = ("pk", "listed", "curated", "bgg_id", "fame", "year", "name", "search_key")
    for key, listed, curated, id, fame, year, name, text in games.values_list(*columns).iterator():
        in_library = fame is not None
        uncurated = not (curated or in_library)
        entries[key] = Entry(not listed, uncurated, not id, key, id, in_library, year)
        spelt.append((key, name, text))
    spelt += GameName.objects.order_by().values_list("game", "name", "search_key").iterator()
    for key, name, text in spelt:
        if entry := entries.get(key):
            yield from _spellings(entry, name, text)


def _spellings(entry: Entry, name: str, text: str) -> Iterator[Name]:
    yield Name(entry, text, trimmed=False)
    if (trimmed := _TRIMMINGS.sub("", name)) != name:
        yield Name(entry, search_key(trimmed), trimmed=True)


def _keys(text: str, longer_by: tuple[int, ...]) -> Iterator[Hashable]:
    """Two names that are one slip apart agree in their first half or in their second."""
    if text:
        yield text
    for length in (len(text) + more for more in longer_by):
        if length >= SHORTEST_WITH_A_TYPO:
            half = (length - 1) // 2
            yield length, text[:half], ""
            yield length, "", text[-half:]


def _likeness(one: Name, other: Name) -> int | None:
    if one.text == other.text:
        return Reason.SPELLING if one.trimmed or other.trimmed else Reason.NAME
    if OSA.distance(one.text, other.text, score_cutoff=1) > 1:
        return None
    is_sequel = _NOT_DIGITS.sub("", one.text) != _NOT_DIGITS.sub("", other.text)
    return None if is_sequel else Reason.SPELLING
