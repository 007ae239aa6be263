"""The queue of games that members typed or imported."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils.text import slugify

from games.curation.history import Curator, editing
from games.models import Game
from games.search.catalog import find_games

WAITING = Q(listed=False, left_private=False, merged_into=None)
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


def likely_matches(game: Game, most: int = 3) -> list[Game]:
    """Listed games that it may be. "Catan with the kids" finds Catan by losing its last words."""
    same_id = Game.objects.filter(listed=True, bgg_id=game.bgg_id)[:most] if game.bgg_id else ()
    found, words = list(same_id), game.name.split()
    shorter = [words[:count] for count in range(min(len(words) - 1, 3), 0, -1)]
    found += [match.game for match in find_games(game.name, most + 1) if match.game.pk != game.pk]
    for some in (*shorter, words[1:], words[2:]):
        if not found and some:
            matches = find_games(" ".join(some), most + 1)
            found = [m.game for m in matches if m.exact or (m.game.curated and len(some) > 1)]
    return [each for each in dict.fromkeys(found) if each.pk != game.pk][:most]


def _free_slug(name: str) -> str | None:
    """None for a name without Latin letters: its page goes by its id."""
    if not (stem := slugify(name)[:SLUG_LENGTH]):
        return None
    taken = set(Game.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    numbered = (f"{stem}-{number}" for number in range(2, len(taken) + 2))
    return next(slug for slug in (stem, *numbered) if slug not in taken)
