from uuid import uuid4

from ledger.plays.changelog import changelog
from ledger.plays.corrections import Change
from ledger.plays.verify import damage_in
from ledger.store.directory import Directory
from tests.games.engines.playing import play_file


def test_corrections_undos_and_voids_come_out_right(saga, scribe):
    first, second = saga.play("1", True), saga.play("2", True)
    saga.count(first, gold="10+2", fame="1")
    after = saga.count(second, gold="-5,5").json()
    assert [(each["change"], each["value"]) for each in after] == [("-5.5", "36.5"), ("0", "1")]
    saga.count(first, gold="20")
    assert saga.values == {"Gold": "44.5", "Fame": "1"}

    first.refresh_from_db()
    log = changelog(first, Directory(scribe.group))
    assert [(event.text, event.can_undo) for event in log[2:]] == [
        ("Gold in this play: +12.", False),
        ("Fame in this play: +1.", True),
        ("Gold in this play: +20.", True),
    ]
    scribe.record(first, Change("undo", target=log[-1].id))
    assert saga.values == {"Gold": "36.5", "Fame": "1"}
    scribe.record(first, Change("void"))
    assert saga.values == {"Gold": "24.5", "Fame": "0"}
    assert saga.count(first, gold="1").status_code == 400
    scribe.record(first, Change("restore"))
    scribe.revise(first, notes="Close")
    scribe.revise(second, campaign=None)
    assert saga.values == {"Gold": "42", "Fame": "1"}
    assert not [*damage_in(first), *damage_in(second)]


def test_a_retry_stores_nothing_and_a_counter_is_in_nobodys_way(saga, api):
    play = saga.play("1", True)
    for _ in range(2):
        saga.count(play, gold="5", fame="")
    assert play.events.count() == 3
    stale = {"notes": "Close", "expected_version": 2}
    address = f"{saga.scribe.api}plays/{play.uuid}/"
    assert api.patch(address, stale, format="json").status_code == 200


def test_what_is_no_amount_is_refused_with_all_that_came_with_it(saga):
    play = saga.play("1", True)
    for text in ("lots", "0.001", "1000000000"):
        refusal = saga.count(play, gold="5", fame=text)
        assert (refusal.status_code, text in refusal.json()["detail"]) == (400, True)
    assert saga.count(saga.play("2", True, campaign=None), gold="5").status_code == 400
    assert saga.change(counters=[{"id": saga.fame, "name": "gold"}]).status_code == 400
    assert saga.values == {"Gold": "30", "Fame": "0"}


def test_a_removed_counter_comes_back_with_its_changes(saga):
    saga.count(saga.play("1", True), gold="5")
    saga.change(counters=[{"id": saga.gold, "removed": True}])
    assert saga.values == {"Fame": "0"}
    saga.change(counters=[{"id": saga.gold, "removed": False, "name": "Coins", "start": "1"}])
    assert saga.values == {"Coins": "6", "Fame": "0"}


def test_a_play_that_its_engine_ended_takes_a_change_and_keeps_its_result(saga, scribe):
    play = scribe.begin("cockroach-poker", moves=play_file("cockroach-poker", "typical").moves)
    result = play.snapshot.result
    campaign = scribe.campaign_of([play])
    saga.stars = campaign.counters.create(group=scribe.group, name="Stars").uuid
    assert saga.count(play, gold="2").status_code == 400
    assert saga.count(play, stars="2").json()[0]["value"] == "2"
    play.refresh_from_db()
    assert (result.source, play.snapshot.result) == ("engine", result)


def test_a_locked_night_keeps_its_counters_and_its_plays_from_a_member(saga, api_as, member):
    play = saga.play("1", True)
    saga.scribe.group.night_set.update(locked=True)
    saga.client = api_as(member)
    assert saga.count(play, gold="5").status_code == 403
    assert saga.change(name="Ours", take_out_plays=[play.uuid]).status_code == 403
    assert (saga.read()["name"], saga.read()["plays"]) == ("The Wanderers", 1)


def test_a_change_that_says_what_it_saw_is_refused_once_that_has_changed(saga, api):
    play = saga.play("1", True)

    def send(**change):
        body = {"counters": [{"counter": saga.gold, **change}]}
        return api.post(f"{saga.scribe.api}plays/{play.uuid}/counters/", body, format="json")

    first = {"change": "0", "add": "20", "was": "0", "id": uuid4()}
    assert [send(**first).status_code for _retry in range(2)] == [200, 200]
    for stale in (send(change="6", was="0"), send(**first | {"id": uuid4()})):
        assert (stale.status_code, "Gold +20" in stale.json()["detail"]) == (409, True)
    assert saga.values["Gold"] == "50"
    send(change="20", add="2*3", was="20")
    assert (send(**first).status_code, saga.values["Gold"]) == (200, "56")
    send(change="1")
    assert saga.values["Gold"] == "31"
