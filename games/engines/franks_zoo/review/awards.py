"""The awards: from the sets that were logged, and from how each hand ended."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import replace

from games.engines.franks_zoo import scoring
from games.engines.franks_zoo.animals import animal_of, named, stand_ins
from games.engines.franks_zoo.model import Follow, Hand, Play, ScoreHand, State, ZooMove
from games.engines.messages import say
from games.engines.reviewing import Award, Played
from games.engines.standouts import has_won, without_fillers

Match = Played[State, ZooMove]

IN_A_MATCH = 0.7
"""What one hand's feat weighs where there were several hands to do it in."""
OF_THE_PLACES = ("no-tricks", "runaway", "from-behind", "first", "second", "last")
"""In a single hand, these say who won it."""


def awards(play: Match) -> list[Award]:
    offered, end = list(_all(play)), play.state
    if not end.options.match and not has_won(end.hand.out[:1], play.winners):
        offered = [a for a in offered if a.text.code.removeprefix("award.") not in OF_THE_PLACES]
    return without_fillers(offered, "award.first")


def _all(play: Match) -> Iterator[Award]:
    end = play.state
    hands = end.scored if end.match_over else (*end.scored, end.hand)
    yield from _tricks(hands)
    for award in (*_sets(play), *_finishes(play)):
        yield replace(award, weight=award.weight * (IN_A_MATCH if len(hands) > 1 else 1))
    if end.options.match:
        yield from _match(play)
    elif end.hand.out:
        yield from _places(end.hand)


def _alone_on_top(counts: Iterable[tuple[int, int]]) -> tuple[int, int] | None:
    """The seat with the highest of these counts, and that count, unless another seat has it too."""
    ranked = sorted(counts, key=lambda each: -each[1])
    seats = {seat for seat, count in ranked if count == ranked[0][1]}
    return ranked[0] if len(seats) == 1 else None


def _most(
    code: str, counts: Iterable[tuple[int, int]], least: int, weight: float, each: float
) -> Iterator[Award]:
    """It weighs `each` more for every one beyond the `least` that earns it."""
    if (top := _alone_on_top(counts)) and top[1] >= least:
        seat, count = top
        weight = min(0.9, weight + each * (count - least))
        yield Award(say(code, seat=seat, count=count), (seat,), weight)


def _tricks(hands: tuple[Hand, ...]) -> Iterator[Award]:
    tricks = [trick for hand in hands for trick in hand.taken]
    takers = Counter(trick[-1].seat for trick in tricks)
    yield from _most("award.tricks", takers.items(), 2, 0.2, 0.04 / len(hands))
    whole = [hand for hand in hands if not hand.has_gaps]
    runs = [
        (seat, len(list(run)))
        for hand in whole
        for seat, run in groupby(trick[-1].seat for trick in hand.taken)
    ]
    yield from _most("award.run", runs, 3, 0.25, 0.1)
    lions = Counter(
        trick[-1].seat for trick in tricks for p in trick for card in p.cards if card == "lion"
    )
    yield from _most("award.lions", lions.items(), 2 + len(hands), 0.25, 0.08 / len(hands))
    sets = [play for hand in hands for play in hand.played]
    helpers = Counter(s for h in hands for p in h.played if (s := h.helper(p)) is not None)
    yield from _most("award.helper", helpers.items(), 3, 0.3, 0.04)
    disguises = Counter(play.seat for play in sets if stand_ins(play.cards))
    yield from _most("award.disguises", disguises.items(), 2, 0.3, 0.08)
    for hand in whole:
        if hand.out and hand.taken and all(trick[-1].seat != hand.out[0] for trick in hand.taken):
            yield Award(say("award.no-tricks", seat=hand.out[0]), hand.out[:1], 0.65)


def _sets(play: Match) -> Iterator[Award]:
    sets = [(n, step.move) for n, step in enumerate(play.steps, 1) if isinstance(step.move, Play)]
    for number, move in sets:
        count, before = len(move.cards), play.steps[number - 1].before.hand
        if not (isinstance(move, Follow) and before.trick):
            continue
        prey = before.trick[-1]
        pair = animal_of(move.cards), animal_of(prey.cards)
        if pair == ("mouse", "elephant"):
            text = say("award.mouse", seat=move.seat, other=prey.seat, count=len(prey.cards))
            yield Award(text, (move.seat,), min(0.9, 0.17 * count), number)
        elif pair[0] == "elephant" and "mosquito" in move.cards:
            text = say("award.mosquito", seat=move.seat, other=prey.seat)
            yield Award(text, (move.seat,), 0.35, number)
    if top := _alone_on_top((index, len(move.cards)) for index, (_, move) in enumerate(sets)):
        (number, move), count = sets[top[0]], top[1]
        animals = named(animal_of(move.cards), count)
        text = say("award.herd", seat=move.seat, number=count, animals=animals)
        if count >= 3:
            yield Award(text, (move.seat,), min(0.9, 0.2 * count - 0.35), number)


def _finishes(play: Match) -> Iterator[Award]:
    """What the others held as the first player went out, and what the last was left with."""
    behind = Counter[int]()
    for number, step in enumerate(play.steps, start=1):
        before, hand = step.before.hand, step.after.hand
        sizes = [size for size in hand.sizes if size is not None]
        if isinstance(step.move, ScoreHand) or len(sizes) < len(hand.sizes):
            behind.clear()
            continue
        for seat, size in enumerate(sizes):
            behind[seat] = max(behind[seat], size - min(sizes)) if not hand.out else behind[seat]
        if not isinstance(step.move, Play):
            continue
        if hand.out and not before.out:
            first, count = hand.out[0], min(sizes[seat] for seat in hand.still_in)
            if count >= 3:
                text = say("award.runaway", seat=first, count=count)
                yield Award(text, (first,), min(0.9, 0.15 + 0.08 * count), number)
            if behind[first] >= 4:
                text = say("award.from-behind", seat=first, count=behind[first])
                yield Award(text, (first,), min(0.9, 0.08 * behind[first]), number)
        if hand.is_over and not before.is_over:
            [last] = hand.still_in
            if hand.stuck == last or (sizes[last] == 1 and list(hand.unseen()) == ["chameleon"]):
                yield Award(say("award.chameleon", seat=last), (last,), 0.8, number)
            elif sizes[last] >= 3:
                text = say("award.keeper", seat=last, count=sizes[last])
                yield Award(text, (last,), min(0.9, 0.1 + 0.08 * sizes[last]), number)


def _places(hand: Hand) -> Iterator[Award]:
    """These need no sets."""
    yield Award(say("award.first", seat=hand.out[0]), hand.out[:1], 0.1)
    if hand.is_over:
        yield Award(say("award.second", seat=hand.out[1]), hand.out[1:2], 0.02)
        yield Award(say("award.last", seat=hand.still_in[0]), hand.still_in, 0.05)


def _match(play: Match) -> Iterator[Award]:
    """Nor do these."""
    hands = [hand for hand in play.state.scored if hand.is_over]
    firsts, lasts = Counter(h.out[0] for h in hands), Counter(h.still_in[0] for h in hands)
    yield from _most("award.firsts", firsts.items(), 2, 0.45, 0.1)
    yield from _most("award.lasts", lasts.items(), 2, 0.4, 0.1)
    never = [seat for seat in play.start.hand.order if not lasts[seat]]
    if len(hands) >= 3 and len(never) == 1:
        yield Award(say("award.never-last", seat=never[0]), (never[0],), 0.3)
    scorings = [(n, s) for n, s in enumerate(play.steps, 1) if isinstance(s.move, ScoreHand)]
    gains = [
        (step.after.totals[seat] - total, len(step.after.scored), seat, number)
        for number, step in scorings
        for seat, total in enumerate(step.before.totals)
    ]
    for code, pick, weight in (("award.best-hand", max, 0.35), ("award.worst-hand", min, 0.15)):
        later = [each for each in gains if each[1] > 1] or gains
        record = pick((each[0] for each in later), default=0)
        holders = [each for each in later if each[0] == record]
        if holders:
            _, hand, _, number = holders[0]
            seats = tuple(seat for _, own, seat, _ in holders if own == hand)
            text = say(code, seats=seats, count=len(seats), points=record, hand=hand)
            yield Award(text, seats, weight, number)
    if not play.state.match_over:
        return
    final = play.state.totals
    text = say("award.length", count=len(scorings), target=scoring.TARGET)
    yield Award(text, (), 0.05)
    for number, step in scorings[:-1]:
        totals = step.after.totals
        seat = totals.index(min(totals))
        is_on_top = final[seat] == max(final) and has_won([seat], play.winners)
        if totals.count(min(totals)) == 1 and is_on_top:
            text = say("award.from-last", seat=seat, hand=len(step.after.scored))
            yield Award(text, (seat,), min(0.9, 0.5 + 0.1 * len(step.after.scored)), number)
