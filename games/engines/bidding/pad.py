"""The buttons on the phone. A bid takes one tap, and so do a player's tricks.

Where players bid in turn, one keypad goes round the table. Where they bid at once, each has a row.
A key's `picture` pins it to its place, so a number that is not on offer leaves a gap.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from games.engines.bidding import checks, rules
from games.engines.bidding.bonuses import LOOT, PRIZES, is_left
from games.engines.bidding.model import MOST_POINTS, Round, State
from games.engines.messages import Message, say
from games.engines.prompts import Amount, Choice, Question, seat_choice
from games.engines.seating import next_seat, others

COLUMNS = 7
KEYS_BY_A_NAME = COLUMNS - 1
FEW_PLAYERS = 3
"""So few take many tricks each, and leave room for two rows each."""


def prompt(state: State) -> Question:
    if state.unsure:
        return _ask_total(state, state.unsure[0], say("note.missed"))
    if not (round := state.current):
        return _last_bonuses(state)
    if state.rulebook.bids_at_once:
        return _rows(state, round)
    return _bid_in_turn(state, round) if round.to_bid else _tricks_in_turn(state, round)


def loose_prompt(state: State) -> Question:
    """Any number for anyone, in this round or the one before. It replaces what is there."""
    now, choices = rules.in_play(state), []
    seats = tuple(seat_choice(seat, {"seat": seat}) for seat in state.order)
    whose = Question(say("ask.whose"), seats)
    for round in state.rounds[max(0, now.number - 2) : now.number][::-1]:
        keys = (_number(count, {"tricks": count}) for count in range(round.cards + 1))
        asked = dict.fromkeys(("bid", "took"), Question(say("ask.number"), tuple(keys), COLUMNS))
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


def _bid_in_turn(state: State, round: Round) -> Question:
    seat = round.to_bid[0]
    keys = _keypad(round, checks.legal_bids(state, round, seat), _sets("bid", round, seat=seat))
    barred = checks.barred_bid(state, round, seat)
    note = None if barred is None else say("note.barred", bid=barred)
    return Question(say("ask.bid", seat=seat), tuple(keys), COLUMNS, note=note)


def _tricks_in_turn(state: State, round: Round) -> Question:
    """The last player's tricks are filled in, but wait for a tap: they are the check on the rest.

    A miss is never offered where "As bid" has been, since a hurried finger knows that place.
    """
    seat, *rest = round.to_count
    sets, bid = _sets("took", round, seat=seat), round.lines[seat].bid or 0
    legal = checks.legal_tricks(state, round, seat)
    if len(legal) > 1:
        choices = [*_tricks(state, round, seat, sets)]
        for other in rest:
            keys = tuple(_tricks(state, round, other, {}))
            asked = Question(say("ask.took", seat=other), keys, COLUMNS)
            name = say("seat", seat=other)
            choices.append(Choice(name, sets | {"seat": other}, (asked,), on_table=True))
        return Question(say("ask.took", seat=seat), tuple(choices), COLUMNS)
    if rest:
        choices = [_nobody_else(round), *_keypad(round, legal, sets)]
    else:
        label = say("choice.left", seat=seat, took=legal[0], bid=bid)
        picture = _wide(round, "top" if legal[0] == bid else "below")
        choices = [Choice(label, sets | {"tricks": legal[0]}, picture=picture)]
    text = say("ask.none-left") if rest else say("ask.left", seat=seat)
    return Question(text, tuple(choices), COLUMNS, note=say("note.left"))


def _tricks(state: State, round: Round, seat: int, sets: dict[str, Any]) -> Iterator[Choice]:
    legal, bid = checks.legal_tricks(state, round, seat), round.lines[seat].bid or 0
    if bid in legal:
        label = say("choice.as-bid", bid=bid)
        yield Choice(label, sets | {"tricks": bid}, picture=_wide(round, "top"))
    yield from _keypad(round, legal, sets)


def _nobody_else(round: Round) -> Choice:
    is_as_bid = not any(round.lines[seat].bid for seat in round.to_count)
    picture = _wide(round, "top" if is_as_bid else "beside")
    return Choice(say("choice.nobody-else"), _sets("nobody-else", round), picture=picture)


def _rows(state: State, round: Round) -> Question:
    """A row stays when it is filled in, so that a tap on another number corrects it."""
    kind = "bid" if round.to_bid else "took"
    height = 2 if len(state.order) <= FEW_PLAYERS and round.cards >= KEYS_BY_A_NAME else 1
    choices = []
    if kind == "took" and round.taken == round.cards:
        label, sets = say("choice.nobody-else"), _sets("nobody-else", round)
        choices.append(Choice(label, sets, picture={"wide": "top"}))
    for index, seat in enumerate(state.order):
        choices += _row(state, round, seat, kind, index * height, height)
    note = say(f"note.row-{kind}" if round.number > 1 or kind == "took" else "note.any-order")
    return Question(say(f"ask.all-{kind}"), tuple(choices), COLUMNS, note=note)


def _row(state: State, round: Round, seat: int, kind: str, top: int, height: int) -> list[Choice]:
    line, sets, is_bid = round.lines[seat], _sets(kind, round, seat=seat), kind == "bid"
    legal: Sequence[int] = (checks.legal_bids if is_bid else checks.legal_tricks)(
        state, round, seat
    )
    written, keys = line.bid if is_bid else line.took, []
    for count in legal:
        row, column = divmod(count, KEYS_BY_A_NAME)
        marks = {
            "written": count == written,
            "bid": not is_bid and count == line.bid,
            "filled": not is_bid and round.to_count == [seat] and len(legal) == 1,
        }
        if row < height:
            mark = next((mark for mark in marks if marks[mark]), "")
            picture = {"row": top + row, "column": column + 1, "seat": seat, "mark": mark}
            keys.append(_number(count, sets | {"tricks": count}, picture))
    more = [*_keypad(round, legal, _sets(kind, round))]
    if state.rulebook.has_cannonballs and not line.cannonball:
        label = say("choice.cannonball")
        more.append(Choice(label, _sets("cannonball", round), picture={"half": True}))
    # Until the next bids are in, a bonus is one of the round that has just been counted.
    earned = round if not is_bid else state.round(max(1, round.number - 1))
    bonuses = [*_bonuses(state, earned, seat)] if not is_bid or earned.points else []
    note = say("note.bonuses", round=earned.number) if bonuses else None
    text = say(f"ask.{kind}", seat=seat)
    asked = Question(text, (*more, *bonuses), COLUMNS, always_asked=True, note=note)
    picture = {"seat": seat, "row": top, "column": 0, "name": True, "tall": height > 1}
    if written is not None and written >= KEYS_BY_A_NAME * height:
        picture["written"] = written
    return [Choice(say("seat", seat=seat), {"seat": seat}, (asked,), picture), *keys]


def _bonuses(state: State, round: Round, seat: int) -> Iterator[Choice]:
    for card, prize in PRIZES.items():
        if round.lines[seat].took != 0 and is_left(round, card):
            picture = {"half": True, "points": prize.points}
            yield Choice(say("term", term=card), _sets("bonus", round, card=card), picture=picture)
    if len(round.alliances) < LOOT.in_deck:
        allies = tuple(seat_choice(ally, {"ally": ally}) for ally in others(state.order, seat))
        picture, asked = {"half": True, "points": LOOT.points}, Question(say("ask.ally"), allies)
        yield Choice(say("choice.alliance"), _sets("alliance", round), (asked,), picture)


def _last_bonuses(state: State) -> Question:
    last, choices = state.rounds[-1], []
    for seat in state.order:
        if bonuses := tuple(_bonuses(state, last, seat)):
            asked = Question(say("ask.bonus"), bonuses, always_asked=True)
            choices.append(seat_choice(seat, {"seat": seat}, asked))
    finish = Choice(say("choice.finish"), {"type": "finish"}, picture={"wide": "top"})
    return Question(say("ask.last-bonuses"), (finish, *choices), note=say("note.last-bonuses"))


def _ask_total(state: State, seat: int, note: Message | None = None) -> Question:
    amount = Amount("total", -MOST_POINTS, MOST_POINTS, _within(rules.totals(state)[seat]))
    keyed = Choice(say("choice.ok"), {"type": "adjust", "seat": seat}, amount=amount)
    return Question(say("ask.total", seat=seat), (keyed,), 3, note=note)


def _within(total: int) -> int:
    return max(-MOST_POINTS, min(MOST_POINTS, total))


def _keypad(round: Round, counts: Iterable[int], sets: dict[str, Any]) -> Iterator[Choice]:
    for count in counts:
        row, column = divmod(count, COLUMNS)
        picture = {"row": row, "column": column, "rows": round.cards // COLUMNS + 1}
        yield _number(count, sets | {"tricks": count}, picture)


def _wide(round: Round, place: str) -> dict[str, Any]:
    return {"wide": place, "rows": round.cards // COLUMNS + 1}


def _number(number: int, sets: dict[str, Any], picture: dict[str, Any] | None = None) -> Choice:
    return Choice(say("number", number=number), sets, picture=picture or {})


def _sets(kind: str, round: Round, **fields: Any) -> dict[str, Any]:
    return {"type": kind, "round": round.number, **fields}
