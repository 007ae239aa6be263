"""The templates that a game brings. Only its `table.html` is required."""

from contextlib import suppress

from django.template import TemplateDoesNotExist
from django.template.loader import get_template

from games.engines.errors import Refusal
from games.engines.registry import file_names


def own_template(slug: str, name: str) -> str | None:
    """The name under which Django finds it, if the game or its family has it."""
    for owner in file_names(slug):
        with suppress(TemplateDoesNotExist):
            get_template(template := f"games/{owner}/{name}")
            return template
    return None


def check_templates(slug: str) -> None:
    if not own_template(slug, "table.html"):
        raise Refusal(f"it lacks templates/games/{slug}/table.html")
    for name in ("picture.html", "rules.html"):
        own_template(slug, name)  # which compiles it
