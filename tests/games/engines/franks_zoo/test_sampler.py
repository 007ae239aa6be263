from random import Random

import pytest

from games.conformance.playing import played
from games.engines.contract import plain
from games.engines.franks_zoo import ENGINE as ZOO
from games.engines.replay import replay_on
from tests.games.engines.franks_zoo.table import SKIP, first_hand, holds, lead, out, resume

EMPTIED = [holds(seat, 0) for seat in range(4)]


@pytest.mark.parametrize(
    "moves",
    [
        [resume(2)],
        [SKIP, out(1)],
        [holds(0, 17)],
        [lead(0, "5 lion"), holds(0, 12)],
        [*EMPTIED, holds(4, 0), holds(1, 3)],
        [*first_hand(5), SKIP, *map(out, range(4))],
        [*first_hand(5), *EMPTIED],
    ],
    ids=["missed", "skipped", "too many", "taken back", "empty", "uncounted", "set aside"],
)
def test_it_finishes_a_hand_that_no_deal_fits(moves):
    play, chance = played(ZOO, 5, moves, match=True), Random(0)
    scored = len(play.state.scored)
    while len(play.state.scored) == scored:
        play = replay_on(play, len(play.steps), [plain(ZOO.sample(play.state, chance))])
        assert play.failure is None
        assert not play.steps[-1].warnings
        assert len(play.steps) < 100
