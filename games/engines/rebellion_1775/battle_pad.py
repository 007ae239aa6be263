"""The pad for a battle: who is in it, and then one tap for each force's dice."""

from collections.abc import Iterator
from itertools import product

from games.engines.messages import say
from games.engines.prompts import Amount, Choice, Question, ask_amount
from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.checks import is_legal
from games.engines.rebellion_1775.moves import Roll, field_for
from games.engines.rebellion_1775.pieces import (
    CUBES,
    FORCES,
    FORCES_OF,
    HOLDERS,
    NATIVE_CUBES,
    NATIVES,
    REGIONS,
    SIDES,
    Force,
    Side,
    dice_for,
    enemy_of,
)
from games.engines.rebellion_1775.state import State

LISTED_CUBES = 6


def new_battle(loose: bool = False) -> tuple[Choice, ...]:
    spots = (Choice(say("term", term=r), {"region": r}, on_table=True) for r in REGIONS)
    where = Question(say("ask.battle-region"), tuple(spots))
    factions, everyone = zip(*(_muster(side, loose) for side in SIDES), strict=True)
    return (
        Choice(say("choice.battle"), {"type": "battle"}, (where, *factions), {"icon": "battle"}),
        Choice(say("choice.allies"), {"type": "battle"}, (where, *everyone), {"icon": "allies"}),
    )


def in_battle(state: State, battle: Battle) -> Question:
    if not battle.to_roll:
        side = enemy_of(battle.rolling)
        losses = (_force(force, {"type": "casualty"}) for force in battle.present(side))
        text = say("ask.casualty", side=side, count=battle.hits)
        return Question(text, (*losses, _result()), columns=3)
    force = battle.to_roll[0]
    dice = dice_for(force, battle.count(force))
    rolls = (_dice(roll) for roll in _rolls(force, dice) if is_legal(state, roll))
    leaving = tuple(
        _force(each, {}, _withdrawing(battle.may_withdraw(each)))
        for each in battle.present(enemy_of(battle.rolling))
        if battle.may_withdraw(each)
    )
    withdrawals = (_withdraw(leaving),) if leaving else ()
    text = say("ask.roll", force=force, count=dice)
    return Question(text, (*rolls, *withdrawals, _result()), columns=4)


def loose_in_battle(battle: Battle) -> tuple[Choice, ...]:
    present = [force for force in FORCES if battle.count(force)]
    numbers = range(1, 4)
    faces = (
        Question(say("ask.dice"), tuple(_dice(roll, False) for roll in _rolls(FORCES[0], n)), 4)
        for n in numbers
    )
    counts = (
        Choice(say("number", number=n), {}, (q,)) for n, q in zip(numbers, faces, strict=True)
    )
    how_many, leaving = (
        Question(say("ask.dice-count"), tuple(counts), 3),
        _withdrawing(LISTED_CUBES),
    )
    rollers = Question(say("ask.force"), tuple(_force(f, {}, how_many) for f in present), 3)
    losers = Question(say("ask.force"), tuple(_force(f, {}) for f in present), 3)
    return (
        Choice(say("choice.roll"), {"type": "roll"}, (rollers,)),
        Choice(say("choice.casualty"), {"type": "casualty"}, (losers,)),
        _withdraw(tuple(_force(force, {}, leaving) for force in present)),
        _result(),
    )


def _muster(side: Side, loose: bool) -> tuple[Question, Question]:
    """The first question about a side's cubes: of its factions alone, and with allies.

    It is built from the last force back, in two strands, so that a side cannot end up empty.
    """
    army, militia, allies, natives = FORCES_OF[side]
    after_some: tuple[Question, ...] = ()
    after_none: tuple[Question, ...] = ()
    firsts = {}
    for force in (militia, army, natives, allies):
        # Either side's Natives are asked for without knowing the other's.
        most = NATIVE_CUBES // 2 if force in NATIVES and not loose else CUBES[force]
        text, field = say("ask.cubes", force=force), field_for(force)
        keypad = ask_amount(text, Amount(field, LISTED_CUBES, most))
        some = (
            *(
                Choice(say("number", number=n), {field: n}, after_some)
                for n in range(1, LISTED_CUBES)
            ),
            Choice(say("choice.more"), {}, (keypad, *after_some)),
        )
        none = Choice(say("number", number=0), {field: 0}, after_some)
        still_none = (Choice(none.label, none.sets, after_none),) if after_none else ()
        firsts[force] = Question(text, (*still_none, *some), columns=7)
        after_some, after_none = (Question(text, (none, *some), columns=7),), (firsts[force],)
    return firsts[army], firsts[allies]


def _rolls(force: Force, dice: int) -> Iterator[Roll]:
    for hits, flees in product(range(dice, -1, -1), range(dice + 1)):
        if hits + flees <= dice:
            yield Roll(force, hits, flees, dice - hits - flees)


def _dice(roll: Roll, names_force: bool = True) -> Choice:
    counts = {"hits": roll.hits, "flees": roll.flees, "blanks": roll.blanks}
    faces = ("hit",) * roll.hits + ("flee",) * roll.flees + ("blank",) * roll.blanks
    whose = {"type": "roll", "force": roll.force} if names_force else {}
    return Choice(say("term", term=faces), {**whose, **counts}, picture={"faces": faces})


def _force(force: Force, sets: dict[str, str], *then: Question) -> Choice:
    return Choice(say("term", term=force), {**sets, "force": force}, then, {"force": force})


def _withdraw(forces: tuple[Choice, ...]) -> Choice:
    who = Question(say("ask.withdraw"), forces, columns=3)
    return Choice(say("choice.withdraw"), {"type": "withdraw"}, (who,), {"aside": True})


def _withdrawing(most: int) -> Question:
    counts = (Choice(say("number", number=n), {"cubes": n}) for n in range(1, most + 1))
    return Question(say("ask.how-many"), tuple(counts), columns=3)


def _result() -> Choice:
    winners = (Choice(say("term", term=h), {"winner": h}, picture={"flag": h}) for h in HOLDERS)
    who = Question(say("ask.winner"), tuple(winners), columns=3)
    return Choice(say("choice.result"), {"type": "battle-result"}, (who,), {"aside": True})
