"""Any action by anyone, whatever the books say, and the ways to put the books right."""

from games.engines.contract import plain
from games.engines.messages import say
from games.engines.planet_steam import moves as m
from games.engines.planet_steam import questions
from games.engines.planet_steam.costs import CONVERTS_TO
from games.engines.planet_steam.moves import (
    HOLDINGS,
    ITEMS,
    MOST_CREDITS,
    MOST_PIECES,
    RESOURCES,
    SPECIALISTS,
)
from games.engines.planet_steam.pad import one_tap_moves
from games.engines.planet_steam.questions import keypad, named
from games.engines.planet_steam.rounds import ACTIONS, POWERS
from games.engines.planet_steam.state import State
from games.engines.prompts import Choice, Question, seat_choice


def loose_prompt(state: State) -> Question:
    if state.is_tallying:
        tallies = (seat_choice(s, {}, questions.tally(state, s)) for s in state.order)
        prices = named("stage-prices", {}, questions.prices(state))
        return Question(say("ask.tally-whose"), (*tallies, prices), columns=3)
    action = Question(say("ask.repair"), _actions(state), columns=4)
    seats = (seat_choice(seat, {"seat": seat}, action) for seat in state.order)
    return Question(say("ask.who"), tuple(seats), columns=3)


def repairs(state: State) -> tuple[Choice, ...]:
    choices = [_resume(state), _adjust(state)]
    if state.is_tallying:
        return tuple(choices)
    markers = tuple(named(r, {}, questions.market(state, r)) for r in RESOURCES)
    tanks = named("tanks", {}, questions.tank_market(state))
    which = Question(say("ask.which"), (*markers, tanks), columns=3)
    to_the_end = plain(m.ResumeAt(state.order[0], state.round, "prices"))
    return (
        *choices,
        Choice(say("choice.market"), {}, (which,)),
        Choice(say("choice.end-round"), to_the_end),
    )


def _actions(state: State) -> tuple[Choice, ...]:
    bid = questions.bid(MOST_CREDITS, least=0)
    row = questions.airship_row(say("ask.row"), {})
    made = (keypad(say("ask.made", resource=r), r, 0, MOST_PIECES, 0) for r in RESOURCES)
    fuel = keypad(say("ask.burnt"), "fuel", 0, MOST_PIECES, 0)
    return (
        named("stage-hire", {"type": "hire"}, _card(), bid, questions.bonus()),
        named("stage-airship", {"type": "airship"}, row),
        _one_tap("engineer"),
        _one_tap("bank-agent"),
        named("stage-zone-auction", {"type": "zone-auction"}, bid),
        _one_tap("claim"),
        named("stage-build", {}, _purchase()),
        named("stage-produce", {"type": "produce"}, *made, fuel),
        *_trades(state),
        _one_tap("certificate"),
    )


def _one_tap(stage: m.Stage) -> Choice:
    choices = (
        named(term, {field: value for field, value in plain(move).items() if field != "seat"})
        for term, move in one_tap_moves(stage, seat=0).items()
    )
    return named(f"stage-{stage}", {}, Question(say("ask.which"), tuple(choices), columns=3))


def _card() -> Question:
    def partner(first: m.Specialist) -> Question:
        others = (questions.specialist(name, {}) for name in SPECIALISTS if name != first)
        return Question(say("ask.partner"), (Choice(say("choice.alone")), *others), columns=3)

    cards = (questions.specialist(name, {}, partner(name)) for name in SPECIALISTS)
    return Question(say("ask.hire"), tuple(cards), columns=3)


def _purchase() -> Question:
    tank = Question(say("ask.converts"), tuple(named(r, {"converts": r}) for r in RESOURCES), 4)
    then: dict[m.Item, tuple[Question, ...]] = dict.fromkeys(CONVERTS_TO, (tank,))
    then["local-tank"] = (keypad(say("ask.tank-price"), "price", 0, MOST_CREDITS),)
    items = (named(item, {"type": "build", "item": item}, *then.get(item, ())) for item in ITEMS)
    ends = named("take-water", {"type": "take-water"}), named("done", {"type": "done"})
    return Question(say("ask.which"), (*items, *ends), columns=4)


def _trades(state: State) -> tuple[Choice, ...]:
    priced = tuple(
        named(r, {"resource": r}, questions.new_price(r, price))
        for r in RESOURCES
        if (price := state.markers(r).price)
    )
    if not priced:
        return ()
    which = Question(say("ask.which"), priced, columns=4)
    lot = keypad(say("ask.how-many"), "amount", 1, MOST_PIECES, likely=range(1, 7))
    return (
        Choice(say("choice.buy"), {"type": "buy"}, (lot, which)),
        Choice(say("choice.sell"), {"type": "sell"}, (lot, which)),
        Choice(say("choice.pass"), {"type": "pass"}, (which,)),
    )


def _resume(state: State) -> Choice:
    numbers = range(state.round, state.rounds + 1)
    rounds = tuple(Choice(say("number", number=n), {"round": n}) for n in numbers)
    which_round = Question(say("ask.round"), rounds, columns=6)
    if state.options.round_by_round:
        sets = {"type": "resume", "seat": state.order[0], "stage": "prices"}
        return Choice(say("choice.resume"), sets, (which_round,))
    stages = tuple(named(f"stage-{s}", {"stage": s}) for s in ACTIONS if s not in POWERS)
    seats = tuple(seat_choice(seat, {"seat": seat}) for seat in state.order)
    then = which_round, Question(say("ask.stage"), stages, 4), Question(say("ask.resume"), seats, 3)
    return Choice(say("choice.resume"), {"type": "resume"}, then)


def _adjust(state: State) -> Choice:
    credits = keypad(say("ask.how-many"), "count", 0, MOST_CREDITS)
    pieces = keypad(say("ask.how-many"), "count", 0, MOST_PIECES, likely=range(6))
    holdings = (named(h, {"holding": h}, credits if h == "credits" else pieces) for h in HOLDINGS)
    what = Question(say("ask.which"), tuple(holdings), columns=4)
    seats = tuple(seat_choice(seat, {"seat": seat}, what) for seat in state.order)
    return Choice(say("choice.adjust"), {"type": "adjust"}, (Question(say("ask.whose"), seats, 3),))
