"""Three thousand games that people played."""

from functools import cache
from statistics import fmean

import pytest

from benchmarks import avalon_chances
from games.engines.avalon.review.chances import fitted
from games.engines.play_file import read_play_file
from tests import needs

pytestmark = pytest.mark.slow


def test_every_game_replays_to_its_recorded_winners_with_no_warning():
    lines = (needs.samples() / "avalon.jsonl").read_bytes().splitlines()
    assert len(lines) == 3000
    for number, file in enumerate(map(read_play_file, lines), start=1):
        whole = file.replay()
        assert whole.failure is None, number
        assert [warning for step in whole.steps for warning in step.warnings] == [], number
        assert list(whole.outcome.winners) == sorted(file.result.winners), number


@cache
def parts():
    return avalon_chances.split(list(avalon_chances.read_games(needs.samples() / "avalon.jsonl")))


def test_the_constants_are_those_that_the_first_two_thirds_give():
    assert avalon_chances.fit(parts()[0]) == fitted()


@pytest.mark.parametrize("positions", ["after_quests", "positions"])
def test_on_the_last_third_the_chances_beat_the_score_and_the_base_rate(positions):
    fitted_to, measured = parts()
    forecasters = avalon_chances.forecasters(fitted(), fitted_to)
    model, table, base = (
        fmean(
            loss
            for game in measured
            for loss in avalon_chances.losses(forecasters[name], game, getattr(game, positions))
        )
        for name in ("model", "score table", "base rate")
    )
    assert model < table < base
