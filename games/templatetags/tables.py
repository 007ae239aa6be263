"""Helpers for the templates that draw a game's table."""

import json
from collections.abc import Mapping
from typing import Any

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html

from games.wording import Wording

register = template.Library()


@register.filter
def at(values: Mapping[Any, Any], key: Any) -> Any:
    """`seats|at:claim.giver`: a look-up by a key that is itself a variable."""
    return values.get(key)


@register.filter
def term(name: str, wording: Wording) -> str:
    return wording.term(name)


@register.filter
def as_json(value: Any) -> str:
    return json.dumps(value)


@register.simple_tag
def game_assets(slug: str) -> str:
    """The game's stylesheet, and its script if it has one."""
    sheet = format_html('<link rel="stylesheet" href="{}">', static(f"games/{slug}.css"))
    if not finders.find(script := f"games/{slug}.js"):
        return sheet
    return sheet + format_html('<script type="module" src="{}"></script>', static(script))


@register.filter
def times(count: int) -> range:
    return range(count)
