"""Put a review into the reader's language, with the players' names."""

from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext
from msgspec import Struct

from games.display.wording import Worded, Wording
from games.engines.messages import Message, Parameter, Passage, Phrase, elaborate, say
from games.engines.reviewing import Decision, Lies, Unit, percent, reviewer_of
from games.review.parts import BySeat, Low, Review, TurningPoint
from games.review.phrases import PHRASES


class WordedAward(Struct, frozen=True):
    code: str
    params: dict[str, Parameter]
    text: str
    seats: tuple[int, ...]
    move: int | None


class WordedTurn(Struct, frozen=True):
    move: int
    seat: int
    before: float
    after: float
    what: str
    """What happened."""
    text: str
    """What it did to the chances."""


class WordedMoment(Struct, frozen=True):
    code: str
    params: dict[str, Parameter]
    text: str
    seats: tuple[int, ...]
    move: int


class WordedDecision(Struct, frozen=True, kw_only=True):
    move: int
    seat: int
    cost: float
    unit: Unit
    noise: float
    """The standard error of the cost; 0 where it is exact."""
    mistake: bool
    """The cost is large enough to matter, and well beyond the noise."""
    kind: Worded | None
    """Of a mistake."""
    chosen: Worded
    best: Worded
    text: str


class WordedReview(Struct, frozen=True, kw_only=True):
    """Moves are numbered from 1. Positions run from 0, before any move."""

    finished: bool
    winners: tuple[int, ...]
    headline: Worded
    summary: str | None
    """How the result came about, in a game that can tell. The page opens with it."""
    awards: list[WordedAward]
    chances: tuple[BySeat | None, ...] | None
    """For each position, each seat's chance of being among the winners."""
    expected_scores: tuple[BySeat | None, ...] | None
    stages: dict[int, str]
    turning_points: list[WordedTurn]
    comeback: Low | None
    key_moments: list[WordedMoment]
    decisions: list[WordedDecision]
    unit: Unit
    luck: tuple[float | None, ...] | None
    """Null for a seat that logged too little."""
    lies: tuple[Lies, ...]
    gaps: list[Worded]
    """What more could have been told, had more been logged."""
    assumes: str | None
    advice: str | None
    """What the best choices aim at, where that is not simply to win."""


class ReviewWording(Wording):
    """It knows the reviewer's phrases too."""

    @classmethod
    def like(cls, words: Wording) -> "ReviewWording":
        return cls(words.engine, words.names, words.own_term)

    def review(self, review: Review) -> WordedReview:
        phrases, summary = reviewer_of(self.engine).phrases, Passage("", sentences=review.summary)
        has_model = review.chances and "assumes" in phrases
        return WordedReview(
            finished=review.finished,
            winners=review.winners or (),
            headline=self(elaborate(review.headline, review.caveat)),
            summary=self.text(summary) if review.summary else None,
            awards=[WordedAward(*self._parts(a.text), a.seats, a.move) for a in review.awards],
            chances=review.chances,
            expected_scores=review.expected_scores,
            stages={after: self.text(name) for after, name in review.stages.items()},
            turning_points=[self._turn(each, review) for each in review.turning_points],
            comeback=review.comeback,
            key_moments=[
                WordedMoment(*self._parts(m.text), m.seats, m.move) for m in review.key_moments
            ],
            decisions=[self._decision(each, review) for each in review.decisions],
            unit=review.unit,
            luck=review.luck,
            lies=review.lies,
            gaps=[self(each) for each in review.gaps],
            assumes=self.text(say("assumes")) if has_model else None,
            advice=self.text(say("advice")) if review.decisions and "advice" in phrases else None,
        )

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "seat" and isinstance(value, tuple):  # it is read aloud
            return str(get_text_list([self.names[seat] for seat in value], gettext("and")))
        if format_spec == "insight":
            return gettext(next(each.title for each in self.engine.insights if each.key == value))
        return super().format_field(value, format_spec)

    def _phrase(self, code: str) -> Phrase:
        own = reviewer_of(self.engine).phrases
        return own.get(code) or PHRASES.get(code) or super()._phrase(code)

    def _parts(self, message: Message) -> tuple[str, dict[str, Parameter], str]:
        return message.code, message.params, self.text(message)

    def _turn(self, turn: TurningPoint, review: Review) -> WordedTurn:
        rows = filter(None, review.chances or ())
        code = "turn.together" if all(len(set(row)) == 1 for row in rows) else "turn"
        before, after = percent(turn.before), percent(turn.after)
        if turn.side:
            text = say("turn.side", side=turn.side, before=before, after=after)
        else:
            text = say(code, seat=turn.seat, before=before, after=after)
        what = self.text(Passage("", sentences=turn.what))
        return WordedTurn(turn.move, turn.seat, turn.before, turn.after, what, self.text(text))

    def _decision(self, decision: Decision, review: Review) -> WordedDecision:
        chosen, best, unit = self(decision.chosen), self(decision.best), review.unit
        is_mistake = review.is_mistake(decision)
        count = round(decision.cost * (100 if unit == "chance" else 1))
        code = f"cost.{unit}" if is_mistake else "cost.none"
        return WordedDecision(
            move=decision.move,
            seat=decision.seat,
            cost=decision.cost,
            unit=unit,
            noise=decision.noise,
            mistake=is_mistake,
            kind=self(say(decision.kind)) if is_mistake else None,
            chosen=chosen,
            best=best,
            text=self.text(say(code, chosen=chosen.text, best=best.text, count=count)),
        )
