"""A move as a turning point: its hand, the set that it answers, and who is close to going out."""

from collections.abc import Iterator

from games.engines.franks_zoo import ENGINE
from games.engines.franks_zoo.animals import animal_of, named
from games.engines.franks_zoo.model import Follow, Hand, Out, Play, ScoreHand, State, ZooMove
from games.engines.messages import Message, gist, say
from games.engines.reviewing import Position


def retell(position: Position[State, ZooMove]) -> list[Message]:
    step = position.steps[-1]
    move, before, after = step.move, step.before.hand, step.after.hand
    said = gist(ENGINE.comment(step))
    if isinstance(move, ScoreHand):
        return [said]
    told = [say("told.hand", number=len(step.before.scored) + 1)] * step.before.options.match
    if isinstance(move, Follow) and before.trick:
        seat, cards = before.trick[-1].seat, before.trick[-1].cards
        animals = named(animal_of(cards), len(cards))
        told.append(say("said.follow", seat=seat, count=len(cards), animals=animals))
    if not isinstance(move, Out):
        told.append(said)
    if "place" not in said.params:
        places = enumerate(after.out, start=1)
        told += [say("told.out", seat=s, place=n) for n, s in places if s not in before.out]
    if isinstance(move, Play) and not after.is_over:
        told += _cards_left(after, move.seat)
    return told


def _cards_left(hand: Hand, seat: int) -> Iterator[Message]:
    """The player's, and those of the others who have fewest."""
    sizes = {each: size for each in hand.still_in if (size := hand.sizes[each]) is not None}
    if not (own := sizes.pop(seat, None)):
        return
    yield say("told.left", seat=seat, count=own)
    if len(sizes) == len(hand.after(seat)) and (fewest := min(sizes.values(), default=0)):
        seats = tuple(each for each, size in sizes.items() if size == fewest)
        yield say("told.fewest", seats=seats, count=fewest)
