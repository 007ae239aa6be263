"""Stock a catalog that has no score sheets from `starting.toml`."""

import tomllib
from importlib.resources import files
from typing import Any
from uuid import UUID, uuid5

from django.db import transaction

from games.models import Game, Sheet
from games.plumbing.migrating import pending_migrations
from games.sheets.checking import read_definition

FOR_ANY_GAME = ("rounds", "counter")
NAMESPACE = UUID("6f1d0c52-3b7e-4a59-9c1e-5d2a8e47b903")
"""They have the same ids in every installation."""


@transaction.atomic
def stock_sheets(**signal: Any) -> None:
    if not pending_migrations() and not Sheet.objects.exists():
        add_starting_sheets()


def add_starting_sheets() -> None:
    sheets = tomllib.loads(files("games.sheets").joinpath("starting.toml").read_text("utf-8"))
    games = Game.objects.in_bulk(sheets, field_name="slug")
    for key, facts in sheets.items():
        id = uuid5(NAMESPACE, key)
        if (key in games or key in FOR_ANY_GAME) and not Sheet.objects.filter(uuid=id).exists():
            sheet = Sheet(uuid=id, game=games.get(key), published=True)
            sheet.revise(facts.pop("name"), read_definition(facts))
