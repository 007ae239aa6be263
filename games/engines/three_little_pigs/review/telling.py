"""Choices in words. Dice that are held stand for rolling the others again."""

from collections.abc import Sequence

from games.engines.messages import Message, say
from games.engines.three_little_pigs.model import State
from games.engines.three_little_pigs.review.aims import aim, worded
from games.engines.three_little_pigs.review.board import Choice, board_of
from games.engines.three_little_pigs.review.dice import Hand
from games.engines.three_little_pigs.review.search import rolls_left, solved
from games.engines.three_little_pigs.rules import tile_term


def chosen(state: State, what: Choice | Hand) -> Message:
    return _told("chosen", state, what)


def better(state: State, best: Choice | Hand, taken: Choice | Hand) -> Message:
    """Where the two would read alike, it says how they differ."""
    if isinstance(best, Choice):
        if isinstance(taken, Choice) and len(best.tiles) == 2 and _tiles(best) == _tiles(taken):
            return _two_sites(state, best)
    elif not isinstance(taken, Choice) and best != taken and _faces(best) == _faces(taken):
        return _colours(best)
    elif aims := aim(solved(board_of(state)), best, rolls_left(state)):
        return _kept_for(best, aims)
    return _told("best", state, best)


def kind(taken: Choice | Hand, best: Choice | Hand) -> str:
    if not isinstance(taken, Choice):
        return "slip.rolling-on" if isinstance(best, Choice) else "slip.keep"
    if not isinstance(best, Choice):
        return "slip.stopping"
    if taken.target:
        return "slip.target"
    return "slip.site" if _tiles(taken) == _tiles(best) else "slip.tile"


def alike_first(faces: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(faces, key=lambda face: (-faces.count(face), face)))


def _told(side: str, state: State, what: Choice | Hand) -> Message:
    if not isinstance(what, Choice):
        return _kept(side, what)
    if what.target:
        target, house = what.target
        return say(f"{side}.blow", target=target, number=house + 1)
    match _tiles(what):
        case [first, second]:
            return say(f"{side}.two-tiles", first=first, second=second)
        case [tile]:
            [((part, _), house)] = what.tiles
            if _is_new(state, house):
                return say(f"{side}.begin", tile=tile)
            return say(
                f"{side}.{'finish' if part == 'roof' else 'add'}", tile=tile, number=house + 1
            )
    return say(f"{side}.nothing")


def _kept(side: str, hand: Hand) -> Message:
    """A wolf has to be kept, so it is named only where nothing else is."""
    parts = _parts(hand)
    if not parts:
        return say(f"{side}.keep-wolf" if _faces(hand) else f"{side}.keep-none")
    if len(set(parts)) == 1:
        return say(f"{side}.keep-{parts[0]}", count=len(parts))
    return say(f"{side}.keep-mixed", faces=parts)


def _kept_for(hand: Hand, aims: tuple[str, ...]) -> Message:
    parts, (ending, tiles) = _parts(hand), worded(aims)
    if not parts:
        return say(f"best.afresh-for-{ending}", **tiles)
    if tiles and len(set(parts)) == 1:
        return say(f"best.{parts[0]}-for-{ending}", count=len(parts), **tiles)
    return say(f"best.dice-for-{ending}", faces=parts, **tiles)


def _colours(hand: Hand) -> Message:
    white, black = hand[0], tuple(face for face in hand[1] if face != "wolf")
    if white and black:
        return say("best.keep-by-colour", white=white, black=black)
    return say("best.keep-white" if white else "best.keep-black")


def _two_sites(state: State, choice: Choice) -> Message:
    sites = sorted(zip((each.house for each in choice.tiles), _tiles(choice), strict=True))
    (house, first), (other, second) = sites
    if _is_new(state, house):
        return say("best.one-new-house" if house == other else "best.two-new-houses")
    if house == other:
        return say("best.one-house", number=house + 1)
    if _is_new(state, other):
        return say("best.old-and-new", first=first, number=house + 1, second=second)
    return say("best.two-houses", first=first, number=house + 1, second=second, other=other + 1)


def _is_new(state: State, house: int) -> bool:
    return not any(state.houses[state.turn.seat][house : house + 1])


def _tiles(choice: Choice) -> list[str]:
    return [tile_term(*each.stack) for each in choice.tiles]


def _parts(hand: Hand) -> tuple[str, ...]:
    return alike_first([face for face in _faces(hand) if face != "wolf"])


def _faces(hand: Hand) -> list[str]:
    return sorted(hand[0] + hand[1])
