"""The queue of games that members typed or imported."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils.text import slugify
from rapidfuzz import fuzz

from games.curation.history import Curator, editing
from games.models import Game
from games.search.catalog import Match, find_games

WAITING = Q(listed=False, left_private=False, merged_into=None)
MATCHES = 3
SLUG_LENGTH = 80


def approve(keys: Iterable[int], by: Curator) -> int:
    """List these games for every group. Returns how many were not listed yet."""
    with editing(keys, by) as games:
        unlisted = [game for game in games if not game.listed and not game.merged_into_id]
        for game in unlisted:
            game.listed, game.left_private = True, False
            game.slug = game.slug or _free_slug(game.name)
            game.save()
    return len(unlisted)


def leave_private(keys: Iterable[int], by: Curator) -> int:
    """Only the groups that use these games already will see them."""
    with editing(keys, by) as games:
        others = [game for game in games if not game.left_private and not game.merged_into_id]
        for game in others:
            game.listed, game.left_private = False, True
            game.save()
    return len(others)


def likely_matches(game: Game) -> list[Game]:
    """Listed games that a waiting one may be, the likeliest first."""
    same_id = Game.objects.filter(listed=True, bgg_id=game.bgg_id) if game.bgg_id else ()
    matches = find_games(game.name, 2 * MATCHES) or _matches_of_a_part(game.name)
    matches.sort(key=lambda m: (not m.exact, -fuzz.ratio(m.game.search_key, game.search_key)))
    return list(dict.fromkeys([*same_id, *(match.game for match in matches)]))[:MATCHES]


def _matches_of_a_part(name: str) -> list[Match]:
    """Both "Catan with the kids" and "Travel Catan" have a whole name in them."""
    words = name.split()
    beginnings = [words[:count] for count in range(min(len(words) - 1, 4), 0, -1)]
    for part in filter(None, (*beginnings, words[1:], words[2:])):
        if matches := [match for match in find_games(" ".join(part), MATCHES) if match.exact]:
            return matches
    return []


def _free_slug(name: str) -> str | None:
    """None for a name without Latin letters: its page goes by its id."""
    if not (stem := slugify(name)[:SLUG_LENGTH]):
        return None
    taken = set(Game.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    numbered = (f"{stem}-{number}" for number in range(2, len(taken) + 2))
    return next(slug for slug in (stem, *numbered) if slug not in taken)
