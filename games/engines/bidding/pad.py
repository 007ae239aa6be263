"""The buttons on the phone. A bid takes one tap, and so do a player's tricks.

Where players bid in turn, one keypad goes round the table. Where they bid at once, each has a row.
A key's `picture` pins it to its place, so a number that is not on offer leaves a gap.
Any other cell of the table is tapped first, and may be written in over a warning.
"""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from games.engines.bidding import checks, rules
from games.engines.bidding.bonuses import LOOT, PRIZES, is_left
from games.engines.bidding.model import MOST_POINTS, Round, State
from games.engines.messages import Message, say
from games.engines.prompts import Amount, Choice, Question, seat_choice
from games.engines.seating import next_seat, others

COLUMNS = 7
KEYS_BY_A_NAME = COLUMNS - 1
FEW_PLAYERS = 4
"""So few leave room for two rows each, once a player's share is two tricks or more."""
WIDE = {"wide": True}


def prompt(state: State) -> Question:
    if state.unsure:
        return _ask_total(state, state.unsure[0], say("note.missed"))
    if not (round := state.current):
        asked = _last_bonuses(state)
    elif state.rulebook.bids_at_once:
        asked = _rows(state, round)
    else:
        asked = _bid_in_turn(state, round) if round.to_bid else _tricks_in_turn(state, round)
    cells = (*(_open_cells(state, round) if round else ()), *_scored_cells(state))
    return replace(asked, choices=(*asked.choices, *cells), unchecked=True)


def loose_prompt(state: State) -> Question:
    """Any number for anyone, in this round or the one before. It replaces what is there."""
    now, choices = rules.in_play(state), []
    seats = tuple(seat_choice(seat, {"seat": seat}) for seat in state.order)
    whose = Question(say("ask.whose"), seats)
    for round in state.rounds[max(0, now.number - 2) : now.number][::-1]:
        asked = dict.fromkeys(("bid", "took"), _any_number(round.cards))
        if state.rulebook.has_bonuses:
            cards = (Choice(say("term", term=card), {"card": card}) for card in PRIZES)
            asked["bonus"] = Question(say("ask.bonus"), tuple(cards))
        for kind, question in asked.items():
            label, sets = say(f"choice.{kind}", round=round.number), _sets(kind, round)
            choices.append(Choice(label, sets, (whose, question)))
    return Question(say("ask.repair"), tuple(choices), len(asked))


def repairs(state: State) -> tuple[Choice, ...]:
    dealers = (seat_choice(each, {"seat": next_seat(state.order, each)}) for each in state.order)
    who_deals, now = Question(say("ask.dealer"), tuple(dealers)), rules.in_play(state).number
    totals = (seat_choice(seat, {}, _ask_total(state, seat)) for seat in state.order)
    choices = [
        Choice(say("choice.dealer"), {"type": "resume", "round": now}, (who_deals,)),
        Choice(say("choice.adjust"), {}, (Question(say("ask.whose"), tuple(totals)),)),
    ]
    if later := [_number(each.number, {"round": each.number}) for each in state.rounds[now:]]:
        which = Question(say("ask.round"), tuple(later), COLUMNS, always_asked=True)
        choices.append(Choice(say("choice.resume"), {"type": "resume"}, (which, who_deals)))
    return tuple(choices)


def _open_cells(state: State, round: Round) -> Iterator[Choice]:
    """A tap on a cell of this round asks for its number, unless the pad is asking already."""
    for seat in state.order:
        has_keys = seat in rules.asked(state)
        if not (round.to_bid and has_keys):
            yield _cell("bid", round, seat, _ask_bid(state, round, seat, {}))
        if not (round.to_bid or has_keys):
            keys = tuple(_tricks(state, round, seat, {}))
            yield _cell("took", round, seat, Question(say("ask.took", seat=seat), keys, COLUMNS))


def _cell(kind: str, round: Round, seat: int, asked: Question) -> Choice:
    sets, asked = _sets(kind, round, seat=seat), replace(asked, always_asked=True)
    return Choice(asked.text, sets, (asked,), on_table=True)


def _scored_cells(state: State) -> Iterator[Choice]:
    """Rounds of one size share a keypad, which the page then holds only once."""
    keypads = {round.cards: (_any_number(round.cards),) for round in state.scored}
    for round in reversed(state.scored):
        keypad = keypads[round.cards]
        for seat in state.order:
            line, text = round.lines[seat], say("ask.cell", seat=seat, round=round.number)
            numbers = (
                Choice(say("choice.old-bid", old=line.bid or 0), {"type": "bid"}, keypad),
                Choice(say("choice.old-took", old=line.took or 0), {"type": "took"}, keypad),
            )
            sets = {"round": round.number, "seat": seat}
            yield Choice(text, sets, (Question(text, numbers),), on_table=True)


def _any_number(cards: int) -> Question:
    keys = (_number(count, {"tricks": count}) for count in range(cards + 1))
    return Question(say("ask.number"), tuple(keys), COLUMNS)


def _bid_in_turn(state: State, round: Round) -> Question:
    seat = round.to_bid[0]
    return _ask_bid(state, round, seat, _sets("bid", round, seat=seat))


def _ask_bid(state: State, round: Round, seat: int, sets: dict[str, Any]) -> Question:
    keys = _keypad(_bid_keys(state, round, seat), sets)
    barred = checks.barred_bid(state, round, seat)
    note = None if barred is None else say("note.barred", bid=barred)
    return Question(say("ask.bid", seat=seat), tuple(keys), COLUMNS, note=note)


def _tricks_in_turn(state: State, round: Round) -> Question:
    """The last player's tricks are filled in, but wait for a tap: they are the check on the rest.

    The wide key never stands for a miss, since a hurried finger taps it without looking.
    """
    seat, *rest = round.to_count
    sets, legal = _sets("took", round, seat=seat), checks.legal_tricks(state, round, seat)
    choices = [*_tricks(state, round, seat, sets)]
    if rest and len(legal) == 1 and not any(round.lines[each].bid for each in round.to_count):
        choices[0] = _nobody_else(round)
    text, note = say("ask.took", seat=seat), None
    if len(legal) == 1:
        text, note = say("ask.left", seat=seat, took=legal[0]), say("note.left")
    return Question(text, tuple(choices), COLUMNS, note=note)


def _tricks(state: State, round: Round, seat: int, sets: dict[str, Any]) -> Iterator[Choice]:
    if (bid := round.lines[seat].bid or 0) in checks.legal_tricks(state, round, seat):
        yield Choice(say("choice.as-bid", bid=bid), sets | {"tricks": bid}, picture=WIDE)
    yield from _keypad(_keys(state, round, seat), sets)


def _nobody_else(round: Round) -> Choice:
    return Choice(say("choice.nobody-else"), _sets("nobody-else", round), picture=WIDE)


def _keys(state: State, round: Round, seat: int) -> dict[int, str]:
    """The numbers on offer, each with its mark.

    Tricks that cannot be right are offered too, so that whoever counts them gets the warning.
    """
    if round.to_bid:
        return _bid_keys(state, round, seat)
    line = round.lines[seat]
    legal = checks.legal_tricks(state, round, seat)
    marks = {count: "" if count in legal else "unlikely" for count in range(round.cards + 1)}
    filled = legal[0] if len(legal) == 1 else None
    for count, mark in ((line.bid, "bid"), (filled, "filled"), (line.took, "written")):
        if count is not None and count in marks:
            marks[count] = mark
    return marks


def _bid_keys(state: State, round: Round, seat: int) -> dict[int, str]:
    written = round.lines[seat].bid
    return {
        bid: "written" if bid == written else "" for bid in checks.legal_bids(state, round, seat)
    }


def _rows(state: State, round: Round) -> Question:
    """A row stays when it is filled in, so that a tap on another number corrects it."""
    kind = "bid" if round.to_bid else "took"
    players = len(state.order)
    height = 2 if players <= FEW_PLAYERS and round.cards >= max(KEYS_BY_A_NAME, 2 * players) else 1
    choices = [_nobody_else(round)] if kind == "took" and round.taken == round.cards else []
    for index, seat in enumerate(state.order):
        choices += _row(state, round, seat, index * height, height)
    note = say(f"note.row-{kind}" if round.number > 1 or kind == "took" else "note.any-order")
    text = say(f"ask.all-{kind}")
    return Question(text, tuple(choices), COLUMNS, note=note)


def _row(state: State, round: Round, seat: int, top: int, height: int) -> list[Choice]:
    sets = _sets("bid" if round.to_bid else "took", round, seat=seat)
    name: dict[str, Any] = {"seat": seat, "row": top, "name": True, "tall": height > 1}
    name["counting"] = not round.to_bid
    keys, higher = [], []
    for count, mark in _keys(state, round, seat).items():
        row, column = divmod(count, KEYS_BY_A_NAME)
        if row < height:
            picture = {"row": top + row, "column": column + 1, "seat": seat, "mark": mark}
            keys.append(_number(count, sets | {"tricks": count}, picture))
        else:
            higher.append(_number(count, sets | {"tricks": count}))
            name |= {"written": count} if mark == "written" else {}
    asked = _behind_a_name(state, round, seat, higher)
    if not asked.choices:
        asked = replace(asked, choices=tuple(replace(key, picture={}) for key in keys))
    return [Choice(say("seat", seat=seat), {"seat": seat}, (asked,), name), *keys]


def _behind_a_name(state: State, round: Round, seat: int, higher: list[Choice]) -> Question:
    """Until a round's bids are in, a bonus is one of the round before."""
    earned = state.round(max(1, round.number - 1)) if round.to_bid else round
    choices = [] if earned.to_bid or earned.missed else [*_bonuses(state, earned, seat)]
    note = say("note.bonuses", round=earned.number) if choices else None
    if state.rulebook.has_cannonballs and not round.lines[seat].cannonball:
        label, sets = say("choice.cannonball", round=round.number), _sets("cannonball", round)
        choices.append(Choice(label, sets, picture={"listed": True}))
    text = say("seat", seat=seat)
    return Question(text, (*choices, *higher), COLUMNS, always_asked=True, note=note)


def _bonuses(state: State, round: Round, seat: int) -> Iterator[Choice]:
    for card, prize in PRIZES.items():
        if round.lines[seat].took != 0 and is_left(round, card):
            picture = {"listed": True, "points": prize.points}
            yield Choice(say("term", term=card), _sets("bonus", round, card=card), picture=picture)
    if len(round.alliances) < LOOT.in_deck:
        allies = tuple(seat_choice(ally, {"ally": ally}) for ally in others(state.order, seat))
        picture, asked = {"listed": True, "points": LOOT.points}, Question(say("ask.ally"), allies)
        yield Choice(say("choice.alliance"), _sets("alliance", round), (asked,), picture)


def _last_bonuses(state: State) -> Question:
    last, choices = state.rounds[-1], []
    for seat in state.order:
        if bonuses := tuple(_bonuses(state, last, seat)):
            asked = Question(say("ask.bonus"), bonuses, always_asked=True)
            choices.append(seat_choice(seat, {"seat": seat}, asked))
    finish = Choice(say("choice.finish"), {"type": "finish"}, picture=WIDE)
    return Question(say("ask.last-bonuses"), (finish, *choices), note=say("note.last-bonuses"))


def _ask_total(state: State, seat: int, note: Message | None = None) -> Question:
    amount = Amount("total", -MOST_POINTS, MOST_POINTS, _within(rules.totals(state)[seat]))
    keyed = Choice(say("choice.ok"), {"type": "adjust", "seat": seat}, amount=amount)
    return Question(say("ask.total", seat=seat), (keyed,), 3, note=note)


def _within(total: int) -> int:
    return max(-MOST_POINTS, min(MOST_POINTS, total))


def _keypad(keys: dict[int, str], sets: dict[str, Any]) -> Iterator[Choice]:
    for count, mark in keys.items():
        row, column = divmod(count, COLUMNS)
        yield _number(count, sets | {"tricks": count}, {"row": row, "column": column, "mark": mark})


def _number(number: int, sets: dict[str, Any], picture: dict[str, Any] | None = None) -> Choice:
    return Choice(say("number", number=number), sets, picture=picture or {})


def _sets(kind: str, round: Round, **fields: Any) -> dict[str, Any]:
    return {"type": kind, "round": round.number, **fields}
