"""The usual pad: only what the player whose turn it is can afford."""

from collections.abc import Iterator
from functools import cache

from games.engines.contract import plain
from games.engines.messages import say
from games.engines.planet_steam import moves as m
from games.engines.planet_steam import production, questions, trade_pad
from games.engines.planet_steam.costs import CERTIFICATES, CONVERTS_TO, PURCHASES, bidding_purse
from games.engines.planet_steam.moves import ITEMS, RESOURCES, SPECIALISTS, Resource, SteamMove
from games.engines.planet_steam.questions import how_many, keypad, named
from games.engines.planet_steam.rules import MOST_PLAYERS_WITH_DOUBLE_CARDS, is_legal
from games.engines.planet_steam.state import State
from games.engines.prompts import Choice, Question, seat_choice


def prompt(state: State) -> Question:
    for resource in RESOURCES:
        if state.unread == resource:
            return questions.market(state, resource)
    if state.unread:
        return questions.tank_market(state)
    seat = state.turn
    match state.stage:
        case "start":
            return questions.start(state)
        case "hire":
            return _hire(state)
        case "airship":
            sets = {"type": "airship", "seat": seat}
            return questions.airship_row(say("ask.airship", seat=seat), sets)
        case "zone-auction":
            return _zone_auction(state)
        case "build":
            return Question(say("ask.build", seat=seat), tuple(_purchases(state)), columns=4)
        case "produce":
            return _produce(state)
        case "prices":
            return questions.prices(state)
        case "tally":
            return questions.tally(state, seat)
    if state.traded:
        return trade_pad.prompt(state, state.traded)
    legal = (
        named(term, plain(move))
        for term, move in one_tap_moves(state.stage, seat).items()
        if is_legal(state, move)
    )
    columns = 3 if state.stage == "bank-agent" else 2
    return Question(say(f"ask.{state.stage}", seat=seat), tuple(legal), columns)


def one_tap_moves(stage: m.Stage, seat: int) -> dict[str, SteamMove]:
    """By the term on their buttons."""
    match stage:
        case "engineer":
            return {
                "licence": m.Engineer(seat, "licence"),
                "fifteen-credits": m.Engineer(seat, "credits"),
            }
        case "bank-agent":
            resources: dict[str, SteamMove] = {r: m.BankAgent(seat, r) for r in RESOURCES}
            return {"carrier": m.BankAgent(seat, "carrier"), **resources}
        case "claim":
            return {
                "chosen-zone": m.Claim(seat, "chosen-zone"),
                "nearest-zone": m.Claim(seat, "nearest-zone"),
                "no-zone": m.Claim(seat, "credits"),
                "by-licence": m.Claim(seat, "by-licence"),
            }
    return {action: m.Certificate(seat, action) for action in CERTIFICATES}


def _hire(state: State) -> Question:
    # Double cards recorded against the rules can leave nobody free.
    free = [name for name in SPECIALISTS if state.employer(name) is None] or list(SPECIALISTS)
    bidders = (
        seat_choice(seat, {"seat": seat}, questions.bid(bidding_purse(state.players[seat])))
        for seat in state.waiting
    )
    winner = Question(say("ask.winner"), tuple(bidders), columns=3)
    rest = winner, questions.bonus(state.bonus_box)

    def partner(first: m.Specialist) -> tuple[Question, ...]:
        if len(state.order) > MOST_PLAYERS_WITH_DOUBLE_CARDS:
            return ()
        others = (questions.specialist(name, {}) for name in free if name != first)
        return (Question(say("ask.partner"), (Choice(say("choice.alone")), *others), columns=3),)

    cards = (questions.specialist(n, {"type": "hire"}, *partner(n), *rest) for n in free)
    return Question(say("ask.hire"), tuple(cards), columns=3)


def _zone_auction(state: State) -> Question:
    def most(seat: int) -> int:
        return state.players[seat]["credits"] * (2 if state.employer("venturer") == seat else 1)

    sets = {"type": "zone-auction"}
    bidders = (
        seat_choice(seat, {**sets, "seat": seat}, questions.bid(most(seat)))
        for seat in state.order
        if most(seat)
    )
    nobody = Choice(say("choice.nobody"), sets)
    return Question(say("ask.zone-auction"), (*bidders, nobody), columns=3)


def _purchases(state: State) -> Iterator[Choice]:
    seat, player = state.turn, state.players[state.turn]
    for item in ITEMS:
        sources = [r for r in RESOURCES if r != CONVERTS_TO.get(item)]
        sources = [r for r in sources if is_legal(state, m.Build(seat, item, converts=r))]
        if not sources:
            continue
        then: tuple[Question, ...] = ()
        if item in CONVERTS_TO:
            tanks = tuple(named(r, {"converts": r}) for r in sources)
            then = (Question(say("ask.converts"), tanks, columns=3),)
        elif item == "local-tank":
            known = state.recall("tank-price", state.tanks_on_sale)
            most = min(player["credits"], m.MOST_CREDITS)
            then = (keypad(say("ask.tank-price"), "price", 0, most, known),)
        cost = [{"icon": h, "count": -n} for h, n in PURCHASES[item].items() if n < 0]
        sets = {"type": "build", "seat": seat, "item": item}
        yield Choice(
            say("term", term=item), sets, then, {"cost": cost, "priced": item == "local-tank"}
        )
    if not player.paid_to_act:
        yield named("take-water", plain(m.TakeWater(seat)))
    if is_legal(state, m.Done(seat)):
        yield named("done" if player.paid_to_act else "only-pay", plain(m.Done(seat)))


def _produce(state: State) -> Question:
    seat, player = state.turn, state.players[state.turn]

    @cache
    def kept(resource: Resource, most: int) -> Question:
        return how_many(say("ask.yield", seat=seat, resource=resource), resource, 0, most)

    def made(resource: Resource, fuel: int = 0) -> Question:
        return kept(resource, production.most_yield(state, seat, resource, fuel))

    def mined(fuel: int) -> tuple[Question, ...]:
        def ore(quartz: int) -> tuple[Question, ...]:
            return (made("ore", production.fuel_for_ore(state, seat, fuel, quartz)),)

        most = production.most_yield(state, seat, "quartz", fuel)
        return (how_many(say("ask.yield", seat=seat, resource="quartz"), "quartz", 0, most, ore),)

    most_fuel = min(production.most_fuel(state, seat), player["energy"])
    burnt = how_many(say("ask.fuel", seat=seat), "fuel", 0, most_fuel, mined)
    sets, asked = {"type": "produce", "seat": seat}, (burnt, made("water"), made("energy"))
    choices = [Choice(say("choice.count"), sets, asked), Choice(say("choice.nothing"), sets)]
    last = player.last_production
    if last and last != m.Produce(seat) and is_legal(state, last):
        got = [{"icon": r, "count": getattr(last, r)} for r in RESOURCES if getattr(last, r)]
        choices.append(
            Choice(say("choice.as-before", fuel=last.fuel), plain(last), (), {"cost": got})
        )
    return Question(say("ask.produce", seat=seat), tuple(choices))
