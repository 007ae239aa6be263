"""Redraw the other seats' secrets, and all that a viewer can fetch must stay the same."""

import re
from itertools import takewhile
from random import Random

import pytest
from django.contrib import admin
from django.core.management.color import no_style
from django.db import connection, transaction
from django.urls import reverse

from analytics.reviews.projecting import keep_reviews
from games.engines.contract import plain
from games.engines.registry import ENGINES
from games.engines.replay import replay, simulate
from tests.commands import run
from tests.guards.routes import routes

TABLES = [
    pytest.param(engine, players, seat, marks=[pytest.mark.slow, pytest.mark.postgresql_too])
    for engine in ENGINES.values()
    if engine.has_secrets
    for players, seat in ((engine.seat_counts[0], None), (engine.seat_counts[-1], 0))
]
"""An onlooker at the smallest table, and a seated viewer at the largest."""
NOT_FROM_THE_PLAY = re.compile(
    r"[0-9a-f]{8}-[0-9a-f-]{27}|\d\d:\d\d(:[\d.]+)?|\b[A-Z2-9]{4}-[A-Z2-9]{4}\b"
    r'|DTSTAMP:\w+|(csrf|csrfmiddlewaretoken" value|stamp)="\w+"|"seconds_left":\d+'
)
"""Ids, times, a seat's code, and tokens. The pad's stamp is a hash of the pad and of an id."""


def use_the_keys_again(model):
    """A page has a hash of its claims' keys, and PostgreSQL takes no key back in a rollback."""
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)


def everything_fetched(scribe, client, engine, players, moves, seat):
    with transaction.atomic():
        play = scribe.begin(engine.slug, players)
        here = f"{scribe.api}plays/{play.uuid}/"
        if seat is not None:
            use_the_keys_again(play.claims.model)
            client.post(here + "claims/", {"seat": seat}, "application/json")
        scribe.move(play, *moves, anyway=True)
        scribe.overview()
        keep_reviews(scribe.group)
        ids = {
            "plays": play,
            "nights": play.night,
            "games": play.game,
            "players": scribe.player("Ann"),
        }
        some_moves = scribe.visible(play).moves()[:: len(moves) // 3]
        urls = [
            reverse(f"admin:{m._meta.app_label}_{m._meta.model_name}_changelist")
            for m in admin.site._registry
        ]
        for each in routes():
            route, kinds = each.pattern, re.findall(r"([\w-]+)/<id>", each.pattern)
            is_read = "<group>" in route and "GET" in (each.methods or ["GET"])
            if is_read and set(kinds) <= ids.keys():
                url = route.replace("<group>", str(scribe.group.uuid))
                url = url.replace("<id>", str(ids[kinds[0]].uuid)) if kinds else url
                urls += dict.fromkeys(url.replace("<move>", str(m.id)) for m in some_moves)
        # Asking to be seat 1 must get a viewer no further than asking nothing.
        urls += [
            f"{u}?as={n}&after=99"
            for u in urls
            if "/plays/" in u and "/api/" not in u
            for n in (0, 1)
        ]
        urls += [f"{here}table/?seat={n}" for n in (0, 1)] + [f"{here}table/?prompt=other"]
        urls += [f"{here}{part}/?page_size=500" for part in ("moves", "events")]
        assert f"{here}review/" in urls
        texts = [client.get(url).text for url in urls]
        for counted in scribe.visible(play).moves():  # refusals, and what is not refused
            with transaction.atomic():
                body = {
                    "expected_version": play.version,
                    "changes": [{"action": "undo", "target": str(counted.id)}],
                }
                texts.append(client.post(here + "events/", body, "application/json").text)
                transaction.set_rollback(True)
        texts += [run("verify").out, run("stats", "--group", scribe.group.name, "--json").out]
        transaction.set_rollback(True)
    return [
        NOT_FROM_THE_PLAY.sub("", text.replace("\r\n ", "")) for text in texts
    ]  # calendars fold


@pytest.mark.parametrize(
    ("engine", "players", "seat"), TABLES, ids=lambda each: getattr(each, "slug", each)
)
def test_an_owner_who_is_also_the_administrator_learns_nothing(
    scribe, owner, pages, engine, players, seat
):
    owner.is_staff = owner.is_superuser = True
    owner.save()
    chance = Random(players)
    whole = replay(engine, range(players), {}, simulate(engine, range(players), {}, chance))
    moves = [step.move for step in takewhile(lambda s: not engine.reveals(s.after), whole.steps)][
        :40
    ]

    def fetched(redrawing):
        played = [engine.redraw(m, chance) if redrawing(engine.audience(m)) else m for m in moves]
        return everything_fetched(scribe, pages, engine, players, plain(played), seat)

    truth = fetched(lambda audience: False)
    redrawn = fetched(lambda audience: audience and seat not in audience)
    for one, other in zip(redrawn, truth, strict=True):
        assert one.splitlines() == other.splitlines()
    if seat is not None:  # the comparison can fail: it does when the viewer's own secrets change
        assert fetched(lambda audience: audience and seat in audience) != truth
