from collections.abc import Iterator
from functools import lru_cache

from games.engines.messages import Message, Parameter, say
from games.engines.reviewing import Award, Played, Position, Prospects, Reviewer
from games.engines.sheet.model import SheetMove, State
from games.engines.sheet.review import dice_awards, part_awards, race_awards, total_awards
from games.engines.sheet.review.card import Card
from games.engines.sheet.review.outlook import outlook
from games.engines.sheet.review.phrases import PHRASES
from games.engines.sheet.review.play_outs import Forecast, forecast
from games.engines.sheet.review.retelling import retell
from games.engines.sheet.review.rounds import Page, complete_page, whole_page
from games.engines.standouts import varied, without_fillers

FILLERS = ("award.ahead", "award.top", "award.total")


class SheetReviewer(Reviewer[State, SheetMove]):
    phrases = PHRASES
    precedents = 20

    retell = staticmethod(retell)

    def prospects(self, position: Position[State, SheetMove]) -> Prospects | None:
        state = position.state
        if not _is_a_race(state) or state.finish:
            return None
        page = complete_page(state)
        found = _forecast(page, tuple(map(whole_page, position.precedents)))
        if isinstance(found, Message):
            return None
        before = complete_page(position.steps[-1].before) if position.steps else page
        chances, scores = state.by_seat(found.chances), state.by_seat(found.totals)
        return Prospects(chances, scores, _stage(before, page))

    def awards(self, play: Played[State, SheetMove]) -> list[Award]:
        card, kinds = Card(play), (total_awards, part_awards, race_awards, dice_awards)
        offered = (award for kind in kinds for award in kind.awards(card))
        return without_fillers(varied(offered, _subjects), *FILLERS)

    def gaps(self, play: Played[State, SheetMove]) -> Iterator[Message]:
        state = play.state
        if not (state.written or state.rolls):
            yield say("gap.empty")
        elif _is_a_race(state):
            earlier = tuple(map(whole_page, play.precedents))
            last = next((step.after for step in play.steps[::-1] if not step.after.finish), state)
            if isinstance(lack := _forecast(complete_page(last), earlier), Message):
                yield lack
            elif not any(play.chances[:1]):
                yield say("gap.late")


def _subjects(award: Award) -> list[tuple[str, Parameter]]:
    """Its row or its round. A comeback is about all the rounds after the one that it names."""
    names = (
        ("row",) if award.text.code in ("award.comeback", "award.fightback") else ("row", "round")
    )
    return [(name, value) for name, value in award.text.params.items() if name in names]


def _is_a_race(state: State) -> bool:
    return state.sheet.has_rounds and state.sheet.scoring != "no_points" and len(state.sides) > 1


@lru_cache(maxsize=64)
def _forecast(page: Page, earlier: tuple[Page, ...]) -> Forecast | Message:
    """Or why there is none. It is asked after every entry, and changes once in a round."""
    known = outlook(page, earlier)
    return known if isinstance(known, Message) else forecast(known) or say("gap.far-target")


def _stage(before: Page, now: Page) -> Message | None:
    if now.rounds > before.rounds:
        return say("stage.round", round=now.rounds)
    return None if now == before else say("stage.corrected")
