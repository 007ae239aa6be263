"""The stored format: the game's nouns and its moves."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from games.engines.contract import Move, Seat

Resource = Literal["quartz", "ore", "water", "energy"]
Specialist = Literal["lady-steam", "venturer", "airship-captain", "engineer", "bank-agent"]
CertificateAction = Literal["licence", "quarters", "sell-licence", "pass"]
Item = Literal[
    "local-tank",
    "imported-tank",
    "energy-converter",
    "ore-converter",
    "quartz-converter",
    "supercharger",
    "carrier",
    "licence",
    "quarters",
]
Holding = Literal[
    "credits",
    "quartz",
    "ore",
    "water",
    "energy",
    "zones",
    "tanks",
    "superchargers",
    "quarters",
    "licences",
    "carriers",
    "quartz-converters",
    "ore-converters",
    "energy-converters",
]
Stage = Literal[
    "start",
    "hire",
    "airship",
    "engineer",
    "bank-agent",
    "zone-auction",
    "claim",
    "build",
    "produce",
    "trade-quartz",
    "trade-ore",
    "trade-water",
    "trade-energy",
    "certificate",
    "prices",
    "tally",
]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
"""In the order in which they are traded."""
SPECIALISTS: tuple[Specialist, ...] = get_args(Specialist)
"""In the order of their numbers."""
ITEMS: tuple[Item, ...] = get_args(Item)
HOLDINGS: tuple[Holding, ...] = get_args(Holding)

MOST_CREDITS, MOST_PRICE, MOST_PIECES, AIRSHIP_ROWS = 9999, 999, 99, 7
Credits = Annotated[int, Meta(ge=0, le=MOST_CREDITS)]
Price = Annotated[int, Meta(ge=1, le=MOST_PRICE)]
Count = Annotated[int, Meta(ge=0, le=MOST_PIECES)]
Lot = Annotated[int, Meta(ge=1, le=MOST_PIECES)]
Round = Annotated[int, Meta(ge=1, le=12)]


class Start(Move, frozen=True, tag="start"):
    """What each player begins with."""

    seat_fields: ClassVar = ()
    credits: Credits
    quartz: Count
    ore: Count
    water: Count
    energy: Count
    zones: Count
    tanks: Count


class Market(Move, frozen=True, tag="market"):
    """One resource's markers, read off the board at any time."""

    seat_fields: ClassVar = ()
    resource: Resource
    price: Price
    supply: Count


class TankMarket(Move, frozen=True, tag="tank-market"):
    seat_fields: ClassVar = ()
    tanks: Count


class Hire(Move, frozen=True, tag="hire"):
    """The winning bid for one card, which may carry two specialists."""

    seat: Seat
    specialists: Annotated[tuple[Specialist, ...], Meta(min_length=1, max_length=2)]
    bid: Credits
    bonus: Resource | None = None
    """None if the bonus box was empty, or the buyer's carrier had no room."""


class Airship(Move, frozen=True, tag="airship"):
    seat: Seat
    row: Annotated[int, Meta(ge=1, le=AIRSHIP_ROWS)]


class Engineer(Move, frozen=True, tag="engineer"):
    seat: Seat
    takes: Literal["licence", "credits"]


class BankAgent(Move, frozen=True, tag="bank-agent"):
    seat: Seat
    takes: Literal["carrier", "quartz", "ore", "water", "energy"]


class ZoneAuction(Move, frozen=True, tag="zone-auction"):
    """The whole bid, even the Venturer's. There is no seat if nobody bid."""

    seat: Seat | None = None
    bid: Credits = 0


class Claim(Move, frozen=True, tag="claim"):
    seat: Seat
    result: Literal["chosen-zone", "nearest-zone", "credits", "by-licence"]


# The water that it costs to act is taken with a player's first `build` or `done`. That saves a
# move, and stays right when the first purchase is corrected away.
class Build(Move, frozen=True, tag="build"):
    seat: Seat
    item: Item
    price: Credits = 0
    """Of a local tank, from the track."""
    converts: Resource = "water"
    """What the tank that gets a converter made before."""


class Done(Move, frozen=True, tag="done"):
    seat: Seat


class TakeWater(Move, frozen=True, tag="take-water"):
    seat: Seat


class Produce(Move, frozen=True, tag="produce"):
    """What a player's carriers take in, and the energy burnt as `fuel` to make it."""

    seat: Seat
    fuel: Count = 0
    quartz: Count = 0
    ore: Count = 0
    water: Count = 0
    energy: Count = 0


class Trade(Move, frozen=True):
    """A turn at the market, and the price that it leaves for the next player."""

    seat: Seat
    resource: Resource
    new_price: Price


class Buy(Trade, frozen=True, tag="buy"):
    amount: Lot


class Sell(Trade, frozen=True, tag="sell"):
    amount: Lot


class Pass(Trade, frozen=True, tag="pass"):
    pass


class RestPass(Move, frozen=True, tag="rest-pass"):
    """Everyone who has yet to trade this resource passes, and leaves it at this price."""

    seat_fields: ClassVar = ()
    resource: Resource
    new_price: Price


class Certificate(Move, frozen=True, tag="certificate"):
    seat: Seat
    action: CertificateAction


class Prices(Move, frozen=True, tag="prices"):
    """The prices at the end of a round whose actions were not all logged."""

    seat_fields: ClassVar = ()
    quartz: Price
    ore: Price
    water: Price
    energy: Price


class Tally(Move, frozen=True, tag="tally"):
    """Everything of value that a player has at the end of such a round."""

    seat: Seat
    credits: Credits
    quartz: Count
    ore: Count
    water: Count
    energy: Count
    zones: Count
    tanks: Count
    superchargers: Count
    quarters: Count


class Adjust(Move, frozen=True, tag="adjust"):
    seat: Seat
    holding: Holding
    count: Credits


class ResumeAt(Move, frozen=True, tag="resume"):
    """Some moves were missed. Whose turn it is does not say enough, so it names the stage too."""

    seat: Seat
    round: Round
    stage: Stage


SteamMove = (
    Start
    | Market
    | TankMarket
    | Hire
    | Airship
    | Engineer
    | BankAgent
    | ZoneAuction
    | Claim
    | Build
    | Done
    | TakeWater
    | Produce
    | Buy
    | Sell
    | Pass
    | Certificate
    | Prices
    | Tally
    | Adjust
    | ResumeAt
    | RestPass
)
