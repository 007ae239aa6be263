"""Wizard: one more card each round, until the whole deck is dealt."""

from collections.abc import Iterable
from typing import Literal

from games.engines.bidding.engine import BiddingGame
from games.engines.bidding.model import Line, Rulebook, State
from games.engines.bidding.phrases import PHRASES, TERMS
from games.engines.contract import Options
from games.engines.messages import Message, say
from games.engines.messages import gettext_noop as _

DECK = 60


class WizardOptions(Options, frozen=True):
    even_bids: Literal["allowed", "never", "not-by-leader"] = "allowed"


class WizardRulebook(Rulebook, frozen=True, kw_only=True):
    def points(self, cards: int, line: Line) -> int:
        return 20 + 10 * (line.took or 0) if line.is_exact else -10 * abs(line.over)


class Wizard(BiddingGame[WizardOptions]):
    slug = "wizard"
    revision = 1
    seat_counts = range(3, 7)
    options_type = WizardOptions
    terms = TERMS
    phrases = PHRASES | {
        "set-up.deck": _("Shuffle all 60 cards for every round, and turn one up for trumps."),
    }

    def rulebook(self, players: int, options: WizardOptions) -> Rulebook:
        deals = tuple(range(1, DECK // players + 1))
        return WizardRulebook(deals=deals, even_bids=options.even_bids)

    def set_up(self, state: State) -> Iterable[Message]:
        return say("set-up.deck"), *super().set_up(state)


ENGINE = Wizard()
