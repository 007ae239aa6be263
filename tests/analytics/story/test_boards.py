"""Where each seat logs its own board, tapping first is no lead."""

from types import SimpleNamespace

from analytics.story.moments import Moment, story_of_play
from ledger.plays.visible import VisiblePlay
from tests.games.engines.azul.moves import ANN, BO, after, turn
from tests.games.engines.playing import play_file


def story(replay, winner):
    table = SimpleNamespace(
        engine=replay.engine, is_sealed=False, _replay=replay, replayed=len(replay.steps)
    )
    table.standings = lambda fair=False: VisiblePlay.standings(table, fair)
    snapshot = SimpleNamespace(seats=(), winners=frozenset([winner]))
    return story_of_play(SimpleNamespace(snapshot=snapshot), table)


def test_azul_is_told_from_whole_rounds_and_charted_move_by_move():
    first = [*turn(ANN, 1, 11), *turn(BO, 1, 11, 33, 55, marker=True)]
    second = [*turn(BO, 2, 12, marker=True), *turn(ANN, 2, 12, 21, 31)]
    told = story(after([*first, *second]), ANN)
    assert told.comeback == Moment(after=len(first), seat=ANN, size=1)
    assert told.lead_changes == [Moment(after=len(first + second), seat=ANN)]
    assert told.standings[1] == (1, 0)


def test_qwixx_tells_no_lead():
    told = story(play_file("qwixx", "typical").replay(), ANN)
    assert (told.lead_changes, told.comeback, told.biggest_swing) == ([], None, None)
