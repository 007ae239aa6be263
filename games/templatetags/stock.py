"""Template helpers for the English that a new installation is stocked with."""

import json
from functools import cache

from django import template

from games.catalog.entries import declared_entries
from games.catalog.starting import starting_games
from games.display.stock_text import RUNNERS, SIDES, in_own_words

register = template.Library()
register.filter(in_own_words)


@register.simple_tag
def role_words() -> str:
    """As JSON, what the form's chips call the starting roles, which it sends in English."""
    words = {role: word for role in _starting_roles() if (word := in_own_words(role)) != role}
    return json.dumps(words, ensure_ascii=False)


@cache
def _starting_roles() -> list[str]:
    entries = (*declared_entries().values(), *starting_games().values())
    return [*SIDES, *RUNNERS, *(role for entry in entries for role in entry.roles)]
