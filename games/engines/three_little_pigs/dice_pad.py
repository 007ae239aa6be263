"""Logging a roll: what was kept, then the white dice in one tap and the black ones in another.

Dice of one colour look alike, so a tap says which faces they show and not which die shows which.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from games.engines.messages import say
from games.engines.prompts import Choice, Question
from games.engines.three_little_pigs.houses import PARTS
from games.engines.three_little_pigs.model import DICE, WHITE_DICE, Face, Turn

Faces = tuple[Face, ...]
Kept = tuple[bool, ...]
"""For each die, whether it stays as it lies."""

BLACK_FACES: Faces = (*PARTS, "wolf")


def rolls(turn: Turn) -> list[Choice]:
    if not turn.dice:
        _, questions = _after_keeping((False,) * DICE)
        return [
            Choice(
                say(f"choice.log-{kind}"),
                {"type": kind, "seat": turn.seat},
                questions,
                {"icon": kind},
            )
            for kind in ("roll", "last-roll")
        ]
    dice, sets = turn.dice, {"type": "roll", "seat": turn.seat}
    choices = []
    for symbols in _worth_keeping(dice):
        kept = tuple(face in (*symbols, "wolf") for face in dice)
        if not all(kept):
            faces, questions = _after_keeping(kept)
            choices.append(_keeping(dice, kept, 0, {**sets, "faces": faces}, questions))
    by_colour = _which_kept(dice[:WHITE_DICE], 0), _which_kept(dice[WHITE_DICE:], WHITE_DICE)
    return [*choices, Choice(say("choice.keep-others"), sets, by_colour, {"keep_others": True})]


def _worth_keeping(dice: Faces) -> list[Faces]:
    """All of one symbol, the commonest first; two symbols that would each buy a tile; or none."""
    shown = sorted((part for part in PARTS if part in dice), key=dice.count, reverse=True)
    paying = [part for part in shown if dice.count(part) > 1]
    return [*combinations(paying, 2), *((part,) for part in shown), ()]


def _keeping(
    dice: Faces, kept: Kept, first: int, sets: dict[str, object], then: tuple[Question, ...]
) -> Choice:
    faces = tuple(face for face, stays in zip(dice, kept, strict=True) if stays)
    label = say("choice.keep", faces=faces) if faces else say("choice.keep-none")
    drawn = [
        {"face": face if stays else None, "black": die >= WHITE_DICE}
        for die, (face, stays) in enumerate(zip(dice, kept, strict=True), first)
    ]
    return Choice(label, sets, then, {"dice": drawn, "keeps": True})


def _which_kept(dice: Faces, first: int) -> Question:
    """Any of the dice of one colour. Of two equal ones, it is the earlier that is kept."""
    black, choices = first >= WHITE_DICE, dict[Faces, Choice]()
    for kept in product(*((True,) if face == "wolf" else (True, False) for face in dice)):
        faces = tuple(sorted(face for face, stays in zip(dice, kept, strict=True) if stays))
        sets: dict[str, object] = {"faces": ["kept"] * len(kept)} if all(kept) else {}
        then = () if all(kept) else (_thrown(kept, black),)
        choices.setdefault(faces, _keeping(dice, kept, first, sets, then))
    text = say("ask.keep-black" if black else "ask.keep-white")
    return Question(text, tuple(choices.values()), columns=3 if black else 2)


def _after_keeping(kept: Kept) -> tuple[list[str], tuple[Question, ...]]:
    """The faces that are known at once, and the questions for the rest."""
    white, black = kept[:WHITE_DICE], kept[WHITE_DICE:]
    if all(white):
        return ["kept"] * WHITE_DICE, (_thrown(black, True),)
    if all(black):
        return [], (_thrown(kept, False),)
    return [], (_thrown(white, False), _thrown(black, True))


@cache
def _thrown(kept: Kept, black: bool) -> Question:
    """The dice that were not kept, which are all of one colour."""
    count = kept.count(False)
    choices = [_showing(faces, kept, black) for faces in _throws(count, black)]
    if count > 1:
        singly = tuple(_one_die(part, black, n) for n, part in enumerate(_die_by_die(kept), 1))
        choices.append(Choice(say("choice.singly"), then=singly, picture={"singly": True}))
    text = say("ask.black-dice" if black else "ask.white-dice", count=count)
    return Question(text, tuple(choices), columns=4 if black else 3)


def _throws(count: int, black: bool) -> list[Faces]:
    """Equal dice come first. Three dice make a grid: a row for each pair, and one for no pair."""
    faces = BLACK_FACES if black else PARTS
    if count < 3:
        throws = combinations_with_replacement(faces, count)
        return sorted(throws, key=lambda throw: len(set(throw)))
    return [*((pair, pair, third) for pair in faces for third in faces), *combinations(faces, 3)]


def _die_by_die(kept: Kept) -> Iterator[Kept]:
    """Cut the dice into stretches that each have one thrown die."""
    ends = [die for die, stays in enumerate(kept) if not stays][1:]
    return (kept[start:end] for start, end in zip([0, *ends], [*ends, len(kept)], strict=True))


def _one_die(kept: Kept, black: bool, number: int) -> Question:
    choices = tuple(_showing(faces, kept, black) for faces in _throws(1, black))
    text = say("ask.black-die" if black else "ask.white-die", number=number)
    return Question(text, choices, columns=len(choices))


def _showing(faces: Faces, kept: Kept, black: bool) -> Choice:
    thrown = iter(faces)
    sets = {"faces": ["kept" if stays else next(thrown) for stays in kept]}
    picture = {"dice": [{"face": face, "black": black} for face in faces]}
    return Choice(say("term", term=faces), sets, picture=picture)
