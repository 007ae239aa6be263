"""Skull King: ten rounds, with bids made all at once and bonuses for what is captured."""

from collections.abc import Iterable

from games.engines.bidding.bonuses import plunder
from games.engines.bidding.engine import BiddingGame
from games.engines.bidding.model import BiddingMove, Line, Rulebook, State
from games.engines.bidding.phrases import PHRASES, TERMS
from games.engines.contract import Options
from games.engines.messages import Message, say
from games.engines.messages import gettext_noop as _

ROUNDS, DECK = 10, 70


class SkullKingOptions(Options, frozen=True):
    rascal: bool = False
    kraken: bool = False


class Classic(Rulebook, frozen=True, kw_only=True):
    def points(self, cards: int, line: Line) -> int:
        if not line.bid:
            return 10 * cards if line.is_exact else -10 * cards
        return 20 * line.bid + plunder(line) if line.is_exact else -10 * abs(line.over)


class Rascal(Rulebook, frozen=True, kw_only=True):
    def points(self, cards: int, line: Line) -> int:
        whole = (15 if line.cannonball else 10) * cards + plunder(line)
        if line.is_exact:
            return whole
        return whole // 2 if abs(line.over) == 1 and not line.cannonball else 0


class SkullKing(BiddingGame[SkullKingOptions]):
    slug = "skull-king"
    revision = 1
    seat_counts = range(2, 9)
    move_type = BiddingMove
    options_type = SkullKingOptions
    terms = TERMS | {
        "first": _("First to play"),
        "coloured-14": _("Green, yellow or purple 14"),
        "black-14": _("Black 14"),
        "mermaid": _("Pirate takes a mermaid"),
        "pirate": _("Skull King takes a pirate"),
        "skull-king": _("Mermaid takes the Skull King"),
    }
    phrases = PHRASES | {
        "option.rascal": _("Rascal scoring: 10 a card for an exact bid, and half if off by one"),
        "option.kraken": _("The kraken is in the deck, so a trick may go to nobody"),
        "set-up.kraken": _("Shuffle the kraken in. Nobody takes the trick that it is played to."),
        "set-up.no-kraken": _("Leave the kraken out, and the blank cards."),
        "set-up.ghost": _("Deal a third hand for the ghost, who takes tricks but does not bid."),
        "set-up.rascal": _("You play with Rascal scoring. To load a cannonball, tap the name."),
    }

    def rulebook(self, players: int, options: SkullKingOptions) -> Rulebook:
        return (Rascal if options.rascal else Classic)(
            deals=tuple(min(cards, DECK // players) for cards in range(1, ROUNDS + 1)),
            bids_at_once=True,
            has_bonuses=True,
            has_cannonballs=options.rascal,
            has_kraken=options.kraken,
            has_ghost=players == 2,
        )

    def set_up(self, state: State) -> Iterable[Message]:
        yield say("set-up.kraken" if state.rulebook.has_kraken else "set-up.no-kraken")
        yield from super().set_up(state)
        if state.rulebook.has_ghost:
            yield say("set-up.ghost")
        if state.rulebook.has_cannonballs:
            yield say("set-up.rascal")


ENGINE = SkullKing()
