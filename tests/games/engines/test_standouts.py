from games.engines.standouts import Deal, Lap, best_and_worst, finish, lead_for_good, most, race

FIRST = frozenset({0})


def laps(*scores):
    return [Lap(10 * number, number, each) for number, each in enumerate(scores, start=1)]


def said(found):
    return {each.text.code: each.text.params for each in found}


def test_nobody_has_most_in_a_tie_or_of_next_to_nothing():
    assert said(most("most", [5, 5, 1], 0.3)) == said(most("most", [1, 0], 0.3)) == {}
    assert said(most("most", [2, 5, 1], 0.3)) == {"most": {"seat": 1, "count": 5, "other": 2}}


def test_a_deal_is_measured_against_the_others_in_its_ware():
    ore = [
        Deal(1, 0, "ore", 4, 3),
        Deal(2, 1, "ore", 8),
        Deal(3, 0, "ore", 6, -5),
        Deal(4, 1, "ore", 10),
    ]
    found = best_and_worst([*ore, Deal(5, 0, "water", 1), Deal(6, 1, "water", 90)])
    assert [(each.deal.move, each.usual, each.gain) for each in found] == [(1, 8, 12), (3, 7, -5)]


def test_a_comeback_and_who_led_in_vain():
    found = said(race(laps((2, 5), (4, 12), (20, 14)), FIRST))
    assert found == {
        "award.best-round": {"seat": 0, "round": 3, "count": 16},
        "award.comeback": {"seat": 0, "rival": (1,), "round": 2, "count": 8},
        "award.led-in-vain": {"seat": 1, "count": 2, "all": 3},
    }


def test_rounds_that_were_skipped_are_not_one_great_round():
    assert said(race([Lap(1, 1, (1, 2)), Lap(2, 4, (50, 9))], None)) == {}


def test_the_lead_for_good_begins_after_the_last_tie():
    [moment] = lead_for_good(laps((3, 1), (4, 4), (6, 5), (9, 7)), FIRST)
    assert (moment.move, moment.text.code) == (30, "moment.lead")


def test_a_winner_whom_the_scores_do_not_name_has_no_margin_and_no_lead():
    assert said(finish((50, 51), FIRST)) == said(lead_for_good(laps((2, 1), (3, 4)), FIRST)) == {}
    assert list(said(finish((51, 50), FIRST))) == ["award.close"]


def test_rivals_who_are_level_are_all_named():
    assert said(finish((51, 50, 9, 50), FIRST))["award.close"]["rival"] == (1, 3)
    found = said(race(laps((2, 5, 5), (4, 12, 12), (20, 14, 13)), FIRST))
    assert found["award.comeback"]["rival"] == (1, 2)
