"""Follow-up questions that the pad and its repairs share. None of them sets the seat."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.engines.artifact.moves import (
    EARLY_ENDINGS,
    MOST_PRINTED,
    MOST_TOTAL,
    SITES,
    Marker,
    Pile,
    worker,
)
from games.engines.artifact.state import State
from games.engines.messages import Message, say
from games.engines.prompts import Amount, Choice, Question, ask_amount, seat_choice


def term_choice(term: str, sets: Mapping[str, Any], *then: Question) -> Choice:
    return Choice(say("term", term=term), sets, then)


def marker_choice(marker: Marker, sets: Mapping[str, Any], *then: Question) -> Choice:
    return Choice(say("term", term=marker), sets, then, {"marker": marker})


def which_marker(text: Message, field: str, markers: Iterable[Marker]) -> Question:
    return Question(text, tuple(marker_choice(each, {field: each}) for each in markers), columns=3)


def which_site(text: Message, sites: Iterable[int] = SITES, **sets: Any) -> Question:
    choices = (
        Choice(say("choice.site", site=n), {**sets, "site": n}, picture={"marker": worker(n)})
        for n in sites
    )
    return Question(text, tuple(choices), columns=4)


def who(state: State, *then: Question, text: str = "ask.who", field: str = "seat") -> Question:
    return Question(say(text), tuple(seat_choice(s, {field: s}, *then) for s in state.order))


def printed_number(text: str, field: str, start: int | None = None) -> Question:
    return ask_amount(say(text), Amount(field, 0, MOST_PRINTED, start))


def total(field: str, now: int) -> Amount:
    return Amount(field, 0, MOST_TOTAL, min(max(now, 0), MOST_TOTAL))


def which_token(state: State, piles: Iterable[Pile]) -> Question:
    bonus = printed_number("ask.bonus", "bonus")
    keyed_in = Choice(say("choice.ok"), then=(bonus,), amount=Amount("prestige", 0, MOST_PRINTED))
    answers = Choice(say("choice.more-left")), Choice(say("choice.was-last"), {"last": True})
    was_last = Question(say("ask.was-last"), answers)

    def choice(pile: Pile) -> Choice:
        values = {(t.prestige, t.bonus) for t in state.options.known_tokens if t.pile == pile}
        known = (
            Choice(say("choice.token", prestige=p, bonus=b), {"prestige": p, "bonus": b})
            for p, b in sorted(values)
        )
        worth = Question(say("ask.prestige"), (keyed_in, *known), columns=3)
        is_uncounted = pile == "income-track" and (state.left(pile) is None or state.has_gaps)
        return term_choice(pile, {"pile": pile}, worth, *[was_last] * is_uncounted)

    return Question(say("ask.pile"), tuple(map(choice, piles)), columns=3)


def extras(state: State) -> list[Choice]:
    """Anyone may gain one at any time, since we do not know when the expansions allow it."""
    details = (
        who(state, text="ask.whose"),
        printed_number("ask.extra-number", "number"),
        ask_amount(say("ask.extra-money"), Amount("money", -MOST_PRINTED, MOST_PRINTED, 0)),
        ask_amount(say("ask.extra-prestige"), Amount("prestige", -MOST_PRINTED, MOST_PRINTED, 0)),
    )
    return [term_choice(k, {"type": "extra", "kind": k}, *details) for k in state.extra_kinds]


def tally(state: State, seat: int) -> Question:
    player = state.players[seat]
    rest = [ask_amount(say("ask.tally-tokens", seat=seat), total("tokens", player.tokens + 1))]
    if not state.options.by_year:  # only the books' own incomes need it
        rest.append(ask_amount(say("ask.tally-bonus", seat=seat), total("bonus", player.bonus)))
    changed = Choice(say("choice.ok"), then=tuple(rest), amount=total("prestige", player.prestige))
    choices = changed, Choice(say("choice.unchanged"))
    prestige = Question(say("ask.tally-prestige", seat=seat), choices, columns=1)
    sets = {"type": "tally", "seat": seat}
    money = Choice(say("choice.ok"), sets, (prestige,), amount=total("money", player.money))
    return Question(say("ask.tally-money", seat=seat, year=state.year), (money,))


def year_end(state: State) -> Question:
    sets = {"type": "year-end"}
    early = tuple(term_choice(each, {**sets, "ending": each}) for each in EARLY_ENDINGS)
    if state.is_last_year:
        known = term_choice(state.ending or "last-year", sets)
        return Question(say("ask.ending"), (known,) if state.ending else (known, *early))
    seats = (seat_choice(seat, {**sets, "passed_last": seat}) for seat in state.order)
    over = Choice(say("choice.game-over"), then=(Question(say("ask.ending"), early, columns=1),))
    return Question(say("ask.passed-last", year=state.year), (*seats, over))
