"""The move pad: one tap for a marker, a dig, a shipment or a pass."""

from typing import Any

from games.engines.artifact import questions, set_up_pad, turns
from games.engines.artifact.moves import MARKERS, MOST_PRINTED, PILES, SITES, Marker, worker
from games.engines.artifact.state import FULL_HAND, State
from games.engines.messages import Message, say
from games.engines.prompts import Amount, Choice, Question, ask_amount, seat_choice


def turn(state: State) -> int:
    if state.is_tallying:
        seat = turns.next_to_tally(state)
    elif state.phase == "huts":
        seat = turns.next_to_place_hut(state)
    elif state.phase == "markers":
        seat = turns.next_to_refill(state)
    else:
        seat = seats_with_a_move(state)[0] if state.phase == "actions" else None
    return state.starter if seat is None else seat


def seats_with_a_move(state: State) -> list[int]:
    """Whoever may move next and has something to do, in turn order."""
    has_second = state.has_acted and state.turn not in state.passed
    seats = [state.turn] if has_second and _can_act(state, state.turn) else []
    for seat in turns.may_begin_turn(state):
        if seat not in seats and (seat not in state.passed or _can_change_markers(state, seat)):
            seats.append(seat)
    return seats


def prompt(state: State) -> Question:
    seat = turn(state)
    if state.needs_starting_money:
        amount = Amount("money", 0, MOST_PRINTED)
        accept = Choice(say("choice.ok"), {"type": "starting-money"}, amount=amount)
        return Question(say("ask.starting-money"), (accept,))
    if state.is_tallying:
        is_complete = turns.next_to_tally(state) is None
        return questions.year_end(state) if is_complete else questions.tally(state, seat)
    if state.phase == "huts":
        sites = [site for site in SITES if state.on_track(worker(site))]
        one = questions.which_site(say("ask.hut", seat=seat), sites, type="hut", seat=seat)
        return set_up_pad.huts(state, seat, one)
    if state.phase == "markers":
        count = FULL_HAND - sum(state.players[seat].markers)
        one = Question(say("ask.refill", seat=seat, count=count), _takes(state, seat), columns=3)
        return set_up_pad.markers(state, seat, one)
    return income(state) if state.phase == "income" else _actions_phase(state)


def income(state: State) -> Question:
    likely = state.basic_income if state.known_income is None else state.known_income
    amount = Amount("basic", 0, MOST_PRINTED, likely)
    accept = Choice(say("choice.ok"), {"type": "income"}, amount=amount)
    return Question(say("ask.income", year=state.year), (accept,))


def _actions_phase(state: State) -> Question:
    first, *later = seats_with_a_move(state)
    swaps = {
        gives: questions.which_marker(say("ask.takes"), "takes", others)
        for gives in MARKERS
        if (others := [each for each in state.markers_left if each != gives])
    }

    def turn_of(seat: int) -> Question:
        if seat in state.passed:
            return _after_passing(state, seat, swaps)
        return _actions(state, seat)

    own = turn_of(first)
    rare = questions.extras(state)
    if not state.ending:
        last_card = {"type": "final-year", "ending": "last-card"}
        rare.append(Choice(say("choice.last-card"), last_card, picture={"icon": "card"}))
    if state.extra_kinds and len(rare) > 1:
        menu = Question(say("ask.repair"), tuple(rare))
        rare = [Choice(say("choice.more"), then=(menu,), picture={"icon": "card"})]
    onward = (_onward(seat, turn_of(seat)) for seat in later)
    return Question(own.text, (*own.choices, *rare, *onward), columns=4)


def _onward(seat: int, question: Question) -> Choice:
    # The pad answers a lone follow-up by itself, so the button has to say what it records.
    if len(question.choices) == 1:
        [only] = question.choices
        label = say(f"choice.only-{only.sets['type']}", seat=seat)
        return Choice(label, only.sets, only.then, {"seat": seat})
    return seat_choice(seat, {}, question)


def _actions(state: State, seat: int) -> Question:
    choices = []

    def offer(label: Message, marker: Marker, *then: Question, **sets: Any) -> None:
        if state.can_use(seat, marker):
            picture = {"marker": marker, "price": state.price(marker)}
            choices.append(Choice(label, {"seat": seat, **sets}, then, picture))

    for site in SITES:
        if state.can_dig(seat, site):
            offer(say("choice.dig", site=site), worker(site), type="dig", site=site)
    to_spend = min(state.players[seat].money - state.price("ship"), MOST_PRINTED)
    cost = ask_amount(say("ask.buy"), Amount("money", 0, to_spend))
    offer(say("choice.ship"), "ship", type="ship")
    offer(say("choice.buy"), "ship", cost, type="buy")
    offer(say("choice.sell"), "ship", questions.printed_number("ask.sell", "money"), type="sell")
    site_of_hut = questions.which_site(say("ask.research"))
    offer(say("choice.research"), "museum", site_of_hut, type="research")
    if piles := [pile for pile in PILES if state.left(pile) != 0]:
        offer(say("choice.exhibit"), "museum", questions.which_token(state, piles), type="exhibit")
    may_pass = seat in turns.may_begin_turn(state)
    if may_pass:
        sets = {"type": "pass", "seat": seat}
        choices.append(Choice(say("choice.pass"), sets, picture={"icon": "pass"}))
    text = "ask.action" if may_pass else "ask.second-action"
    return Question(say(text, seat=seat, money=state.players[seat].money), tuple(choices), 4)


def _after_passing(state: State, seat: int, swaps: dict[Marker, Question]) -> Question:
    player = state.players[seat]
    choices = list(_takes(state, seat)) if player.has_room else []
    if gives := tuple(
        questions.marker_choice(each, {"gives": each}, takes)
        for each, takes in swaps.items()
        if player.holds(each)
    ):
        given = Question(say("ask.gives", seat=seat), gives, columns=3)
        sets = {"type": "swap", "seat": seat}
        choices.append(Choice(say("choice.swap"), sets, (given,), {"icon": "swap"}))
    return Question(say("ask.after-passing", seat=seat), tuple(choices), columns=4)


def _takes(state: State, seat: int) -> tuple[Choice, ...]:
    return tuple(
        questions.marker_choice(each, {"type": "take", "seat": seat, "marker": each})
        for each in state.markers_left
    )


def _can_act(state: State, seat: int) -> bool:
    usable: list[Marker] = ["ship", "museum"]
    usable += [worker(site) for site in SITES if state.can_dig(seat, site)]
    return any(state.can_use(seat, marker) for marker in usable)


def _can_change_markers(state: State, seat: int) -> bool:
    player = state.players[seat]
    held = {marker for marker in MARKERS if player.holds(marker)}
    return any(player.has_room or held - {marker} for marker in state.markers_left)
