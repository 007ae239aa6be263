from types import SimpleNamespace

from analytics.story.moments import Moment, story_of
from analytics.story.sentences import told
from tests.games.engines.playing import play_file


def test_lead_changes_the_biggest_swing_and_the_comeback():
    standings = [(0, 0, 0), (5, 0, 0), (5, 5, 0), (6, 5, 0), (6, 8, 0), (6, 0, 0), (6, 0, 7)]
    story = story_of(standings, frozenset([2]), cooperative=False)
    assert [(each.after, each.seat) for each in story.lead_changes] == [(4, 1), (5, 0), (6, 2)]
    assert story.biggest_swing == Moment(after=5, seat=1, size=-8)
    assert story.comeback == Moment(after=4, seat=2, size=8)


def test_teammates_who_stand_level_lead_as_one_side():
    standings = [(3, 3, 2, 2), (3, 3, 4, 4), (5, 5, 4, 4)]
    story = story_of(standings, frozenset([0, 1]), False, teams={0: 1, 1: 1, 2: 2, 3: 2})
    assert story.sides == [(0, 1), (2, 3)]
    assert [(each.after, each.seat) for each in story.lead_changes] == [(1, 2), (2, 0)]
    assert story.comeback == Moment(after=1, seat=0, size=1)


def test_a_winner_who_led_all_the_way_made_no_comeback():
    story = story_of([(0, 0), (2, 0), (3, 1)], frozenset([0]), cooperative=False)
    assert (story.lead_changes, story.comeback) == ([], None)


def test_points_that_everyone_gets_are_no_swing():
    assert story_of([(0, 0), (9, 9)], frozenset(), cooperative=False).biggest_swing is None


def test_a_cooperative_table_comes_back_from_its_deepest_fall_only_if_it_wins():
    standings = [(each, each) for each in (0, 3, 1, -1, 2, 4)]
    assert story_of(standings, frozenset([0, 1]), cooperative=True).comeback == Moment(3, None, 4)
    assert story_of(standings, frozenset(), cooperative=True).comeback is None


def test_the_story_is_told_in_names(scribe, pages):
    play = scribe.begin("three-little-pigs", 2, play_file("three-little-pigs", "typical").moves)
    told = pages.get(play.get_absolute_url() + "story/").text
    assert "swing" not in told
    assert "Bo won from 8 behind, at move 5." in told
    assert "Bo won" not in pages.get(play.get_absolute_url() + "story/?chart-only").text


def test_a_deficit_before_any_move_is_told_as_the_start():
    story = story_of([(0, 1), (2, 1), (3, 1)], frozenset([0]), cooperative=False)
    players = {seat: SimpleNamespace(name=name) for seat, name in enumerate(["Ann", "Bo"])}
    assert told(story, players, together=False)[-1] == ("Ann won after starting 1 behind.", 0)


def test_nothing_is_said_of_a_lead_that_never_changed():
    story = story_of([(0, 0), (2, 0), (3, 1)], frozenset([0]), cooperative=False)
    players = {seat: SimpleNamespace(name=name) for seat, name in enumerate(["Ann", "Bo"])}
    assert told(story, players, together=False) == []


def test_a_lead_that_was_caught_up_or_did_not_win_is_not_told():
    players = {seat: SimpleNamespace(name=name) for seat, name in enumerate(["Ann", "Bo"])}

    def said(end, *winners):
        story = story_of([(0, 0), (1, 0), (1, 2), end], frozenset(winners), cooperative=False)
        return [text for text, _ in told(story, players, False, frozenset(winners), False)]

    assert said((1, 2), 1) == said((1, 2)) == ["The lead changed once, when Bo took it at move 2."]
    assert said((2, 2), 1) == said((1, 2), 0) == []


def test_a_game_without_scores_has_no_deficit_on_its_page_but_has_in_the_api(scribe, pages, api):
    file = play_file("inkognito", "typical")
    play = scribe.begin("inkognito", len(file.seats), file.moves)
    assert api.get(f"{scribe.api}plays/{play.uuid}/story/").json()["comeback"]
    assert " behind" not in pages.get(play.get_absolute_url() + "story/").text
