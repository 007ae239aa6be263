"""How many queries each page and each read of the API makes, with little data and with more.

`query_counts.txt` pins them. After a change that is meant, copy the table that the test names.
"""

import datetime as dt
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from analytics.reviews.projecting import keep_review
from benchmarks.tables import whole_play
from games.models import Game
from ledger.access.tokens import create_api_token
from ledger.models import Account, GroupSheet
from ledger.people.groups import invite
from ledger.photos.storing import add_photo
from ledger.plays.attendance import answer
from tests.guards.routes import routes
from tests.guards.world import World
from tests.ledger.pictures import picture
from tests.scribe import seats

PINNED = Path(__file__).with_name("query_counts.txt")
MORE = 8
"""Of each kind of row. A query for each would add at least so many to a page."""
SIGNS_OUT = ("/enter/<token>/", "/accounts/logout/")


@pytest.fixture(autouse=True)
def an_evening_in_june(monkeypatch):
    """Around New Year the plays would fall in two years, and a year's pages would ask for less.

    It is a June to come, since django-axes keeps the real clock and would drop a past sign-in.
    """
    now = timezone.now
    shift = dt.datetime(now().year + 1, 6, 15, 19, tzinfo=dt.UTC) - now()
    monkeypatch.setattr(timezone, "now", lambda: now() + shift)


def grow(world):
    """More of all that a page lists, and a history long enough for its sums to be stored."""
    group, scribe, day = world.group, world.scribe, world.night.day
    for n in range(MORE):
        name, table = f"Game {n}", seats(Ann=n, **{f"Player {n}": 3})
        game = Game.objects.create(name=name, slug=f"game-{n}", listed=True)
        game.categories.set(world.game.categories.all())
        for before in range(1, 11):
            scribe.log(name, table, day=day - dt.timedelta(before), place=f"Hall {before}")
        play = scribe.log(name, table, night=world.night.uuid, tags=[f"tag {n}"], notes="Close")
        scribe.revise(world.play, notes=f"Note {n}")
        scribe.begin("cockroach-poker", 5, whole_play("cockroach-poker", n)[: None if n % 2 else 9])
        scribe.move(world.on_sheet, {"type": "write", "seat": n % 3, "row": n % 2, "value": n})
        player, account = scribe.player(f"Player {n}"), Account.objects.create_user(f"member-{n}")
        group.membership_set.create(account=account, role="member", player=player)
        answer(world.night, player, "yes")
        GroupSheet(group=group, game=play.game).revise(name, world.definition)
        group.copy_set.create(game=play.game, owner=player)
        group.season_set.create(name=f"Season {n}", since=day - dt.timedelta(30))
        group.challenge_set.create(since=day - dt.timedelta(30), game_count=2, play_count=n + 1)
        add_photo(world.play, picture(), scribe.actor)
        invite(group, "member")
        create_api_token(world.owner, f"Token {n}")
    scribe.overview()
    keep_review(world.play)


def counts(world):
    visitors = {name: world.client(name) for name in ("owner", "administrator")}
    found = {}
    for route in routes():
        if "GET" not in (route.methods or ["GET"]) or route.pattern in SIGNS_OUT:
            continue
        client = visitors["administrator" if route.pattern.startswith("/admin/") else "owner"]
        for _first_to_fill_caches in (True, False):
            connection.queries_log.clear()  # it holds only 9,000
            with transaction.atomic(), CaptureQueriesContext(connection) as queries:
                status = client.get(world.address(route.pattern)).status_code
                count = len(queries)
                transaction.set_rollback(True)
        if status == 200 and count:
            found[route.pattern] = count
    return found


@pytest.mark.slow
def test_no_page_makes_more_queries_than_it_did_or_one_for_each_row(db, tmp_path):
    world = World()
    world.group.membership_set.filter(account=world.owner).update(player=world.players[0])
    few = counts(world)
    grow(world)
    many = counts(world)
    table = "".join(f"{few[route]:3} {many[route]:3} {route}\n" for route in sorted(few))
    (measured := tmp_path / PINNED.name).write_text(table)
    growing = {
        route: (few[route], many[route]) for route in few if many[route] - few[route] >= MORE / 2
    }
    assert growing == {}, f"all are in {measured}"
    assert table == PINNED.read_text(), f"the table is now {measured}"
