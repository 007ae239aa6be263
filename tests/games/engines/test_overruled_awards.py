"""The table may stop early or correct the result, and no award may then name another winner."""

from random import Random

import pytest

from games.engines.contract import plain
from games.engines.registry import REFEREES
from games.engines.replay import replay, simulate
from games.engines.reviewing import Played, reviewer_of
from tests.games.library.shipped import sheet_files

RACE = "close runaway comeback all-the-way"
SAY_WHO_WON = {
    "artifact": f"{RACE} dead-heat by-tokens by-money bought",
    "bluff": "last-bid last-call untouched last-die to-spare",
    "cockroach-poker": "survivor",
    "franks-zoo": "from-last first",
    "inkognito": "ambassador nerve hero",
    "planet-steam": RACE,
    "1775-rebellion": "whisker map comeback peace",
    "sheet": f"{RACE} ahead tie-break level goal sudden last-left decided-row decided-round "
    "without fightback",
    "woolfy": "last-home",
}


def offered(play, winners, moves=None):
    whole = Played(play.start, play.steps[:moves], winners=frozenset(winners))
    awards = reviewer_of(play.engine).awards(whole)
    return [(each.text.code.removeprefix("award."), each) for each in awards]


def plays(slug):
    engine, chance = REFEREES[slug], Random(0)
    tables = [{}] * 4 + [{"match": True}] * 4 * (slug == "franks-zoo")
    if slug == "sheet":
        tables = [{"sheet": plain(file.definition)} for file in list(sheet_files())[::4]]
    for options in tables:
        yield replay(engine, range(4), options, simulate(engine, range(4), options, chance))


@pytest.mark.slow
@pytest.mark.parametrize("slug", SAY_WHO_WON)
def test_whoever_is_said_to_have_won_did(slug):
    for play in plays(slug):
        for winners in ({0}, {1}, {2}, {3}, {0, 1}, {2, 3}, set()):
            for moves in (None, 3 * len(play.steps) // 4):
                for code, award in offered(play, winners, moves):
                    assert code not in SAY_WHO_WON[slug].split() or set(award.seats) <= winners


@pytest.mark.parametrize(
    ("slug", "endings"),
    [("cockroach-poker", ("fatal", "empty-handed")), ("woolfy", ("last-home", "last-caught"))],
)
def test_an_ending_that_the_table_reversed_is_not_told(slug, endings):
    for play in plays(slug):
        won = set(play.outcome.winners)
        assert any(code.startswith(endings) for code, _ in offered(play, won))
        assert not any(code.startswith(endings) for code, _ in offered(play, {0, 1, 2, 3} - won))
