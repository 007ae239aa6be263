"""Dealing a cup's rounds, with people who come late and leave early."""

import pytest

from ledger.models import Play
from ledger.plays.corrections import Change
from tests.analytics.cups.host import Host, names


def test_a_second_tap_starts_no_second_cup_and_deals_no_second_round(host, scribe):
    assert host.tries("", points="places").status_code == 201
    assert host.tries("", points="share").status_code == 409
    host.deal(2, 4)
    assert host.tries_to_deal(2, round=1, names="Late").status_code == 409
    assert (scribe.group.play_set.count(), scribe.group.player_set.count()) == (2, 4)


def test_dealing_asks_about_a_table_without_a_result(host):
    first, _second = host.deal(2, 4)
    host.enter(host.play_of(first[0]), {first[0]: 2, first[1]: 1})
    question = host.tries_to_deal(2).json()
    assert question["code"] == "no-result"
    assert "at table 2 of round 1." in question["detail"]
    host.deal(2, **question["ways"][0]["send"])
    assert host.cup["next_round"] == 3


def test_undoing_a_deal_takes_its_bye_and_its_newcomers_back(host, scribe):
    host.deal(2, 3)
    host.undo()
    assert (host.cup["rounds"], host.cup["standings"]) == ([], [])
    assert not scribe.group.player_set.filter(retired=False).exists()
    assert len(host.deal(2, 4)) == 2
    scribe.record(scribe.group.play_set.get(status="voided"), Change("restore"))
    assert len(host.seating()) == 2


def test_a_latecomer_plays_at_once_and_has_nothing_for_the_round_missed(host):
    host.deal(2, 2)
    host.finish()
    assert sorted(host.deal(2, names="Zed")[0]) == ["Ann", "Zed"]
    missed = host.column("rounds")["Zed"][0]
    assert (missed["kind"], missed["points"]) == ("missed", 0)
    assert host.column("points") == {"Bo": 3, "Ann": 2, "Zed": 0}


def test_a_drop_out_keeps_their_points_counts_for_others_and_can_come_back(host):
    host.deal(3, 3)
    host.finish()
    before = host.column("exact")
    host.about("leave/", "Ann")
    assert sorted(host.deal(3)[0]) == ["Bo", "Cy"]
    assert host.column("exact") == before
    host.finish()
    host.about("come-back/", "Ann")
    assert sorted(host.deal(3)[0]) == ["Ann", "Bo", "Cy"]


def test_leaving_a_dealt_table_gives_up_the_seat_and_the_last_one_there_has_a_bye(host, scribe):
    host.deal(3, 3)
    play = host.play_of("Ann")
    for _tap in range(2):
        host.about("leave/", "Ann")
    seats = scribe.summary(play).seats
    assert sorted(seat.occupant.name for seat in seats) == ["Bo", "Cy"]
    assert sum(seat.starts for seat in seats) == 1
    host.about("leave/", "Bo")
    assert scribe.summary(play).status == Play.Status.VOIDED
    assert host.column("points") == {"Cy": 3, "Ann": 0, "Bo": 0}
    host.about("come-back/", "Ann")
    assert sorted(host.seating()[0]) == ["Ann", "Cy"]
    host.about("come-back/", "Bo")
    assert (sorted(host.seating()[0]), host.cup["left"]) == (["Ann", "Bo", "Cy"], [])


def test_leaving_changes_no_table_that_has_been_played(host, scribe):
    host.deal(3, 3)
    host.finish()
    scribe.record(host.play_of("Ann"), Change("reopen"))
    assert names(host.about("leave/", "Ann")["left"]) == ["Ann"]
    assert len(host.seating()[0]) == 3


@pytest.mark.slow
def test_everyone_has_one_bye_before_anyone_has_two(host):
    for round in range(5):
        host.deal(2, 0 if round else 5)
        host.finish()
    byes = [name for each in host.cup["rounds"] for name in names(each["byes"])]
    assert sorted(byes) == ["Ann", "Bo", "Cy", "Di", "Ed"]


def test_other_tables_of_the_night_do_not_count_and_removing_a_cup_keeps_its_plays(api, scribe):
    host = Host(api, scribe)
    warm_up = {"round": 1, "game_name": "Snap", "size": 2, "names": "Ann, Bo"}
    assert api.post(f"{host.night}tables/", warm_up, "json").status_code == 201
    host.enter(scribe.group.play_set.get(), {"Ann": 1, "Bo": 2})
    host.deal(2)
    host.finish()
    assert host.column("points") == {"Ann": 2, "Bo": 1}
    assert host.tries("", "delete").status_code == 204
    assert api.get(f"{host.night}cup/").status_code == 404
    assert len(api.get(f"{host.night}tables/").json()) == 2


def test_a_locked_night_locks_its_cup(host, api_as, member):
    host.deal(2, 2)
    host.api.post(f"{host.night}lock/")
    host.api = api_as(member)
    ann = host.scribe.player("Ann").uuid
    tries = (host.tries("leave/", player=ann), host.tries_to_deal(2), host.tries("", "delete"))
    assert [each.status_code for each in tries] == [403] * 3
