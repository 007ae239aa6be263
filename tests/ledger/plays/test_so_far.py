"""Skipping to the result keeps what the moves have shown."""

import pytest
from django.utils import translation

from ledger.plays import so_far
from ledger.plays.entry import entry_of
from ledger.store.directory import Directory
from tests.games.engines.artifact import table as artifact
from tests.games.engines.bluff import moves as bluff
from tests.games.engines.playing import play_file
from tests.games.engines.rebellion_1775 import moves as rebellion
from tests.games.engines.saboteur import moves as saboteur
from tests.games.engines.three_little_pigs.moves import house_of

ANN_IS_AMERICAN = rebellion.factions(1, 1, 0, 0)


def offered(scribe, play):
    visible = scribe.visible(play)
    seats = entry_of(play.snapshot, None, Directory(scribe.group))["seats"]
    return so_far.entry_so_far(visible, seats)


def skipped(scribe, play):
    """The play after Skip to result and Save."""
    scribe.revise(play, finished=True, **offered(scribe, play))
    return scribe.summary(play)


def column(play, name):
    return [getattr(seat, name) for seat in play.seats]


def test_1775_with_equal_flags_is_a_draw(scribe):
    flags = {"maine": "british", "new-york": "american", "virginia": "american"}
    moves = [ANN_IS_AMERICAN, rebellion.draw("regulars"), rebellion.card()]
    play = scribe.begin("1775-rebellion", 2, moves)
    scribe.move(play, *(rebellion.flag(*each) for each in flags.items()), anyway=True)
    play = skipped(scribe, play)
    assert (column(play, "score"), play.result.ending, play.winners) == (["4", "4"], "drawn", [])


def test_the_pigs_tie_goes_to_more_finished_houses(scribe):
    """Ann's one house is 4 + 2 + 3 and 1. Each of Bo's two is 2 + 2 and 1."""
    moves = house_of("brick door", "straw window", "wood roof")
    for number in (0, 1):
        moves += house_of("straw door", "straw roof", seat=1, number=number)
    play = skipped(scribe, scribe.begin("three-little-pigs", 2, moves))
    assert (column(play, "score"), column(play, "tie_break")) == (["10", "10"], [1, 2])
    assert column(play, "won") == [False, True]


def test_a_tie_break_that_settles_nothing_is_not_offered(scribe):
    play = scribe.begin("three-little-pigs", 3, house_of("brick door", "wood roof"))
    assert column(skipped(scribe, play), "tie_break") == [None] * 3


def test_artifacts_tie_goes_to_tokens_and_then_to_money(scribe):
    totals = [(9, 9, 2), (5, 9, 2), (4, 10, 3)]
    moves = [
        artifact.move("tally", seat, money=money, prestige=prestige, tokens=tokens)
        for seat, (money, prestige, tokens) in enumerate(totals)
    ]
    play = skipped(scribe, scribe.begin("artifact", 3, moves, by_year=True))
    assert (column(play, "score"), column(play, "place")) == (["10"] * 3, [2, 3, 1])


def test_bluff_keeps_who_is_out_and_names_no_winner(scribe):
    play = skipped(scribe, scribe.begin("bluff", 4, [bluff.adjust(2, 0), bluff.adjust(0, 0)]))
    assert (column(play, "place"), play.winners) == ([3, None, 4, None], [])


def test_saboteur_keeps_the_gold_that_is_known_and_guesses_no_winner_from_it(scribe):
    first = saboteur.end("saboteurs"), saboteur.roles(2)
    second = saboteur.end("miners"), saboteur.roles(2), saboteur.HIDE
    play = skipped(scribe, scribe.begin("saboteur", 3, [*first, *second]))
    assert (column(play, "score"), play.winners) == ([None, None, "4"], [])


def test_the_form_is_told_the_sides_names_once_the_moves_have_said_who_is_on_which(scribe):
    play = scribe.begin("1775-rebellion", 2)
    assert so_far.team_names(scribe.visible(play)) == {}
    scribe.move(play, ANN_IS_AMERICAN)
    assert so_far.team_names(scribe.visible(play)) == {1: "British", 2: "Americans"}
    with translation.override("cs"):
        assert so_far.team_names(scribe.visible(play))[1] == "Britové"


@pytest.mark.parametrize("page", ["", "history/"])
def test_pages_call_a_side_by_its_name(scribe, pages, page):
    play = scribe.begin("1775-rebellion", 2, [ANN_IS_AMERICAN])
    skipped(scribe, play)
    text = pages.get(f"{scribe.url}plays/{play.uuid}/{page}").text
    assert ("Ann (Americans" if page else "<caption>Americans") in text
    assert "team a" not in text.lower()


def test_teams_that_the_table_made_up_are_not_given_the_sides_names(scribe, pages):
    play = scribe.begin("1775-rebellion", 2, [ANN_IS_AMERICAN])
    seats = [{"number": 0, "team": 1, "won": True}, {"number": 1, "team": 2}]
    scribe.revise(play, finished=True, seats=seats)
    assert "Team A" in pages.get(f"{scribe.url}plays/{play.uuid}/").text


def left_after(scribe, slug, moves):
    file = play_file(slug, "typical")
    return scribe.begin(slug, len(file.seats), file.moves[:moves], **file.options)


def best_scores(scribe, play):
    return [each.best.score for each in scribe.game_figures(play.game.name).records]


@pytest.mark.parametrize("slug", ["yahtzee", "wizard", "azul", "qwixx"])
def test_scores_left_midway_name_a_winner_but_set_no_record_until_one_is_changed(scribe, slug):
    play = left_after(scribe, slug, 20)
    winners = skipped(scribe, play).winners
    wins = sum(each.wins for each in scribe.game_figures(play.game.name).players)
    assert (wins, best_scores(scribe, play)) == (len(winners), [])
    assert winners

    seats = offered(scribe, play)["seats"]
    scribe.revise(play, seats=[seats[0] | {"score": "500"}, *seats[1:]])
    assert set(best_scores(scribe, play)) == {500}


@pytest.mark.parametrize("slug", ["qwixx", "skull-king"])
def test_scores_that_lack_only_the_closing_tap_are_a_whole_games(scribe, slug):
    play = left_after(scribe, slug, -1)
    best = max(map(int, column(skipped(scribe, play), "score")))
    assert set(best_scores(scribe, play)) == {best}
