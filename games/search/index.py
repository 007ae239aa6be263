"""Keep the search terms in step with the listed games' names.

A name has a term for each word: the name from that word on, so any word's prefix is a range of
the index. Saving a game or a name updates its terms; after a bulk change, call `reindex`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_delete, post_save

from games.models import Game, GameName, SearchTerm
from games.plumbing.bulk import insert_rows
from games.plumbing.chunks import chunks
from games.plumbing.migrating import pending_migrations
from games.search.matching import spell, tails

CURATED_FAME = 500
"""A curated game counts as at least this well known."""
WELL_KNOWN = 2000
UNRANKED = 1_000_000
TIERS = range(12)
LONGEST_TERM = 120
CHUNK = 500


def term(key: str) -> bytes:
    return key.encode()[:LONGEST_TERM]


def whole_name_term(key: str) -> bytes:
    return term(key) + b"\0"


def typo_terms(key: str) -> set[bytes]:
    """Two texts that differ by one slip in their first five letters share one of these."""
    head = key[:5]
    shorter = {head[:4], *(head[:n] + head[n + 1 :] for n in range(len(head)))}
    return {b"\1" + each.encode() for each in shorter}


def reindex(keys: Iterable[int]) -> None:
    """Make the terms of the games with these primary keys again."""
    for some in chunks(list(keys), CHUNK):
        with transaction.atomic():
            SearchTerm.objects.filter(game__in=some).delete()
            insert_rows(SearchTerm, ("game_id", "term", "words", "fame", "tier"), _rows(some))


def _rows(keys: list[int]) -> Iterator[tuple[int, bytes, str, int, int]]:
    others = defaultdict(list)
    for key, name in GameName.objects.filter(game__in=keys).values_list("game", "name"):
        others[key].append(name)
    games = Game.objects.filter(pk__in=keys, listed=True).order_by()
    facts = ("pk", "name", "bgg_rank", "fame", "curated", "bgg_id", "min_players")
    for key, name, rank, in_library, curated, bgg_id, min_players in games.values_list(*facts):
        fame = min(rank or UNRANKED, in_library or UNRANKED, CURATED_FAME if curated else UNRANKED)
        tier = min(max(fame.bit_length() - 6, 0), TIERS[-1])
        # Typo terms triple a name's rows, so the long tail of the ranks dump goes without.
        forgiving = bool(fame <= WELL_KNOWN or min_players or not bgg_id)
        for words in {spell(each) for each in (name, *others[key])}:
            for each in _terms(words, curated, forgiving):
                yield key, each, words, fame, tier


def _terms(words: str, curated: bool, forgiving: bool) -> set[bytes]:
    whole, *later = tails(words)
    terms = {whole_name_term(whole), *map(term, later)}
    if curated:
        terms.update(term(whole[start:]) for start in range(1, len(whole) - 2))
    if forgiving:
        terms.update(*(typo_terms(tail) for tail in (whole, *later) if len(tail) >= 3))
    return terms


def follow_the_catalog() -> None:
    post_save.connect(_game_saved, sender=Game)
    post_save.connect(_name_changed, sender=GameName)
    post_delete.connect(_name_changed, sender=GameName)


def fill_empty_index(**signal: Any) -> None:
    """For a catalog that is older than the index."""
    if not pending_migrations() and not SearchTerm.objects.exists():
        reindex(Game.objects.filter(listed=True).values_list("pk", flat=True))


def _game_saved(instance: Game, created: bool, **signal: Any) -> None:
    if instance.listed or not created:
        reindex([instance.pk])


def _name_changed(instance: GameName, origin: object = None, **signal: Any) -> None:
    # When the game itself is being deleted, new terms would be left pointing at nothing.
    if (origin.model if isinstance(origin, QuerySet) else type(origin)) is not Game:
        reindex([instance.game_id])
