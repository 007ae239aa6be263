"""The move pad. Regions are tapped on the map, and drawing the next faction ends a turn."""

from collections.abc import Iterable
from itertools import product

from games.engines.messages import say
from games.engines.prompts import Amount, Choice, Question, ask_amount, seat_choice
from games.engines.rebellion_1775.battle_pad import in_battle, loose_in_battle, new_battle
from games.engines.rebellion_1775.checks import is_legal
from games.engines.rebellion_1775.moves import MOST_CUBES, EndRound, Flag, PlayCard, WholeTurn
from games.engines.rebellion_1775.pieces import (
    CARDS,
    FACTIONS,
    HOLDERS,
    REGIONS,
    Card,
    Faction,
    Holder,
    Region,
    side_of,
)
from games.engines.rebellion_1775.state import State, Turn

LISTED_REINFORCEMENTS = 12
END_ROUND = Choice(say("choice.end-round"), {"type": "end-round"}, picture={"icon": "end"})


def prompt(state: State) -> Question:
    if not state.seats:
        return _who_runs(line_ups(state.order), 0)
    if state.battle:
        return in_battle(state, state.battle)
    if state.is_brief:
        return _briefly(state)
    turn, flags = state.turn, _flags(state)
    if turn and turn.faction not in state.moved:
        return _opening(state, turn)
    onward = (*map(_draw, state.waiting), *([END_ROUND] if is_legal(state, EndRound()) else []))
    if not turn:
        return Question(say("ask.draw", round=state.round), (*onward, *flags))
    events = [_card("event")] if is_legal(state, PlayCard("event")) else []
    text = say("ask.onward" if state.waiting else "ask.last-onward")
    return Question(text, (*new_battle(), *events, *onward, *flags), columns=3)


def loose_prompt(state: State) -> Question:
    if not state.seats:
        return prompt(state)
    whole_turns = tuple(_whole_turn(f, truce) for truce, f in product((False, True), FACTIONS))
    choices = [
        _menu("choice.draw", Question(say("ask.faction"), tuple(map(_draw, FACTIONS)))),
        _menu("choice.turn", Question(say("ask.faction"), whole_turns, columns=4)),
        _menu("choice.flag", Question(say("ask.flag-region"), _flags(state, loose=True))),
        Choice(END_ROUND.label, END_ROUND.sets),
    ]
    if state.turn:
        where = Question(say("ask.reinforce-region"), _reinforcements(REGIONS, None))
        cards = Question(say("ask.card"), tuple(map(_card, CARDS)), columns=3)
        choices += [_menu("choice.reinforce", where), _menu("choice.card", cards)]
        choices += [Choice(each.label, each.sets, each.then) for each in new_battle(loose=True)]
    if state.battle:
        choices += loose_in_battle(state.battle)
    return Question(say("ask.repair"), tuple(choices), columns=3)


def repairs(state: State) -> tuple[Choice, ...]:
    is_out = (
        Choice(say("choice.out"), {"truce": True}),
        Choice(say("choice.in"), {"truce": False}),
    )
    truce = _factions(Question(say("ask.truce"), is_out))
    fled = _factions(ask_amount(say("ask.fled"), Amount("fled", 0, MOST_CUBES)))
    recounts = (
        _menu("choice.adjust-flag", Question(say("ask.flag-region"), _flags(state, loose=True))),
        Choice(say("choice.adjust-truce"), {"type": "adjust"}, (truce,)),
        Choice(say("choice.adjust-fled"), {"type": "adjust"}, (fled,)),
    )
    if not state.seats:
        return recounts
    rounds = range(min(state.round, state.options.rounds), state.options.rounds + 1)
    numbers = tuple(Choice(say("number", number=n), {"round": n}) for n in rounds)
    when = Question(say("ask.round"), numbers, columns=4), _factions(text="ask.resume")
    return (
        Choice(say("choice.resume"), {"type": "resume"}, when),
        Choice(say("choice.skip-round"), {"type": "skip-round"}),
        *recounts,
    )


def line_ups(order: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Each way of giving out the factions that puts every player on one side."""
    return [
        seats
        for seats in product(order, repeat=len(FACTIONS))
        if set(seats) == set(order) and not set(seats[:2]) & set(seats[2:])
    ]


def _who_runs(possible: list[tuple[int, ...]], index: int) -> Question:
    faction, choices = FACTIONS[index], []
    for seat in dict.fromkeys(seats[index] for seats in possible):
        rest = [seats for seats in possible if seats[index] == seat]
        then = (_who_runs(rest, index + 1),) if index + 1 < len(FACTIONS) else ()
        choices.append(seat_choice(seat, {"type": "factions", faction: seat}, *then))
    return Question(say("ask.runs", faction=faction), tuple(choices))


def _opening(state: State, turn: Turn) -> Question:
    # Only a table that has broken the rules can be left without a movement card.
    cards = [card for card in CARDS if is_legal(state, PlayCard(card))]
    cards = cards if {"movement", "truce"} & set(cards) else ["movement", *cards]
    regions = state.regions_of(side_of(turn.faction)) if turn.due != 0 else ()
    if not regions:
        text = say("ask.play", faction=turn.faction)
    elif turn.due is None:
        text = say("ask.place-some", faction=turn.faction)
    else:
        text = say("ask.place", faction=turn.faction, count=turn.due)
    return Question(text, (*map(_card, cards), *_reinforcements(regions, turn.due)), columns=3)


def _briefly(state: State) -> Question:
    turns = tuple(
        _whole_turn(faction, truce)
        for truce, faction in product((False, True), FACTIONS)
        if is_legal(state, WholeTurn(faction, truce))
    )
    text = say("ask.briefly" if turns else "ask.last-flags", round=state.round)
    columns = max(2, len(FACTIONS) - len(set(state.moved)))
    return Question(text, (*turns, END_ROUND, *_flags(state)), columns)


def _reinforcements(regions: Iterable[Region], due: int | None) -> tuple[Choice, ...]:
    text = say("ask.how-many")
    if due is None or due > LISTED_REINFORCEMENTS:
        most = min(due or MOST_CUBES, MOST_CUBES)
        how_many = ask_amount(text, Amount("cubes", 1, most, start=due and most))
    else:
        counts = (Choice(say("number", number=n), {"cubes": n}) for n in range(1, due + 1))
        how_many = Question(text, tuple(counts), columns=4)
    return tuple(_spot(region, "reinforce", how_many) for region in regions)


def _flags(state: State, loose: bool = False) -> tuple[Choice, ...]:
    def whose(region: Region) -> Question:
        holders: Iterable[Holder] = (
            holder
            for holder in HOLDERS
            if loose or (holder != state.holder(region) and is_legal(state, Flag(region, holder)))
        )
        choices = (Choice(say("term", term=h), {"holder": h}, (), {"flag": h}) for h in holders)
        return Question(say("ask.holder", region=region), tuple(choices), 3 if loose else 2)

    asked = ((region, whose(region)) for region in REGIONS)
    return tuple(_spot(region, "flag", question) for region, question in asked if question.choices)


def _spot(region: Region, kind: str, then: Question) -> Choice:
    return Choice(
        say("term", term=region), {"type": kind, "region": region}, (then,), on_table=True
    )


def _menu(code: str, then: Question) -> Choice:
    return Choice(say(code), {}, (then,))


def _factions(*then: Question, text: str = "ask.faction") -> Question:
    choices = (Choice(say("term", term=f), {"faction": f}, then, {"force": f}) for f in FACTIONS)
    return Question(say(text), tuple(choices))


def _draw(faction: Faction) -> Choice:
    sets = {"type": "draw", "faction": faction}
    return Choice(say("term", term=faction), sets, picture={"force": faction})


def _card(card: Card) -> Choice:
    return Choice(say("term", term=card), {"type": "card", "card": card}, picture={"icon": card})


def _whole_turn(faction: Faction, truce: bool) -> Choice:
    label = say("choice.truce", faction=faction) if truce else say("term", term=faction)
    sets = {"type": "turn", "faction": faction, "truce": truce}
    return Choice(label, sets, picture={"force": faction, "truce": truce})
