"""Helpers for the templates that draw a game's table."""

import json
from collections.abc import Mapping
from typing import Any

from django import template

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


@register.filter
def times(count: int) -> range:
    return range(count)
