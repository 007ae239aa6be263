"""Whether the dashboards and the refresh slow down as a group's history grows."""

from collections.abc import Iterator
from functools import partial

from django.test import Client

from analytics.refresh import rebuild, refresh
from analytics.settling import TAIL
from benchmarks.equals import Club
from benchmarks.harness import Ratio, fresh_database, seconds
from ledger.models import Account, Role

PLAYS = 20_000


def pages_of(club: Club) -> dict[str, float]:
    account = Account.objects.create_user(f"reader-{club.group.pk}")
    club.group.membership_set.create(account=account, role=Role.VIEWER)
    browser = Client(SERVER_NAME="localhost")
    browser.force_login(account, "django.contrib.auth.backends.ModelBackend")
    tails = {
        "group": "",
        "player": f"players/{club.players[0].uuid}/",
        "game": f"games/{club.games[0].uuid}/",
        "ratings": "ratings/",
        "forecast record": "forecast/record/",
    }

    def read(tail: str) -> None:
        status = browser.get(f"{club.group.get_absolute_url()}stats/{tail}").status_code
        assert status == 200, status

    return {page: seconds(partial(read, tail), times=7) for page, tail in tails.items()}


def measure(scale: float) -> Iterator[Ratio]:
    plays, pages, rebuilds = round(PLAYS * scale), [], []
    for size in (plays // 10, plays):
        with fresh_database():
            club = Club(0, players=12, games=60)
            club.play(size)
            rebuilds.append(seconds(partial(rebuild, club.group)))
            pages.append(pages_of(club))
            if size == plays:
                club.play(1)
                usual = seconds(partial(refresh, club.group.pk))
                club.play(TAIL - 1)
                refresh(club.group.pk)
                club.play(1)
                settling = seconds(partial(refresh, club.group.pk))
    for page, taken in pages[1].items():
        yield Ratio(f"The {page} page, {plays} plays against a tenth", taken, pages[0][page], 1.5)
    yield Ratio(f"Rebuilding {plays} plays against a tenth", rebuilds[1], rebuilds[0], 12)
    yield Ratio("The refresh after one play against a rebuild", usual, rebuilds[1], 0.05)
    yield Ratio(f"The same, one time in {TAIL}, when sums are stored", settling, rebuilds[1], 0.05)
