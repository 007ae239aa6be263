"""What must be true of any review."""

from random import Random

import msgspec

from games.conformance.random_play import RandomPlay
from games.display.review_wording import ReviewWording
from games.engines.contract import plain
from games.engines.replay import Replay, replay_on
from games.engines.reviewing import reviewer_of
from games.review.making import review
from games.review.parts import Review


def checked_review(play: Replay) -> Review:
    """The review, once it is found to be whole, storable and in words."""
    made, seats, moves = review(play), set(range(play.seat_count)), range(1, len(play.steps) + 1)
    assert msgspec.json.decode(msgspec.json.encode(made), type=Review) == made
    for line in filter(None, (made.chances, made.expected_scores)):
        assert len(line) == len(moves) + 1
        assert all(len(row) == len(seats) for row in line if row)
    assert all(0 <= chance <= 1 for row in made.chances or () for chance in row or ())
    assert made.luck is None or len(made.luck) == len(seats)
    assert all(each.cost >= 0 and each.seat in seats for each in made.decisions)
    judged = [each.move for each in made.decisions]
    assert judged == sorted(set(judged) & set(moves))
    assert all(set(each.seats) <= seats and each.move in (None, *moves) for each in made.awards)
    assert all(set(each.seats) <= seats and each.move in moves for each in made.key_moments)
    assert all(each.believed <= each.told for each in made.lies)
    told = ReviewWording(play.engine, {seat: f"Seat {seat}" for seat in seats}).review(made)
    assert told.assumes or not made.chances, "the phrase `assumes` is missing"
    assert {each.kind for each in made.decisions} <= reviewer_of(play.engine).phrases.keys()
    return made


def review_leaks(play: RandomPlay) -> bool:
    """Whether the review of a play that still has its secrets depends on them."""
    engine, chance = play.engine, Random(play.seed)
    sealed = next(n for n, step in enumerate(play.whole.steps) if engine.reveals(step.after))
    moves = (step.move for step in play.whole.steps[:sealed])
    redrawn = [plain(engine.redraw(m, chance) if engine.audience(m) else m) for m in moves]
    return review(replay_on(play.whole, sealed, [])) != review(play.replay(redrawn))
