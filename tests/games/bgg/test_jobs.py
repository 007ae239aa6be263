# ruff: noqa: F811
import datetime as dt

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.bgg import jobs
from games.models import BggJob, BggRecord, Game
from games.tasks import sweep_bgg
from tests.catalog_slugs import STARTING_GAMES
from tests.games.bgg.files import load, ranks, thing, things
from tests.games.bgg.service import bgg, sample  # noqa: F401

ADD = "/admin/games/bggjob/add/"


@pytest.fixture
def admin(pages_as, stranger):
    return pages_as(stranger)


def upload(client, data):
    return client.post(ADD, {"file": SimpleUploadedFile("games", data)}, follow=True)


def asked_ids(call):
    return set(map(int, call.query["id"].split(",")))


def test_a_small_file_is_imported_at_once_and_a_bad_one_explained(admin, pages):
    assert "1 added, 1 changed" in upload(admin, ranks((900, "New", 1), (13, "Catan", 2))).text
    assert "This is a web page" in upload(admin, b"<html></html>").text
    upload(pages, ranks((901, "A member’s", 1)))
    assert (BggJob.objects.get().upload, Game.objects.count()) == (b"", STARTING_GAMES + 1)


def test_a_big_file_goes_to_the_worker_which_carries_on_where_it_stopped(admin, monkeypatch):
    monkeypatch.setattr(jobs, "SLICE_SECONDS", 0)
    monkeypatch.setattr("games.tasks.wake_worker", lambda: None)
    page = upload(admin, things(*(thing(10**6 + n, f"Game {n}") for n in range(210))))
    assert "The worker is on it" in page.text
    stale = BggJob.objects.get()
    sweep_bgg()
    jobs.carry_on(stale)  # as a second worker would
    assert BggJob.objects.get().added == 40
    for _ in range(6):
        sweep_bgg()
    assert BggJob.objects.values_list("status", "added").get() == ("done", 210)
    assert Game.objects.count() == STARTING_GAMES + 210


def test_a_name_is_searched_for_and_its_game_imported(admin, bgg):
    bgg.answer(things(thing(28720, "Brass: Lancashire"), thing(5, "Brass: Lancashire Promo")))
    bgg.answer(sample("thing-28720.xml"))
    admin.post(ADD, {"look_up": "brass lancashire"})
    sweep_bgg()
    assert (bgg.calls[0].query["query"], asked_ids(bgg.calls[1])) == ("brass lancashire", {28720})
    assert Game.objects.get(bgg_id=28720, listed=True).designers.get().name == "Martin Wallace"


def test_a_look_up_waits_while_the_service_is_busy_and_names_unknown_ids(admin, bgg):
    bgg.answer(sample("replies/429_TOO_MANY_REQUESTS.xml"), 429, Retry_After=60)
    bgg.answer(sample("thing-824.xml"))
    admin.post(ADD, {"look_up": "https://boardgamegeek.com/boardgame/824/a-game, #999"})
    sweep_bgg()
    assert BggJob.objects.get().status == "waiting"
    bgg.let_time_pass()
    sweep_bgg()
    job = BggJob.objects.get()
    assert (job.status, job.added) == ("done", 1)
    assert job.notes == ["BoardGameGeek has no board game with the id 999."]


def test_the_sweep_refreshes_curated_and_played_games_once_a_month(scribe, bgg):
    load(ranks((900, "Played", 1), (901, "Nobody’s", 2)))
    scribe.log("Played")
    Game.objects.create(name="Private", listed=False, bgg_id=902)
    bgg.answer(things(thing(900, "Played", minage=12)))
    for _ in range(3):
        sweep_bgg()
        bgg.let_time_pass()
    starting = set(Game.objects.filter(curated=True).values_list("bgg_id", flat=True))
    first, second = map(asked_ids, bgg.calls)  # twenty at a time
    assert sorted([*first, *second]) == sorted({*starting, 900})
    assert Game.objects.get(bgg_id=900).min_age == 12
    long_ago = timezone.now() - dt.timedelta(days=31)
    BggRecord.objects.filter(game__bgg_id=900).update(looked_up_at=long_ago)
    sweep_bgg()
    assert asked_ids(bgg.calls[2]) == {900}


def test_without_a_token_nothing_is_asked(admin, bgg, settings):
    settings.BGG_TOKEN = ""
    assert "needs BGG_TOKEN" in admin.post(ADD, {"look_up": "Catan"}).text
    sweep_bgg()
    assert (bgg.calls, BggJob.objects.count(), BggRecord.objects.count()) == ([], 0, 0)
