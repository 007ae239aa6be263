"""Helpers for the templates that draw a game's table."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.translation import get_language
from msgspec.json import encode

from games.display.engine_templates import own_template
from games.display.percents import in_local_form
from games.display.wording import Wording
from games.engines.registry import engine_for, file_names

register = template.Library()
ASSETS = {
    "css": '<link rel="stylesheet" href="{}">',
    "js": '<script type="module" src="{}"></script>',
}


@register.filter
def at(values: Mapping[Any, Any], key: Any) -> Any:
    """`seats|at:claim.giver`: a look-up by a key that is itself a variable."""
    return values.get(key)


@register.filter
def term(name: str, wording: Wording) -> str:
    return wording.term(name)


@register.filter
def percent(value: int | str) -> str:
    """Of `15`, or of an engine's `15%` or `<1%`."""
    return in_local_form(f"{str(value).removesuffix('%')}%")


@register.filter
def longest_word(text: str) -> int:
    """In letters. Chinese may break anywhere, so it has no long words."""
    return max(map(len, re.findall(r"[^\s\-\u2e80-\uffef]+", text)), default=0)


@register.filter
def as_json(value: Any) -> str:
    return json.dumps(value)


@register.simple_tag
def game_assets(slug: str) -> str:
    """The game's stylesheet and its script, where it has them, after those of its family."""
    owners = file_names(slug)[::-1]
    files = ((tag, f"games/{name}.{kind}") for kind, tag in ASSETS.items() for name in owners)
    found = ([format_html(tag, static(file))] for tag, file in files if finders.find(file))
    return format_html_join("", "{}", found)


@register.simple_tag
def button_face(slug: str, label: str, picture: Mapping[str, Any], seats: Mapping[int, Any]) -> str:
    """The game's `picture.html`. A pad has up to hundreds, and few are new from move to move."""
    who = seats.get(picture.get("seat", -1))
    draw = _face.__wrapped__ if settings.DEBUG else _face  # so that an edited template shows
    return draw(slug, label, encode(picture), who and (who.name, who.colour), get_language())


@lru_cache(maxsize=4096)
def _face(
    slug: str, label: str, picture: bytes, who: tuple[str, object] | None, _language: str
) -> str:
    context = {
        "label": label,
        "picture": json.loads(picture),
        "who": who and {"name": who[0], "colour": who[1]},
        "words": Wording(engine_for(slug)),
    }
    return render_to_string(own_template(slug, "picture.html") or "games/_label.html", context)


@register.filter
def times(count: int) -> range:
    return range(count)
