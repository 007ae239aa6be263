"""A final table, and a knock-out."""

import pytest

from ledger.plays.corrections import Change
from tests.analytics.cups.host import names


def after_one_table(host, people):
    """The standings are then in the order of the alphabet."""
    host.deal(people, people)
    host.finish()


def sets(tables):
    return list(map(set, tables))


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_the_final_decides_the_top_places(host):
    after_one_table(host, 5)
    assert sets(host.deal(3, stage="final")) == [{"Ann", "Bo", "Cy"}]
    assert host.cup["champions"] == []
    host.finish(Cy=9, Ann=5, Bo=1)
    assert host.order() == ["Cy", "Ann", "Bo", "Di", "Ed"]
    assert (names(host.cup["champions"]), host.cup["next_round"]) == (["Cy"], None)
    assert host.column("points")["Cy"] == 3


@pytest.mark.parametrize(("way", "by"), [(0, "by lot"), (2, "by the host, for Cy")])
def test_a_tie_for_the_last_seat_is_put_to_the_host(host, way, by):
    host.deal(4, 4)
    host.finish(Bo=50, Cy=50, Di=1)
    question = host.tries_to_deal(2, stage="final").json()
    assert question["code"] == "tied"
    assert question["detail"].startswith("Bo and Cy are level")
    (final,) = sets(host.deal(2, stage="final", **question["ways"][way]["send"]))
    assert final in ({"Ann", "Bo"}, {"Ann", "Cy"})
    assert by in host.cup["rounds"][-1]["remarks"][0]
    assert host.notices() == {}


def test_a_finalist_who_leaves_is_replaced_by_the_next_and_can_have_the_seat_back(host):
    after_one_table(host, 4)
    host.deal(2, stage="final")
    host.about("leave/", "Cy")
    host.about("leave/", "Ann")
    assert (sets(host.seating()), host.notices()) == ([{"Bo", "Di"}], {})
    assert host.cup["rounds"][-1]["remarks"] == ["Di steps in for Ann."]
    host.about("come-back/", "Ann")
    assert (sets(host.seating()), host.notices()) == ([{"Ann", "Bo"}], {})


@pytest.mark.slow
def test_a_correction_tells_who_would_be_in_the_final_which_can_be_dealt_again(host, pages):
    after_one_table(host, 4)
    host.deal(2, stage="final")
    host.finish(0, Bo=50, Cy=50, Di=1)
    assert "Cy would be level with Bo" in host.notices()["now-level"]
    host.finish(0, Bo=2, Di=1)
    assert "Cy would be in it in place of Bo" in host.notices()["other-players"]
    assert sets(host.seating()) == [{"Ann", "Bo"}]
    assert "you can undo the deal" in pages.get(host.page).text
    host.undo()
    assert '<option value="final" selected>' in pages.get(host.page).text
    assert (sets(host.deal(2, stage="final")), host.notices()) == ([{"Ann", "Cy"}], {})
    host.finish()
    host.finish(0)
    page = pages.get(host.page).text
    assert "Bo would be in it in place of Cy" in page
    assert "Undo the deal" not in page


@pytest.mark.slow
def test_a_knock_out_of_five_with_a_draw_a_correction_and_a_drop_out(host, scribe):
    after_one_table(host, 6)
    assert sets(host.deal(2, stage="knockout", places=5)) == [{"Bo", "Ed"}, {"Cy", "Di"}]
    assert names(host.cup["rounds"][-1]["byes"]) == ["Ann"]
    assert host.tries_to_deal(2, anyway=True).json()["code"] == "no-result"
    host.finish(Cy=5, Di=5)
    assert host.tries_to_deal(2).json()["code"] == "unsettled"
    assert host.tries("settle/", round=2, player=scribe.player("Ed").uuid).status_code == 400
    host.about("settle/", "Di", round=2)
    assert scribe.winners(host.play_of("Di")) in (["Cy", "Di"], ["Di", "Cy"])
    assert host.tries_to_deal(2, names="Zed").status_code == 400
    assert sets(host.deal(2)) == [{"Ann", "Di"}]

    host.finish(1, Cy=6, Di=5)
    assert "Cy would be in it in place of Di" in host.notices()["other-players"]
    host.finish(1, Cy=5, Di=5)
    assert host.notices() == {}
    host.about("leave/", "Bo")
    assert (names(host.cup["rounds"][-1]["byes"]), host.notices()) == (["Ed"], {})
    host.finish(Di=200)
    assert sets(host.deal(2)) == [{"Di", "Ed"}]
    host.finish(Di=1, Ed=1)
    assert host.cup["champions"] == []
    host.about("settle/", "Ed", round=4)
    assert host.order() == ["Ed", "Di", "Ann", "Bo", "Cy", "Flo"]
    assert names(host.cup["champions"]) == ["Ed"]


@pytest.mark.slow
def test_a_winner_who_leaves_between_rounds_is_replaced_from_their_table(host, scribe):
    after_one_table(host, 6)
    assert sets(host.deal(3, stage="knockout")) == [{"Ann", "Di", "Ed"}, {"Bo", "Cy", "Flo"}]
    host.finish(Ed=99, Di=1)
    host.about("leave/", "Ann")
    assert (sets(host.deal(3)), host.notices()) == ([{"Bo", "Ed"}], {})
    scribe.record(host.play_of("Cy", 1), Change("void"))
    assert set(host.notices()) == {"unsettled"}


def test_a_cup_can_end_without_a_final_and_go_on_again(host):
    host.deal(3, 3)
    host.finish(Ann=5, Bo=5, Cy=1)
    assert names(host.send("", "patch", ended=True)["champions"]) == ["Ann", "Bo"]
    assert host.tries_to_deal(3, round=2).json()["detail"] == "This cup is over."
    assert host.send("", "patch", ended=False)["next_round"] == 2


def test_a_missing_result_casts_no_doubt_on_the_final_or_its_winner(host, scribe):
    (a, b), (c, d) = host.deal(2, 4)
    host.finish(**{a: 9, b: 1, c: 3, d: 2})
    host.deal(2, stage="final")
    host.finish(**{a: 2, c: 1})
    scribe.record(host.play_of(a, 0), Change("reopen"))
    assert (set(host.notices()), names(host.cup["champions"])) == ({"no-result"}, [a])


@pytest.mark.slow
def test_a_tie_is_forgotten_once_its_loser_steps_in_and_who_left_stays_left(host, scribe, pages):
    host.deal(4, 4)
    host.finish(Bo=50, Cy=50, Di=1)
    host.deal(2, stage="final", prefer=[scribe.player("Bo").uuid])
    host.about("leave/", "Ann")
    assert host.cup["rounds"][-1]["remarks"] == ["Cy steps in for Ann."]
    host.finish()
    assert 'Ann</span> <span class="badge warn">left<' in pages.get(host.page).text
