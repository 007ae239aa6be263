"""Nothing else runs the benchmarks, so a new engine could break them unseen."""

import pytest

from benchmarks.tables import Scribe, whole_play
from games.engines.registry import ENGINES


@pytest.mark.slow
def test_the_benchmarks_can_log_a_whole_play_of_every_engine(group):
    scribe = Scribe(group)
    for slug in ENGINES:
        scribe.move(scribe.begin(slug), whole_play(slug, 0))
    finished = group.play_set.filter(status="finished")
    assert set(finished.values_list("engine", flat=True)) == set(ENGINES)
