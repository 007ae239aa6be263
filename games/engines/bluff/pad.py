"""The move pad: two taps for a bid, one for a challenge, and one for the count."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.engines.bluff.bids import possible_counts, raises
from games.engines.bluff.model import DICE_EACH, FACES, MOST_DICE, Face, State
from games.engines.bluff.phrases import PLURALS, spoken
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice
from games.engines.seating import others


def prompt(state: State) -> Question:
    if state.round.challenger is None:
        return _bid_or_challenge(state)
    counts = _counts(state, possible_counts(state.round))
    if not state.cups_to_come:
        return counts
    seat = state.cups_to_come[0]
    held, cup = state.round.dice[seat], {"type": "cup", "seat": seat}
    texts = [say("ask.die", seat=seat, number=n, held=held) for n in range(1, held + 1)]
    dice = tuple(_die(text) for text in texts)
    if not state.round.cups:
        every_cup = Choice(say("choice.cups"), cup, dice, {"wide": True})
        return Question(counts.text, (*counts.choices, every_cup), counts.columns)
    # A table that has begun on the cups goes straight on to the next one's first die.
    first = _die(texts[0], cup, dice[1:])
    only_count = Choice(say("choice.count"), {}, (counts,), {"wide": True})
    return Question(first.text, (*first.choices, only_count), first.columns)


def loose_prompt(state: State) -> Question:
    if state.round.challenger is not None:
        return _any_cup_or_count(state)
    count = (_numbers(say("ask.how-many"), "count", range(1, MOST_DICE + 1)),)
    bids = tuple(_face_choice(face, {"type": "bid"}, count) for face in FACES)
    bid = Question(say("ask.move"), bids, len(FACES))
    either = Question(say("ask.move"), (*bids, _challenge({})), len(FACES))
    doubters = others(state.order, state.round.bid.seat) if state.round.bids else ()
    who = (seat_choice(s, {"seat": s}, either if s in doubters else bid) for s in state.playing)
    return Question(say("ask.who"), tuple(who))


def repairs(state: State) -> tuple[Choice, ...]:
    left = _numbers(say("ask.dice-left"), "dice_left", range(DICE_EACH + 1))
    whose = Question(
        say("ask.whose"), tuple(seat_choice(s, {"seat": s}, left) for s in state.order)
    )
    return (
        resume_choice(state.playing),
        Choice(say("choice.round-over"), {"type": "round-over"}, (_who_lost(state),)),
        Choice(say("choice.adjust"), {"type": "adjust"}, (whose,)),
    )


def _bid_or_challenge(state: State) -> Question:
    round, seat = state.round, state.turn
    choices = []
    for face in FACES:
        if counts := raises(round, face):
            how_many = _numbers(say("ask.how-many-of", face=PLURALS[face]), "count", counts)
            least = counts[0] if round.bids else None
            choices.append(_face_choice(face, {"type": "bid", "seat": seat}, (how_many,), least))
    if not round.bids:
        return Question(say("ask.open", seat=seat), tuple(choices), len(FACES))
    text = say("ask.raise", seat=seat, **spoken(round.bid))
    return Question(text, (*choices, _challenge({"seat": seat})), len(FACES))


def _face_choice(
    face: Face, sets: Mapping[str, Any], then: tuple[Question, ...], least: int | None = None
) -> Choice:
    picture = {"face": face, "least": least}
    return Choice(say("term", term=PLURALS[face]), {**sets, "face": face}, then, picture)


def _challenge(sets: Mapping[str, Any]) -> Choice:
    return Choice(say("choice.challenge"), {"type": "challenge", **sets}, picture={"wide": True})


def _counts(state: State, counts: range) -> Question:
    bid = state.round.bid
    text = say("ask.stars" if bid.face == "star" else "ask.found", face=PLURALS[bid.face])
    choices = (
        Choice(say("number", number=n), {"type": "count", "found": n}, (), {"bid": n == bid.count})
        for n in counts
    )
    return Question(text, tuple(choices), _columns(counts))


def _die(text: Message, sets: Mapping[str, Any] = {}, then: tuple[Question, ...] = ()) -> Question:
    choices = (Choice(say("term", term=f), {**sets, "dice": [f]}, then, {"face": f}) for f in FACES)
    return Question(text, tuple(choices), len(FACES))


def _any_cup_or_count(state: State) -> Question:
    sizes = range(1, DICE_EACH + 1)
    dice = tuple(_die(say("ask.any-die", number=number)) for number in sizes)
    choices = (Choice(say("number", number=size), {}, dice[:size]) for size in sizes)
    size = Question(say("ask.cup-size"), tuple(choices), DICE_EACH)
    cups = (seat_choice(seat, {"type": "cup", "seat": seat}, size) for seat in state.playing)
    count = Choice(say("choice.count"), {}, (_counts(state, range(state.round.total + 1)),))
    return Question(say("ask.whose-cup"), (*cups, count))


def _who_lost(state: State) -> Question:
    def who_starts(seats: Sequence[int]) -> Question:
        return Question(say("ask.starter"), tuple(seat_choice(s, {"starter": s}) for s in seats))

    dice, anyone = state.round.dice, who_starts(state.playing)

    def how_many(seat: int) -> Question:
        survivor = who_starts(others(state.playing, seat))
        choices = (
            Choice(say("number", number=n), {"lost": n}, (anyone if n < dice[seat] else survivor,))
            for n in range(1, dice[seat] + 1)
        )
        return Question(say("ask.lost", seat=seat), tuple(choices), DICE_EACH)

    def all_but(bidder: int) -> Choice:
        survivor = who_starts([s for s in state.playing if s == bidder or dice[s] > 1])
        return seat_choice(bidder, {"losers": list(others(state.playing, bidder))}, survivor)

    choices = [seat_choice(seat, {"losers": [seat]}, how_many(seat)) for seat in state.playing]
    if state.options.exact_costs_everyone:
        bidder = Question(say("ask.exact"), tuple(map(all_but, state.playing)))
        choices.append(Choice(say("choice.exact"), {"lost": 1}, (bidder,)))
    return Question(say("ask.loser"), tuple(choices))


def _numbers(text: Message, field: str, numbers: range) -> Question:
    choices = (Choice(say("number", number=number), {field: number}) for number in numbers)
    return Question(text, tuple(choices), _columns(numbers))


def _columns(numbers: range) -> int:
    """Seven to a row keep thirty dice to five rows."""
    return 6 if len(numbers) <= 18 else 7
