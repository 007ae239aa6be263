"""The stored format: the pieces' names, the options and the moves."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Resume, Seat

Marker = Literal["worker-1", "worker-2", "worker-3", "worker-4", "ship", "museum"]
Pile = Literal["type-1", "type-2", "type-3", "type-4", "type-5", "income-track"]
"""Where an exhibition token is taken from."""
Huts = Literal["huts-1", "huts-2", "huts-3", "huts-4"]
Figure = Literal["money", "prestige", "tokens", "bonus"]
EarlyEnding = Literal["last-token", "two-types", "last-card"]
ExtraKind = Literal["special-artifact", "city", "sponsor"]

MARKERS: tuple[Marker, ...] = get_args(Marker)
PILES: tuple[Pile, ...] = get_args(Pile)
HUTS: tuple[Huts, ...] = get_args(Huts)
FIGURES: tuple[Figure, ...] = get_args(Figure)
EARLY_ENDINGS: tuple[EarlyEnding, ...] = get_args(EarlyEnding)
SITES = (1, 2, 3, 4)

MOST_PRINTED = 99
MOST_TOTAL = 999
MOST_INCOME_TOKENS = 30
Site = Annotated[int, Meta(ge=1, le=4)]
Printed = Annotated[int, Meta(ge=0, le=MOST_PRINTED)]
Change = Annotated[int, Meta(ge=-MOST_PRINTED, le=MOST_PRINTED)]
Total = Annotated[int, Meta(ge=0, le=MOST_TOTAL)]


class Token(Struct, frozen=True, forbid_unknown_fields=True):
    pile: Pile
    prestige: Printed
    bonus: Printed


class ArtifactOptions(Options, frozen=True):
    by_year: bool = False
    artifacts_and_cities: bool = False
    sponsors: bool = False
    starting_money: Printed | None = None
    income_tokens: Annotated[int, Meta(ge=1, le=MOST_INCOME_TOKENS)] | None = None
    years: Annotated[int, Meta(ge=2, le=12)] = 8
    track_spaces: Annotated[int, Meta(ge=3, le=9)] = 5
    track_markers: Annotated[int, Meta(ge=3, le=9)] = 5
    known_incomes: tuple[Printed | None, ...] = ()
    """The basic income with none, one, two… of the income track's tokens gone."""
    known_tokens: tuple[Token, ...] = ()


class StartingMoney(Move, frozen=True, tag="starting-money"):
    seat_fields: ClassVar = ()
    money: Printed


class Hut(Move, frozen=True, tag="hut"):
    """One of the two free huts of the set-up, which comes with that site's worker."""

    seat: Seat
    site: Site


class Take(Move, frozen=True, tag="take"):
    """One marker from the board: at the set-up, after passing, or to refill."""

    seat: Seat
    marker: Marker


class BothHuts(Move, frozen=True, tag="both-huts"):
    """A player's two free huts at once. It does not say which was placed first."""

    seat: Seat
    sites: tuple[Site, Site]


class FourMarkers(Move, frozen=True, tag="four-markers"):
    """The markers that a player chooses at the set-up, at once."""

    seat: Seat
    markers: tuple[Marker, Marker, Marker, Marker]


class Swap(Move, frozen=True, tag="swap"):
    seat: Seat
    gives: Marker
    takes: Marker


class Income(Move, frozen=True, tag="income"):
    """Everyone is paid the income track's number, and their own tokens' bonuses."""

    seat_fields: ClassVar = ()
    basic: Printed


# The price is left out unless it was unusual, so that correcting a move reprices the later ones.
class Action(Move, frozen=True, kw_only=True, omit_defaults=True):
    seat: Seat
    marker: Marker | None = None
    """Only where it was not the action's own."""
    paid: Printed | None = None
    """Only where it was not the price on the track."""


class Research(Action, frozen=True, kw_only=True, tag="research"):
    site: Site


class Dig(Action, frozen=True, kw_only=True, tag="dig"):
    site: Site


class Ship(Action, frozen=True, kw_only=True, tag="ship"):
    pass


class Buy(Action, frozen=True, kw_only=True, tag="buy"):
    money: Printed


class Sell(Action, frozen=True, kw_only=True, tag="sell"):
    money: Printed


class Exhibit(Action, frozen=True, kw_only=True, tag="exhibit"):
    pile: Pile
    prestige: Printed
    bonus: Printed
    last: bool = False
    """It emptied the income track."""


class Pass(Move, frozen=True, tag="pass"):
    seat: Seat


class Extra(Move, frozen=True, tag="extra"):
    """Something from an expansion, and what it gave. It takes no turn and no marker."""

    seat: Seat
    kind: ExtraKind
    number: Printed
    money: Change
    prestige: Change


class FinalYear(Move, frozen=True, tag="final-year"):
    """The table saw the end triggered, so this year is played out and no other follows."""

    seat_fields: ClassVar = ()
    ending: EarlyEnding


class Tally(Move, frozen=True, tag="tally", omit_defaults=True):
    """A player's totals as a year ends. One that is left out has not changed."""

    seat: Seat
    money: Total
    prestige: Total | None = None
    tokens: Total | None = None
    bonus: Total | None = None


class YearEnd(Move, frozen=True, tag="year-end", omit_defaults=True):
    """Closes a year whose passes were not logged."""

    seat_fields: ClassVar = ("passed_last",)
    passed_last: Seat | None = None
    ending: EarlyEnding | None = None


class Adjust(Move, frozen=True, tag="adjust"):
    seat: Seat
    item: Figure | Marker | Huts
    to: Total


class AdjustBoard(Move, frozen=True, tag="adjust-board"):
    """Sets how many tokens have left a pile, or which round it is, from 1."""

    seat_fields: ClassVar = ()
    item: Pile | Literal["round"]
    to: Printed


AnyAction = Research | Dig | Ship | Buy | Sell | Exhibit
ArtifactMove = (
    StartingMoney | Hut | Take | Swap | Income | AnyAction | Pass | Extra | FinalYear
    | Tally | YearEnd | Adjust | AdjustBoard | Resume | BothHuts | FourMarkers
)  # fmt: skip

ACTION_NAMES: dict[type[Action], str] = {
    Research: "research",
    Dig: "dig",
    Ship: "ship-home",
    Buy: "buy",
    Sell: "sell",
    Exhibit: "exhibit",
}


def worker(site: int) -> Marker:
    return MARKERS[site - 1]


def usual_marker(action: Action) -> Marker:
    if isinstance(action, Dig):
        return worker(action.site)
    return "museum" if isinstance(action, Research | Exhibit) else "ship"


def marker_used(action: Action) -> Marker:
    return action.marker or usual_marker(action)
