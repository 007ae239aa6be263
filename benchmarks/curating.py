"""The curators' pages stay quick among 100,000 games, and the duplicate finder grows in step."""

from collections.abc import Iterator
from functools import partial

from django.test import Client

from benchmarks.databases import fresh_database
from benchmarks.harness import Ratio, seconds
from benchmarks.search import load, ranks_dump
from games.curation.duplicates import find_duplicates
from games.models import Game, Lookalike
from ledger.models import Account

WAITING = 200
FINDER = "the duplicate finder"


def times_among(count: int) -> dict[str, float]:
    with fresh_database():
        load(ranks_dump(count))
        long_names = Game.objects.filter(curated=False, search_key__regex=r"^[a-z]{12,}$")
        for name in list(long_names.order_by("pk").values_list("name", flat=True)[:WAITING]):
            Game.objects.create(name=name[:-1], listed=False)
        times = {FINDER: seconds(find_duplicates, times=3)}
        if Lookalike.objects.order_by().values("game").distinct().count() < WAITING:
            raise AssertionError(f"a misspelt name was not found among {count} games")

        curator, client = Account.objects.create_user("curator"), Client(HTTP_HOST="localhost")
        curator.set_curator(True)
        client.force_login(curator, "django.contrib.auth.backends.ModelBackend")

        def visit(path: str) -> None:
            if (status := client.get(f"/admin/games/{path}").status_code) != 200:
                raise AssertionError(f"{path} answered {status}")

        pages = {
            "the list of games": "game/",
            "a search": "game/?q=dragon",
            "a game's form": f"game/{Game.objects.get(slug='catan').pk}/change/",
            "the review queue": "gametoreview/",
            "the list of duplicates": "lookalike/",
            "the incomplete games": "incompletegame/",
        }
        return times | {name: seconds(partial(visit, path), 7) for name, path in pages.items()}


def measure(scale: float) -> Iterator[Ratio]:
    count = max(int(100_000 * scale), 10_000)
    few, many = times_among(count // 10), times_among(count)
    for name in many:
        title = f"{count:,} games against {count // 10:,}, {name}"
        yield Ratio(title, many[name], few[name], limit=15 if name == FINDER else 5)
