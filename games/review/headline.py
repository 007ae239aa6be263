"""The one sentence that a review leads with."""

from games.engines.contract import Winners
from games.engines.messages import Message, say
from games.engines.replay import Replay
from games.engines.reviewing import percent
from games.review.parts import Review

CLOSE_CALL = 0.6


def caveat(agreed: Winners, by_the_rules: Winners, finished: bool) -> Message | None:
    if agreed is None or agreed == by_the_rules:
        return None
    if by_the_rules is None:
        return None if finished else say("caveat.stopped")
    seats = tuple(sorted(by_the_rules))
    return say("caveat.overruled", seats=seats) if seats else say("caveat.nobody")


def headline(review: Review, replay: Replay) -> Message:
    if review.winners is None:
        return _undecided(replay) if review.finished else say("headline.open", count=review.moves)
    winners = review.winners
    losers = tuple(seat for seat in range(replay.seat_count) if seat not in winners)
    is_cooperative = replay.engine.is_cooperative(replay.state)
    if not winners:
        return _nobody_won(review) if is_cooperative else say("headline.drawn")
    if not losers:
        return _everyone_won(review) if is_cooperative else say("headline.shared")
    if len(losers) == 1 < len(winners) and replay.engine.scoring(replay.state) == "one_loser":
        return _one_lost(review, losers[0])
    if low := review.comeback:
        seats = tuple(seat for seat in winners if _line(review, seat) == _line(review, low.seat))
        code = "headline.comeback" if seats == winners else "headline.shared-comeback"
        return say(code, seats=seats, chance=percent(low.chance), count=len(seats))
    if len(winners) == 1 and (told := _how_it_was_won(review, winners[0], losers)):
        return told
    return _by_how_much(replay, winners, losers)


def _undecided(replay: Replay) -> Message:
    """A solo play, say, may have nothing but a score."""
    scores = set(replay.outcome.scores or ()) if replay.outcome else set()
    if len(scores) == 1 and (score := scores.pop()) is not None and not score % 1:
        return say("headline.scored", count=int(score))
    return say("headline.undecided")


def _line(review: Review, seat: int) -> list[float]:
    """While it was open. Chances explain no result that the moves do not lead to."""
    rows = () if review.caveat else (review.chances or ())[:-1]
    return [row[seat] for row in rows if row]


def _nobody_won(review: Review) -> Message:
    line = _line(review, 0)
    if line and max(line) >= max(CLOSE_CALL, line[0] + 0.1):
        return say("headline.beaten-from", chance=percent(max(line)))
    return say("headline.beaten")


def _everyone_won(review: Review) -> Message:
    if low := review.comeback:
        return say("headline.together-from", chance=percent(low.chance))
    return say("headline.together")


def _one_lost(review: Review, loser: int) -> Message:
    line = _line(review, loser)
    if line and max(line) >= (1 + line[0]) / 2:
        return say("headline.lost-from", seat=loser, chance=percent(max(line)))
    return say("headline.lost", seat=loser)


def _how_it_was_won(review: Review, winner: int, losers: tuple[int, ...]) -> Message | None:
    if not (line := _line(review, winner)):
        return None
    rival = max(losers, key=lambda seat: max(_line(review, seat)))
    theirs = _line(review, rival)
    if max(theirs) >= max(CLOSE_CALL, theirs[0] + 0.15):
        return say("headline.overtook", seat=winner, rival=rival, chance=percent(max(theirs)))
    others = [_line(review, seat) for seat in losers]
    half = range(len(line) // 2, len(line))
    is_whole = review.chances and all(review.chances)  # a sheet's may begin late
    if is_whole and len(half) > 1 and all(line[at] > each[at] for each in others for at in half):
        return say("headline.in-front", seat=winner)
    return None


def _by_how_much(replay: Replay, winners: tuple[int, ...], losers: tuple[int, ...]) -> Message:
    """The margin is given only where the scores themselves name these winners."""
    outcome, won = replay.outcome, say("headline.won", seats=winners, count=len(winners))
    if not outcome or not outcome.scores or outcome.winners != winners or outcome.teams:
        return won
    sign = {"highest": 1, "lowest": -1}.get(replay.engine.scoring(replay.state), 0)
    scores = [sign * score for score in outcome.scores if score is not None]
    if len(winners) > 1 or len(scores) < replay.seat_count:
        return won
    margin = scores[winners[0]] - max(scores[seat] for seat in losers)
    if margin <= 0 or margin % 1:
        return won
    return say("headline.won-by", seat=winners[0], count=int(margin))
