"""Triggers, `verify`, `rebuild` and purging."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction

from games.models import Game
from ledger.models import Event, Group, Note, Play, Player, Purge
from ledger.store.triggers import install_triggers, lift_triggers, missing_triggers
from tests.catalog_slugs import STARTING_GAMES
from tests.commands import run
from tests.scribe import seats

REPLACE = "INSERT OR REPLACE INTO ledger_event SELECT * FROM ledger_event"
BY_VENDOR = {"sqlite": REPLACE, "postgresql": "TRUNCATE ledger_event"}


@pytest.fixture
def play(committing, scribe):
    return scribe.log("Catan", seats(Ann=10, Bo=7), notes="A note")


def execute(statement):
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


def behind_the_triggers(statement):
    lift_triggers(connection)
    execute(statement)
    install_triggers(connection)


def test_the_database_refuses_to_change_or_delete_events(play):
    changes = ["UPDATE ledger_event SET kind = 'x'", "DELETE FROM ledger_event"]
    for statement in [*changes, BY_VENDOR[connection.vendor]]:
        with pytest.raises(IntegrityError, match="cannot be changed or deleted"):
            execute(statement)
    assert run("verify").code == 0
    assert Event.objects.count() == 2


def test_missing_triggers_are_reported_and_put_back(play):
    lift_triggers(connection)
    done = run("verify")
    assert (done.code, done.out.count("was missing")) == (1, 3)
    assert (missing_triggers(connection), run("verify").code) == ([], 0)


def test_migrating_puts_missing_triggers_back(play):
    lift_triggers(connection)
    call_command("migrate", verbosity=0)
    assert missing_triggers(connection) == []


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        (
            "UPDATE ledger_event SET body = replace(body, '\"10\"', '\"11\"')",
            "event 2 does not match",
        ),
        (
            "DELETE FROM ledger_event WHERE kind = 'result.agreed' AND position = 1",
            "event 2 of 2 is missing",
        ),
        ("DELETE FROM ledger_event WHERE number = 1 AND position = 1", "event 1 of 2 is missing"),
        ("UPDATE ledger_play SET version = 1 WHERE position = 1", "its row does not count"),
    ],
)
def test_verify_names_the_damaged_play_and_no_other(scribe, play, damage, found):
    sound = scribe.log("Hearts")
    behind_the_triggers(damage)
    done = run("verify")
    assert done.code == 1
    assert found in done.out
    assert str(play.uuid) in done.out
    assert str(sound.uuid) not in done.out


def test_rebuild_mends_a_plays_row_from_its_events(scribe, play):
    Play.objects.update(snapshot_json="{}", day=None)
    assert "`rebuild` mends that" in run("verify").out
    assert run("rebuild", "--group", "tuesday club").code == 0
    assert run("verify").code == 0
    assert scribe.figures_of("Ann").wins == 1
    run("rebuild", "--group", "Nobody").assert_refused("no group called “Nobody”")


def test_rebuild_leaves_a_damaged_play_its_result(scribe, play):
    behind_the_triggers("DELETE FROM ledger_event WHERE number = 2")
    assert run("rebuild").code == 1
    assert scribe.figures_of("Ann").wins == 1


def test_purging_a_play_destroys_it_and_unlocks_no_other(api, scribe, play):
    other = scribe.log("Catan", seats(Ann=1, Bo=2))
    scribe.overview()
    assert api.delete(f"{scribe.api}plays/{play.uuid}/").status_code == 204
    assert set(Event.objects.values_list("play", flat=True)) == {other.pk}
    assert not Note.objects.exists()
    assert Purge.objects.get().play_uuid == play.uuid
    assert scribe.overview().plays == 1
    with pytest.raises(IntegrityError):
        execute("DELETE FROM ledger_event")
    late_retry = api.post(scribe.api + "plays/", {"id": play.uuid, "game_name": "Catan"})
    assert late_retry.json()["detail"] == "This play was purged."


def test_purging_a_group_takes_its_name_and_leaves_nothing(api, scribe, play, stranger):
    scribe.log("Our Prototype", expansions=["Its Expansion"], tags=["test"], place="Home")
    scribe.begin("cockroach-poker")
    scribe.overview()
    assert api.delete(f"{scribe.api}?name=Tuesday").status_code == 400
    assert api.delete(f"{scribe.api}?name=Tuesday Club").status_code == 204
    assert [group.name for group in Group.objects.all()] == ["Another Club"]
    assert not any(model.objects.exists() for model in (Event, Play, Player, Note))
    assert Game.objects.count() == STARTING_GAMES
