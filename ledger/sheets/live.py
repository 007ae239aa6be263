"""What a play's page shows of its score sheet."""

import hashlib
import json
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from games.display.wording import Wording
from games.engines.sheet.gaps import gaps, may_have_gaps
from games.engines.sheet.model import Finish, State, Write
from games.engines.sheet.pad import line_name
from games.engines.sheet.reckoning import Reckoning
from games.engines.sheet.scoring import at_goal
from games.engines.sheet.view import View
from games.engines.sheet.view import view as draw
from games.plumbing.names import search_key
from ledger.models import Play
from ledger.plays.choosing_sheet import AnySheet, sheets_for
from ledger.plays.corrections import last_entries, last_step
from ledger.plays.visible import VisiblePlay
from ledger.store.history import History, history_of
from ledger.web.visit import Visit

UNDO_DEPTH = 20
GAPS_NAMED = 3


def live_sheet(visit: Visit, play: Play) -> dict[str, Any]:
    history = history_of(play)
    visible, state = VisiblePlay(history, visit.directory), history.replay.state
    result = play.snapshot.result
    is_overruled = result and result.source == "table" and "engine-disagrees" in visible.flags
    # A result that the table agreed ends the rounds too.
    view = draw(replace(state, finish=Finish()) if result else state)
    clock = history.clock()
    is_live = visit.member.can_log and play.status != Play.Status.VOIDED
    seats = visit.directory.occupants(play.snapshot.seats)
    names = [" & ".join(seats[seat].name for seat in column.seats) for column in view.columns]
    # When anything but the cells changes, the rest of the page is out of date too. So it is when
    # they change under a result, since the page says whether the two agree.
    stamp = f"{play.snapshot_json} {clock and clock.running} {bool(result) and play.version}"
    return {
        "is_sheet": True,
        "is_live": is_live,
        "is_open": is_live and play.status == Play.Status.GOING,
        "is_blank": not history.record.moves,
        "view": view,
        "seats": seats,
        "words": visible.words,
        "has_counters": any(row.entry == "counter" for row in state.sheet.rows),
        "is_lowest": state.sheet.scoring == "lowest",
        "target": None if at_goal(state) else state.sheet.target,
        "is_one_left": sum(not column.is_out for column in view.columns) == 1 < len(view.columns),
        "arrived": [name for name, each in zip(names, view.columns, strict=True) if each.is_there],
        "left_out": _rows_left_out(visit, play, state),
        "endings": _endings(state, view, names),
        "sheet_in_use": state.options.source,
        "has_ended": bool(result),
        "may_have_gaps": may_have_gaps(state.sheet),
        "gaps": None if result else _gaps(state, names, visible.words),
        "writes": json.dumps(_writes(history, state)),
        "entries": " ".join(map(str, last_entries(history)[:UNDO_DEPTH])),
        "undo": last_step(history),
        "can_take_result": is_live and is_overruled,
        "stamp": hashlib.sha256(stamp.encode()).hexdigest()[:16],
    }


def sheets_on_offer(visit: Visit, play: Play) -> list[AnySheet]:
    is_open = visit.member.can_log and play.status == Play.Status.GOING and play.seat_count
    return sheets_for(play.game) if is_open else []


def _gaps(state: State, names: list[str], words: Wording) -> dict[str, str] | None:
    """What Finish asks about: the first cell's key, and the first few cells in words."""
    if not (found := gaps(state)):
        return None
    named = [
        f"{names[side]}, {words.text(line_name(state, line))}" for line, side in found[:GAPS_NAMED]
    ]
    if more := found[GAPS_NAMED:]:
        named.append(f"… (+{len(more)})")
    line, side = found[0]
    return {"first": f"{line.round}:{line.row}:{state.sides[side][0]}", "cells": "; ".join(named)}


def _writes(history: History, state: State) -> dict[str, str]:
    """The move that typing over each cell corrects."""
    writes = {}
    for counted, step in zip(history.record.moves, history.replay.steps, strict=False):
        if isinstance(move := step.move, Write):
            first = state.sides[state.side_of(move.seat)][0]
            writes[f"{move.round}:{move.row}:{first}"] = str(counted.id)
    return writes


def _rows_left_out(visit: Visit, play: Play, state: State) -> set[int]:
    """Those of an expansion that is not in play. "Seafarers" will do for "Catan: Seafarers"."""
    directory = visit.directory
    games = [directory.game(id) for id in play.snapshot.details.expansions]
    in_play = [search_key(name) for game in games for name in (game.name, game.game.name)]
    used = {line.row for line, values in state.written.items() if any(values)}
    used |= _rows_that_score(state)
    return {
        position
        for position, row in enumerate(state.sheet.rows)
        if row.expansion
        and position not in used
        and not any(search_key(directory.row_name(row.expansion)) in name for name in in_play)
    }


def _rows_that_score(state: State) -> set[int]:
    """Of an expansion, for a 0 or from other rows. What is in a total is never hidden."""
    rows, reckoning = state.sheet.rows, Reckoning(state)
    return {
        line.row
        for line in state.lines()
        if (row := rows[line.row]).expansion
        and (row.worked_out or row.plus or row.steps or row.fewest)
        and any(reckoning.totals([line]))
    }


def _endings(state: State, view: View, names: list[str]) -> list[tuple[str, str]]:
    """The table says how it ended only where the sheet cannot: a label and a move for each way."""
    counts = state.sheet.scoring != "no_points"
    ways: list[tuple[str, tuple[int, ...] | None]] = []
    if len(state.sides) == 1:
        ways = [(_("Beat the game"), state.sides[0]), (_("The game won"), ())]
        ways += [(_("Just the score"), None)] if counts else []
    elif not counts and not any(column.is_there for column in view.columns):
        ways = list(zip(names, state.sides, strict=True))
    return [(label, json.dumps({"type": "finish", "winners": won})) for label, won in ways]
