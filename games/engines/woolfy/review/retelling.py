"""A roll as a turning point. A space's number says little, so it tells who is in danger."""

from games.engines.messages import Message, gist, say
from games.engines.reviewing import Position
from games.engines.woolfy.commentary import comment
from games.engines.woolfy.model import PIGS, Roll, State, WolfRoll, WoolfyMove
from games.engines.woolfy.movement import in_wolfs_way


def retell(position: Position[State, WoolfyMove]) -> list[Message]:
    step = position.steps[-1]
    move, before, after = step.move, step.before, step.after
    if not isinstance(move, Roll):
        return []
    told, threatened = [gist(comment(step))], in_wolfs_way(after)
    if after.pigs_in("cauldron") == PIGS:
        return [*told, say("told.all-caught")]
    if after.pigs_in("brick-house") == PIGS:
        return [*told, say("told.all-home")]
    if not isinstance(move, WolfRoll):
        if told[0].code == "said.to-space" and after.is_brick_space(after.place(move.pig)):
            told.append(say("told.brick-space"))
        elif move.pig in in_wolfs_way(before) and move.pig not in threatened:
            told.append(say("told.safe"))
    if threatened:
        told.append(say("told.threatened", pigs=threatened))
    if waiting := tuple(p for p in before.pigs_in("cauldron") if after.place(p) == "cauldron"):
        told.append(say("told.waiting", pigs=waiting))
    return told
