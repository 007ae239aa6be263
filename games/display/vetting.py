"""Try out what the pages need of each installed game, before one can break the form for all."""

import logging

from games.display.engine_templates import check_templates
from games.display.option_fields import option_fields
from games.engines.errors import Refusal
from games.engines.registry import PACKAGES, PROBLEMS, AnyEngine, leave_out

logger = logging.getLogger(__name__)


def vet_installed_games() -> None:
    """Leaves out those that fail, and logs why any package is left out."""
    for slug in [slug for slug, package in PACKAGES.items() if package.source]:
        try:
            _check_options(PACKAGES[slug].engine)
            check_entry(slug)
            check_templates(slug)
        except Exception as error:
            leave_out(slug, error)
    for problem in PROBLEMS:
        logger.warning(problem)


def check_entry(slug: str) -> None:
    """Raises Malformed unless the engine takes all the options that its catalog.toml gives."""
    package = PACKAGES[slug]
    if entry := package.entry:
        further = (each.options for each in entry.also.values())
        for options in (*further, *entry.options_by_name.values()):
            package.engine.read_options(options)


def _check_options(engine: AnyEngine) -> None:
    for name in engine.options_type.__struct_fields__:
        if f"option.{name}" not in engine.phrases:
            raise Refusal(f"its phrases lack “option.{name}”")
    option_fields(engine)
