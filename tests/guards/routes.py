"""Every route of the site, found from the URL patterns."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.urls import URLResolver, get_resolver

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


@dataclass(frozen=True)
class Route:
    pattern: str
    """Without converters or regular expressions, such as `/g/<group>/plays/<id>/`."""
    methods: tuple[str, ...] | None
    """Those that a view of the API offers. A page does not say."""


def routes(patterns: Iterable[Any] | None = None, prefix: str = "/") -> Iterator[Route]:
    for each in get_resolver().url_patterns if patterns is None else patterns:
        pattern = prefix + bare(str(each.pattern))
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, pattern)
        else:
            yield Route(pattern, _methods(each.callback))


def address(pattern: str, things: Mapping[str, object]) -> str:
    """Each `<name>` takes the thing called "folder/name" or else "name"; an id takes "folder"."""

    def value(found: re.Match[str]) -> str:
        folder, name = found[1] or "", found[2]
        is_id = folder and name in ("id", "object_id")
        keys = [folder.rstrip("/")] if is_id else [folder + name, name]
        known = [things[key] for key in keys if key in things]
        assert known, f"Nothing fills <{name}> in {pattern}; add it to tests/guards/world.py."
        return f"{folder}{known[0]}"

    return re.sub(r"([\w-]+/)?<(\w+)>", value, pattern)


def bare(pattern: str) -> str:
    return re.sub(r"<\w+:", "<", re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", pattern)).strip("^$")


def _methods(view: object) -> tuple[str, ...] | None:
    if not (kind := getattr(view, "cls", None)):
        return None
    offered = getattr(view, "actions", None) or dir(kind)
    return tuple(m for m in METHODS if m.lower() in offered and m.lower() in kind.http_method_names)
