"""One line for each move, with the sums that the banker has done."""

from games.engines.contract import Step
from games.engines.messages import Message, elaborate, say
from games.engines.planet_steam import moves as m
from games.engines.planet_steam.costs import CERTIFICATES, CONVERTS_TO, changes, zone_price
from games.engines.planet_steam.moves import RESOURCES, Holding, SteamMove
from games.engines.planet_steam.state import STARTING, TALLIED, State
from games.engines.planet_steam.wealth import net_worths


def comment(step: Step[State, SteamMove]) -> Message:
    move = step.move
    match move:
        case m.Start(credits):
            return elaborate(
                say("said.start", count=credits), _counts("said.holds", move, STARTING)
            )
        case m.Market(resource, price, supply):
            return say("said.market", resource=resource, price=price, supply=supply)
        case m.TankMarket(tanks):
            return say("said.tank-market", count=tanks)
        case m.Hire(seat, specialists, bid, bonus):
            code = "said.hire" if step.before.players[seat]["credits"] else "said.hire-broke"
            if bonus is None:
                return say(f"{code}-no-bonus", seat=seat, specialists=specialists, bid=bid)
            return say(code, seat=seat, specialists=specialists, bid=bid, bonus=bonus)
        case m.Airship(seat, row):
            return say("said.airship", seat=seat, row=row)
        case m.Engineer():
            return say(f"said.engineer-{move.takes}", seat=move.seat)
        case m.BankAgent():
            return say("said.bank-agent", seat=move.seat, takes=move.takes)
        case m.ZoneAuction():
            if move.seat is None:
                return say("said.no-bids")
            paid = zone_price(step.before, move.seat, move.bid)
            code = "said.zone" if paid == move.bid else "said.half-price-zone"
            return say(code, seat=move.seat, bid=move.bid, paid=paid)
        case m.Claim(seat, result):
            return say(f"said.claim-{result}", seat=seat)
        case m.Build(seat, "local-tank", price):
            return say("said.local-tank", seat=seat, price=price)
        case m.Build(seat, item) if item in CONVERTS_TO:
            return say("said.convert", seat=seat, old=move.converts, new=CONVERTS_TO[item])
        case m.Build(seat, item) if item in CERTIFICATES:
            return elaborate(say(f"said.{item}", seat=seat), say("said.with-the-tanks"))
        case m.Build(seat, item):
            return say(f"said.{item}", seat=seat)
        case m.Done(seat):
            return say("said.done", seat=seat)
        case m.TakeWater(seat):
            return say("said.take-water", seat=seat)
        case m.Produce(seat, fuel):
            made = {str(r): getattr(move, r) for r in RESOURCES}
            return say("said.produce", seat=seat, fuel=fuel, **made)
        case m.Buy() | m.Sell():
            return say(
                "said.buy" if isinstance(move, m.Buy) else "said.sell",
                seat=move.seat,
                amount=move.amount,
                resource=move.resource,
                total=abs(changes(step.before, move)["credits"]),
                price=move.new_price,
            )
        case m.Pass(seat, resource, price):
            return say("said.pass", seat=seat, resource=resource, price=price)
        case m.RestPass(resource, price):
            if step.before.traded != resource:
                return say("said.all-pass", resource=resource, price=price)
            return say("said.rest-pass", seats=step.before.waiting, resource=resource, price=price)
        case m.Certificate(seat, action) if step.after.tanks_on_sale is not None and (
            step.after.round > step.before.round
        ):
            return say(
                "said.round-ends",
                seat=seat,
                action=action,
                round=step.before.round,
                count=step.after.tanks_on_sale - (step.before.tanks_on_sale or 0),
            )
        case m.Certificate(seat, action):
            return say("said.no-certificate" if action == "pass" else f"said.{action}", seat=seat)
        case m.Prices():
            return say("said.prices", **{str(r): getattr(move, r) for r in RESOURCES})
        case m.Tally(seat):
            worth = net_worths(step.after)[seat]
            said = say("said.tally", seat=seat, round=step.before.round, worth=worth)
            return elaborate(said, _counts("said.counted", move, TALLIED))
        case m.Adjust(seat, holding, count):
            return say("said.adjust", seat=seat, holding=holding, number=count)
        case m.ResumeAt():
            code = "said.to-the-end" if move.stage == "prices" else "said.resume-at"
            return say(code, seat=move.seat, round=move.round, stage=f"stage-{move.stage}")


def _counts(code: str, move: m.Start | m.Tally, holdings: tuple[Holding, ...]) -> Message:
    return say(code, **{str(holding): getattr(move, holding) for holding in holdings})
