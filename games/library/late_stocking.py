"""Mend a catalog that came into use without its starting stock.

A killed first start could once leave it so. The library, the engines and the groups then added
their games to it, with no categories or traits to give them.
"""

from typing import Any

from django.db import transaction

from games.catalog.starting import is_unstocked, stock_catalog
from games.models import Game, InstalledLibrary
from games.plumbing.migrating import pending_migrations
from games.sheets.starting import add_starting_sheets

LINKS = ("categories", "traits", "expands")
"""The facts of which the library passes over those that the catalog lacks."""


@transaction.atomic
def stock_late(**signal: Any) -> None:
    if pending_migrations() or not is_unstocked() or not Game.objects.exists():
        return
    stock_catalog()
    add_starting_sheets()
    if installed := InstalledLibrary.objects.first():
        for _id, facts in installed.games.values():
            for link in LINKS:
                facts.pop(link, None)
        installed.digest = ""  # so that it is taken in again, with those as news
        installed.save()
