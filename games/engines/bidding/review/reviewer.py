"""The reviewer's contract, met from the parts in this folder."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from games.engines.bidding import rules
from games.engines.bidding.model import Alliance, BiddingMove, Bonus, Finish, Round, State
from games.engines.bidding.review import awards
from games.engines.bidding.review.outlook import outlook
from games.engines.bidding.review.phrases import PHRASES
from games.engines.bidding.review.players import whole_play
from games.engines.contract import Step
from games.engines.messages import Message, say
from games.engines.reviewing import Award, KeyMoment, Played, Position, Prospects, Reviewer, Style
from games.engines.standouts import lead_for_good, level_on


class BiddingReviewer(Reviewer[State, BiddingMove]):
    phrases = PHRASES

    def prospects(self, position: Position[State, BiddingMove]) -> Prospects | None:
        if (state := position.state).unsure:
            return None
        stage = _stage(position.steps[-1]) if position.steps else None
        return Prospects(*outlook(state.rulebook, *_known(state)), stage)

    def retell(self, position: Position[State, BiddingMove]) -> Sequence[Message]:
        step, totals = position.steps[-1], rules.totals(position.state)
        ended = awards.just_scored(step.before, step.after)
        if not (round := step.after.rounds[-1] if isinstance(step.move, Finish) else ended):
            return ()
        leaders = level_on(max(totals), totals)
        best = say("told.best", seats=leaders, score=max(totals), count=len(leaders))
        return say("told.round", round=round.number), *_bids(round), best

    def awards(self, play: Played[State, BiddingMove]) -> Iterable[Award]:
        return awards.awards(play)

    def key_moments(self, play: Played[State, BiddingMove]) -> Iterable[KeyMoment]:
        return lead_for_good(awards.laps(play), play.winners)

    def gaps(self, play: Played[State, BiddingMove]) -> Iterable[Message]:
        return [say("gap.missed")] if any(round.missed for round in play.state.rounds) else []

    def play(self, start: State, styles: Sequence[Style], chance: Random) -> Sequence[BiddingMove]:
        return list(whole_play(start, styles, chance))


def _known(state: State) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The totals, and the hands to come. A last round is to come until its bonuses are in."""
    totals, last = rules.totals(state), state.rounds[-1]
    deals = tuple(round.cards for round in state.rounds if not (round.points or round.missed))
    if state.rulebook.has_bonuses and last.points:
        earlier = tuple(total - own for total, own in zip(totals, last.points, strict=True))
        return earlier, (*deals, last.cards)
    return totals, deals


def _stage(step: Step[State, BiddingMove]) -> Message | None:
    if _known(step.before) == _known(step.after):
        return None
    if isinstance(step.move, Bonus | Alliance):
        return say("stage.bonus", round=step.move.round)
    round = awards.just_scored(step.before, step.after)
    return say("stage.round", round=round.number) if round else say("stage.corrected")


def _bids(round: Round) -> Iterator[Message]:
    for seat, points in sorted(enumerate(round.points or ()), key=lambda each: -each[1]):
        line = round.lines[seat]
        code = "told.exact" if line.is_exact else "told.miss"
        yield say(code, seat=seat, bid=line.bid or 0, took=line.took or 0, points=points)


REVIEWER = BiddingReviewer()
