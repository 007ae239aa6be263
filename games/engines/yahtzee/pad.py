"""The buttons: a box and its points, or a tap for each of five dice."""

from functools import cache, lru_cache

from games.engines.messages import Message, say
from games.engines.prompts import Amount, Choice, Question, ask_amount, resume_choice, seat_choice
from games.engines.yahtzee import boxes
from games.engines.yahtzee.editions import Box, Edition
from games.engines.yahtzee.model import DICE, FACES, MOST_POINTS, ROLLS, Card, Dice, State

MOST_IN_A_BOX = 99


def prompt(state: State) -> Question:
    seat, card = state.turn, state.cards[state.turn]
    score = {"type": "score", "seat": seat}
    if not state.dice:
        on_card = (
            Choice(_name(card.edition, box), score | {"box": box}, (_points(card, box),), {}, True)
            for box in card.empty
        )
        choices = (*on_card, *_faces(0, seat))
        return Question(say("ask.box", seat=seat), choices, 6, note=say("note.dice"))
    filled_in = tuple(
        Choice(
            say("choice.score", box=card.edition.term(box), points=points),
            score | {"box": box, "points": points},
            on_table=True,
        )
        for box, points in boxes.offers(card, state.dice).items()
    )
    if state.rolls >= ROLLS:
        return Question(say("ask.box", seat=seat), filled_in, 6)
    choices = (*filled_in, *_keeps(state.dice, frozenset(), seat), *_faces(0, seat))
    return Question(say("ask.box-or-roll", seat=seat), choices, 6, note=say("note.keep"))


def _name(edition: Edition, box: Box) -> Message:
    return say("term", term=edition.term(box))


def _points(card: Card, box: Box) -> Question:
    """Where five alike would earn a bonus, their points have buttons of their own."""
    ordinary, alike = boxes.ordinary_points(card.edition, box), boxes.five_alike_points(card, box)
    extra = card.extra_on_offer
    choices = [
        Choice(say("number", number=points), {"points": points})
        for points in sorted(ordinary if extra else ordinary | alike)
    ]
    choices += [
        Choice(
            say("choice.five-alike", points=points, extra=extra),
            {"points": points, "five_alike": True} if points in ordinary else {"points": points},
            picture={"points": points, "extra": extra},
        )
        for points in sorted(alike if extra else ())
    ]
    note = say("note.extra", extra=extra) if extra and alike else None
    columns = len(choices) if len(choices) <= 7 else 7
    return Question(
        say("ask.points", box=card.edition.term(box)), tuple(choices), columns, note=note
    )


def _opening(seat: int | None) -> dict[str, object]:
    """A roll's first tap also says whose it is."""
    return {} if seat is None else {"type": "roll", "seat": seat}


def _faces(entered: int, seat: int | None = None) -> tuple[Choice, ...]:
    then = (_next_die(entered + 1),) if entered + 1 < DICE else ()
    return tuple(
        Choice(say("choice.die", face=face), _opening(seat) | {"dice": [face]}, then, {"die": face})
        for face in FACES
    )


@cache
def _next_die(entered: int) -> Question:
    return Question(say("ask.die", number=entered + 1), _faces(entered), 6)


def _keeps(dice: Dice, held: frozenset[int], seat: int | None = None) -> tuple[Choice, ...]:
    """`held` are positions, so that each die keeps its place on the pad. One must be rolled."""
    return tuple(
        Choice(
            say("choice.keep", face=face),
            _opening(seat) | {"dice": [face], "kept": [face]},
            (_after_keeping(dice, held | {at}),),
            {"die": face, "lies": at + 1},
        )
        for at, face in enumerate(dice)
        if at not in held and len(held) < DICE - 1
    )


@lru_cache(maxsize=1024)
def _after_keeping(dice: Dice, held: frozenset[int]) -> Question:
    text = say("ask.kept", kept=tuple(dice[at] for at in sorted(held)))
    return Question(text, (*_keeps(dice, held), *_faces(len(held))), 6)


def loose_prompt(state: State) -> Question:
    """Anyone's dice, or any points in any box."""
    edition = state.edition
    points = ask_amount(say("ask.any-points"), Amount("points", 0, MOST_IN_A_BOX))
    anywhere = tuple(Choice(_name(edition, box), {"box": box}, (points,)) for box in edition.boxes)
    which = Question(say("ask.which-box"), anywhere, 3)
    kinds = [
        Choice(say("choice.box"), {"type": "score"}, (which,)),
        Choice(say("choice.roll"), {"type": "roll"}, (_next_die(0),)),
    ]
    if edition.extra:
        sets = {"type": "score", "five_alike": True}
        kinds.append(Choice(say("choice.box-five-alike"), sets, (which,)))
    what = Question(say("ask.repair"), tuple(kinds), 1)
    return Question(say("ask.who"), tuple(seat_choice(s, {"seat": s}, what) for s in state.order))


def repairs(state: State) -> tuple[Choice, ...]:
    edition, emptied = state.edition, Choice(say("choice.empty"), {"points": None})
    points = ask_amount(say("ask.any-points"), Amount("points", 0, MOST_IN_A_BOX), emptied)
    lines = [Choice(_name(edition, box), {"box": box}, (points,)) for box in edition.boxes]
    if edition.extra:
        extra = ask_amount(say("ask.any-points"), Amount("points", 0, MOST_POINTS))
        lines.append(Choice(say("term", term="extra"), {"box": "extra"}, (extra,)))
    which = Question(say("ask.which-box"), tuple(lines), 3)
    whose = Question(
        say("ask.whose"), tuple(seat_choice(seat, {"seat": seat}, which) for seat in state.order)
    )
    playing = (seat for seat in state.order if not state.cards[seat].is_full)
    return resume_choice(playing), Choice(say("choice.adjust"), {"type": "adjust"}, (whose,))
