"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Iterable

from games.engines.messages import Message, say
from games.engines.rebellion_1775.moves import BattleResult, CarryOn, RebellionMove
from games.engines.rebellion_1775.odds import odds_before, unknown_dice
from games.engines.rebellion_1775.pieces import NATIVES
from games.engines.rebellion_1775.review.awards import awards
from games.engines.rebellion_1775.review.moments import key_moments
from games.engines.rebellion_1775.review.phrases import PHRASES
from games.engines.rebellion_1775.review.war import Play, battles
from games.engines.rebellion_1775.state import State
from games.engines.reviewing import Reviewer


class RebellionReviewer(Reviewer[State, RebellionMove]):
    phrases = PHRASES

    awards = staticmethod(awards)
    key_moments = staticmethod(key_moments)

    def gaps(self, play: Play) -> Iterable[Message]:
        fought, options = battles(play), play.state.options
        if not fought:
            yield say("gap.battles")
        elif any(step.after.is_brief or isinstance(step.move, CarryOn) for step in play.steps):
            yield say("gap.turns")
        if count := sum(isinstance(play.steps[e.move - 1].move, BattleResult) for e in fought):
            yield say("gap.dice", count=count)
        unknown = [unknown_dice(each.battle, options) for each in fought]
        if names := {"natives" if f in NATIVES else f for forces in unknown for f in forces}:
            yield say("gap.faces", count=sum(map(bool, unknown)), forces=tuple(sorted(names)))
        known = (each.battle for each, forces in zip(fought, unknown, strict=True) if not forces)
        if count := sum(odds_before(battle, options) is None for battle in known):
            yield say("gap.too-large", count=count)
