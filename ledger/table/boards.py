"""What a page needs for a game in which each seat marks a board of its own."""

import json
from collections import defaultdict
from zlib import crc32

from ledger.models import Play
from ledger.plays.visible import VisiblePlay
from ledger.store.history import History
from ledger.web.visit import Visit

UNDOS_AHEAD = 3
"""How many moves of a board a phone can take back before it has been drawn again."""


def boards_for_pad(history: History, visible: VisiblePlay) -> str:
    """As JSON: a stamp for each board that changes with it, and its last moves, in play order."""
    counted, by_board = history.record.moves, defaultdict[int | None, list[int]](list)
    for index, step in enumerate(history.replay.steps):
        by_board[visible.engine.board_of(step.move)].append(index)
    stamps = {
        board: crc32(repr([(counted[n].id.int, counted[n].move) for n in indices]).encode())
        for board, indices in by_board.items()
    }
    last = {n: board for board, indices in by_board.items() for n in indices[-UNDOS_AHEAD:]}
    moves = [
        {"id": str(move.id), "board": last[n], "said": move.comment and move.comment.text}
        for n in sorted(last)
        if (move := visible.move(n))
    ]
    return json.dumps({"stamps": stamps, "moves": moves}, ensure_ascii=False)


def own_board(visit: Visit, play: Play) -> int | None:
    """The seat of the player that this member has claimed, or whose name this guest gave."""
    guest = visit.member.guest
    key = guest.actor.player_id if guest else visit.member.player_id
    seated = visit.directory.occupants(play.snapshot.seats)
    return next((n for n, who in seated.items() if who.player and who.player.pk == key), None)
