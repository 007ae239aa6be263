"""Oh Hell: an ordinary pack, and rounds and points by the table's own rules."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from games.engines.bidding.engine import BiddingGame
from games.engines.bidding.model import MOST_CARDS, Line, Rulebook, State
from games.engines.bidding.phrases import PHRASES, TERMS
from games.engines.contract import Options
from games.engines.messages import Message, say
from games.engines.messages import gettext_noop as _

PACK, USUAL_MOST = 52, 10
Miss = Literal["nothing", "tricks-taken", "tricks-off"]


class OhHellOptions(Options, frozen=True):
    rounds: Literal["down", "down-up", "up", "up-down"] = "down-up"
    most_cards: Annotated[int, Meta(ge=1, le=MOST_CARDS)] | None = None
    exact_points: Annotated[int, Meta(ge=0, le=50)] = 10
    trick_points: Annotated[int, Meta(ge=0, le=10)] = 1
    miss: Miss = "tricks-taken"
    even_bids: Literal["allowed", "never", "with-one-card"] = "never"


class HouseRules(Rulebook, frozen=True, kw_only=True):
    exact_points: int
    trick_points: int
    miss: Miss

    def points(self, cards: int, line: Line) -> int:
        took = line.took or 0
        if line.is_exact:
            return self.exact_points + self.trick_points * took
        return {"nothing": 0, "tricks-taken": took, "tricks-off": -abs(line.over)}[self.miss]


class OhHell(BiddingGame[OhHellOptions]):
    slug = "oh-hell"
    revision = 1
    seat_counts = range(3, 8)
    options_type = OhHellOptions
    terms = TERMS | {
        "down": _("Down to one card: 10, 9 … 1"),
        "down-up": _("Down, then up again: 10 … 1 … 10"),
        "up": _("Up from one card: 1, 2 … 10"),
        "up-down": _("Up, then down again: 1 … 10 … 1"),
        "nothing": _("No points at all"),
        "tricks-taken": _("1 point for each trick taken"),
        "tricks-off": _("Minus 1 for each trick over or under"),
    }
    phrases = PHRASES | {
        "option.rounds": _("How the hands change from round to round"),
        "option.most_cards": _(
            "Cards in the largest hand (if blank: 10, or 8 for six players and 7 for seven)"
        ),
        "option.exact_points": _("Points for making your bid exactly"),
        "option.trick_points": _("And on top, for each trick of that bid"),
        "option.miss": _("A missed bid scores"),
        "set-up.pack": _("Take a pack of 52 cards. After each deal, turn one up for trumps."),
        "set-up.packs": _("One pack of 52 cards is too few for the largest hand, so add more."),
        "set-up.points": _(
            "An exact bid scores {exact}, and {trick} for each trick. A miss: {miss:term}."
        ),
    }

    def rulebook(self, players: int, options: OhHellOptions) -> Rulebook:
        most = options.most_cards or min(USUAL_MOST, (PACK - 1) // players)
        up = tuple(range(1, most + 1))
        down = up[::-1]
        deals = {"up": up, "down": down, "up-down": up + down[1:], "down-up": down + up[1:]}
        return HouseRules(
            deals=deals[options.rounds],
            even_bids=options.even_bids,
            exact_points=options.exact_points,
            trick_points=options.trick_points,
            miss=options.miss,
        )

    def set_up(self, state: State) -> Iterable[Message]:
        house = state.rulebook
        assert isinstance(house, HouseRules)
        yield say("set-up.pack" if max(house.deals) * len(state.order) <= PACK else "set-up.packs")
        yield from super().set_up(state)
        exact, trick = house.exact_points, house.trick_points
        yield say("set-up.points", exact=exact, trick=trick, miss=house.miss)


ENGINE = OhHell()
