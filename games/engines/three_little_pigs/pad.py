"""The move pad: tap a tile, then the house as it now looks."""

from collections.abc import Iterable, Sequence

from games.engines.contract import plain
from games.engines.messages import say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice
from games.engines.three_little_pigs import dice_pad, houses
from games.engines.three_little_pigs.buying import affordable, in_stock, leaves_change, sites
from games.engines.three_little_pigs.houses import MATERIALS, PARTS, Stack, Tile
from games.engines.three_little_pigs.model import DICE, ROLLS, WHITE_DICE, State, Turn
from games.engines.three_little_pigs.rules import targets, tile_term


def prompt(state: State) -> Question:
    turn, seat = state.turn, state.turn.seat
    victims = targets(state, seat)
    if turn.wolf_came and victims and not turn.bought:
        return _blow_at(state, seat, victims)
    stacks = affordable(state, turn)
    choices = [_buy(state, seat, stack, sites(state, seat, stack[0])) for stack in stacks]
    if firsts := [
        choice
        for choice, stack in zip(choices, stacks, strict=True)
        if leaves_change(state, turn, stack)
    ]:
        choices.append(_two_tiles(firsts))
    if victims and not turn.dice and not turn.bought:
        choices.append(_wolf(state, seat, victims))
    if turn.bought or not (turn.dice and stacks):
        choices.append(_nothing(turn))
    if not (turn.bought or turn.wolf_came or turn.rolls >= ROLLS):
        choices += dice_pad.rolls(turn)
        if turn.dice:
            return Question(
                say("ask.buy-or-keep" if stacks else "ask.keep", seat=seat), tuple(choices), 3
            )
    text = say("ask.second-tile" if turn.bought else "ask.turn", seat=seat)
    return Question(text, tuple(choices), columns=3)


def loose_prompt(state: State) -> Question:
    return Question(
        say("ask.who"), tuple(seat_choice(seat, {}, _anything(state, seat)) for seat in state.order)
    )


def repairs(state: State) -> tuple[Choice, ...]:
    changes = (points for points in range(-10, 11) if points)
    by = Question(
        say("ask.points"),
        tuple(Choice(say("change", number=points), {"points": points}) for points in changes),
        columns=5,
    )
    whose = Question(say("ask.whose"), tuple(seat_choice(s, {"seat": s}, by) for s in state.order))
    adjust = Choice(say("choice.adjust"), {"type": "adjust"}, (whose,))
    return resume_choice(state.order), adjust


def _anything(state: State, seat: int) -> Question:
    turn = state.turn_of(seat)
    own = [number for number, house in enumerate(state.houses[seat]) if house]
    tiles = [_buy(state, seat, stack, [*own, None]) for stack in in_stock(state)]
    choices = [*tiles, _two_tiles(tiles)] if tiles else []
    if victims := [*targets(state, seat), *((seat, number) for number in own)]:
        choices.append(_wolf(state, seat, victims))
    choices += [_nothing(turn), _dice(turn)]
    return Question(say("ask.turn", seat=seat), tuple(choices), columns=3)


def _buy(state: State, seat: int, stack: Stack, numbers: Iterable[int | None]) -> Choice:
    part, material = stack

    def site(number: int | None, pot: bool) -> Choice:
        house = () if number is None else state.houses[seat][number]
        code = "choice.new-house" if number is None else "choice.house"
        label = say(code + "-pot" * pot, number=(number or 0) + 1)
        picture = {"house": plain(houses.add(house, Tile(part, material, pot)))}
        return Choice(label, {"house": number, "pot": pot}, picture=picture)

    where = tuple(site(number, pot) for number in numbers for pot in (False, True))
    return Choice(
        say("term", term=tile_term(*stack)),
        {"type": "build", "seat": seat, "part": part, "material": material},
        (Question(say("ask.where"), where, columns=2 if len(where) == 2 else 4),),
        picture={"tile": {"part": part, "material": material}},
    )


def _two_tiles(firsts: Sequence[Choice]) -> Choice:
    first = Question(say("ask.first-tile"), tuple(firsts), columns=3)
    return Choice(say("choice.two-tiles"), {"more": True}, (first,), {"icon": "two"})


def _nothing(turn: Turn) -> Choice:
    label = say("choice.done" if turn.bought else "choice.nothing")
    return Choice(label, {"type": "pass", "seat": turn.seat}, picture={"icon": "nothing"})


def _wolf(state: State, seat: int, victims: Iterable[tuple[int, int]]) -> Choice:
    return Choice(say("choice.wolf"), {}, (_blow_at(state, seat, victims),), {"icon": "wolf"})


def _blow_at(state: State, seat: int, victims: Iterable[tuple[int, int]]) -> Question:
    spinner = tuple(
        Choice(say("term", term=material), {"material": material}, picture={"material": material})
        for material in MATERIALS
    )
    choices = (
        Choice(
            say("choice.target", seat=target, number=number + 1),
            {"type": "blow", "seat": seat, "target": target, "house": number},
            (Question(say("ask.spinner"), spinner, columns=3),),
            picture={"seat": target, "house": plain(state.houses[target][number])},
        )
        for target, number in victims
    )
    return Question(say("ask.blow", seat=seat), tuple(choices), columns=3)


def _dice(turn: Turn) -> Choice:
    """Die by die, which lets even a wolf be rolled again."""
    dice = tuple(_die(turn, die) for die in range(DICE))
    icon = {"icon": "dice"}
    if turn.dice:
        return Choice(say("choice.roll-again"), {"type": "roll", "seat": turn.seat}, dice, icon)
    which = tuple(
        Choice(say(f"choice.{kind}"), {"type": kind, "seat": turn.seat}, dice)
        for kind in ("roll", "last-roll")
    )
    return Choice(say("choice.dice"), {}, (Question(say("ask.which-roll"), which),), icon)


def _die(turn: Turn, die: int) -> Question:
    black = die >= WHITE_DICE
    held = turn.dice[die] if turn.dice else None
    faces = dice_pad.BLACK_FACES if black else PARTS
    choices = [
        Choice(say("term", term=face), {"faces": [face]}, picture={"face": face, "black": black})
        for face in faces
    ]
    if held:
        picture = {"face": held, "black": black}
        choices.append(Choice(say("choice.kept"), {"faces": ["kept"]}, picture=picture))
    number = die + 1 - WHITE_DICE * black
    text = say("ask.black-die" if black else "ask.white-die", number=number)
    return Question(text, tuple(choices), columns=4)
