from django.utils.translation import override

from analytics.reviews.chances import chances_of
from games.display.review_wording import ReviewWording
from games.engines.messages import say
from games.engines.registry import ENGINES
from games.review.parts import TurningPoint
from ledger.store.directory import Occupant
from tests.analytics.reviews.made_up import made_up
from tests.scribe import NAMES


def drawn(*rows, teams=(), **parts):
    names = dict(enumerate(NAMES[: len(rows[-1])]))
    words = ReviewWording(ENGINES["cockroach-poker"], names)
    seats = {seat: Occupant(name) for seat, name in names.items()}
    return chances_of(words.review(made_up(chances=rows, **parts)), seats, dict(enumerate(teams)))


def shares(chart, at):
    """Of the chart's height, from the top down."""
    ends = [(each.points[at][1], each.points[-1 - at][1]) for each in chart.outlines]
    return [round((lower - upper) / (chart.bottom - chart.top), 2) for upper, lower in ends]


def test_chances_of_one_win_are_bands_that_fill_the_chart():
    chart = drawn((0.5, 0.3, 0.2), (1, 1, 0)).chart
    assert (shares(chart, 0), shares(chart, 1)) == ([0.5, 0.3, 0.2], [0.5, 0.5, 0])
    assert [each.name for each in chart.outlines] == ["Ann", "Bo", "Cy"]


def test_where_one_player_loses_the_bands_and_the_numbers_are_the_chances_to_lose():
    turn = TurningPoint(1, 1, 0.7, 0, (say("headline.drawn"),))
    found = drawn((0.9, 0.7, 0.4), (1, 0, 1), turning_points=(turn,))
    assert found.turning_points[0].text == "Bo’s chance of losing went from 30% to 100%."
    assert found.chart.title == "Who was in danger"
    assert shares(found.chart, 0) == [0.1, 0.3, 0.6]
    assert [stop.percents for stop in found.stops] == [[10, 30, 60], [0, 100, 0]]


def test_a_team_is_one_band_and_a_cooperative_table_one_row():
    teams = drawn((0.4, 0.6, 0.4, 0.6), (1, 0, 1, 0), teams=(1, 2, 1, 2))
    assert (teams.sides, teams.chart.rows) == (["Ann & Cy", "Bo & Di"], [])
    together = drawn((0.4, 0.4), (1, 1))
    assert (together.sides, shares(together.chart, 0)) == (["Everyone"], [0.4])


def test_chances_that_make_no_whole_get_a_row_each():
    assert len(drawn((0.5, 0.5, 0.4, 0.6), (1, 0, 0, 1)).chart.rows) == 4


def test_a_sheet_has_a_stop_for_each_round_that_has_chances():
    rows = None, None, (0.6, 0.4), (0.6, 0.4), (0.2, 0.8), (0.2, 0.8), (0, 1)
    found = drawn(*rows, stages={2: say("headline.drawn"), 4: say("headline.shared")})
    assert [stop.move for stop in found.stops] == [2, 4, 6]
    assert [tick.text for tick in found.chart.ticks] == [
        "Nobody won this one.",
        "Everyone shares the win.",
        "The end",
    ]
    assert drawn(None, (1, 0)) is None


def test_the_end_of_a_long_play_is_wide_enough_to_see():
    found = drawn(*[(0.5, 0.5)] * 99, (0, 1))
    assert [stop.move for stop in found.stops[-6:]] == [98, 99, 99, 99, 99, 99]


def test_marks_of_neighbouring_moves_stand_apart_and_a_thin_band_is_named_below():
    rows = [(0.6, 0.39, 0.01)] * 101
    turns = tuple(TurningPoint(n, 0, 0, 1, (say("headline.drawn"),)) for n in (98, 99, 100))
    chart = drawn(*rows, turning_points=turns, finished=False).chart
    assert [(m.x, m.text_x) for m in chart.marks] == [(98, 80.5), (99, 88.5), (100, 96.5)]
    assert [each.name for each in chart.unnamed] == ["Cy"]


def test_every_position_has_its_chances_in_the_readers_form_or_none():
    with override("cs"):
        found = drawn((0.9, 0.7, 0.4), None, (1, 0, 1))
    assert found.by_move == [["10 %", "30 %", "60 %"], None, ["0 %", "100 %", "0 %"]]
