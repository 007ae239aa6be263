"""The chances as one chart that six players can read on a phone, where lines would cross.

Where the table shares one win, or one loss, each side is a band of a stack. Otherwise each has a
row of its own.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from django.utils.translation import gettext as _
from msgspec.structs import replace

from analytics.web.area_chart import Area, AreaChart, Place, in_rows, stacked
from games.display.percents import with_percent_sign
from games.display.review_wording import WordedReview, WordedTurn
from games.engines.reviewing import percent
from games.review.parts import BySeat
from ledger.store.directory import Occupant

SHARED_WINS = 0.15
"""How far from 1 the chances may add up, on average, to be drawn as shares of a whole."""
MOST_TICKS = 4
END_HELD = 25
"""The end is repeated once for so many moves, or a long play's winner would be a hairline."""


@dataclass(frozen=True)
class Stop:
    move: int
    name: str
    percents: list[int]


@dataclass(frozen=True)
class Chances:
    chart: AreaChart
    sides: list[str]
    stops: list[Stop]
    """Evenly spaced along the chart."""
    turning_points: list[WordedTurn]
    """Told the same way up as the chart."""
    measure: str
    """What the figures are chances of."""
    areas: list[Area]
    by_move: list[list[str] | None]
    """Each side's, in words. None for a position that has no chances."""


def chances_of(
    review: WordedReview, seats: Mapping[int, Occupant], teams: Mapping[int, int | None]
) -> Chances | None:
    rows = _rows(review)
    if len(rows) < 2:
        return None
    moves, sides = list(rows), _sides(list(rows.values()), teams)
    open_lines = [[rows[move][side[0]] for move in moves[:-1]] for side in sides]
    moves += moves[-1:] * (len(moves) // END_HELD if review.finished else 0)
    names = [_name(side, seats) for side in sides]
    lines = [[rows[move][side[0]] for move in moves] for side in sides]
    is_one_loss = len(sides) > 2 and _make_a_whole(_reversed(open_lines))
    areas = [
        Area(name, _colour(side, seats), line)
        for name, side, line in zip(
            names, sides, _reversed(lines) if is_one_loss else lines, strict=True
        )
    ]
    labels = [_label(move, review) for move in moves]
    ticks = [Place(n, labels[n]) for n in _ticks(moves, review)]
    marks = [Place(moves.index(t.move), str(n)) for n, t in enumerate(review.turning_points, 1)]
    if is_one_loss:
        note = _("The thicker a band, the greater the chance of losing.")
        chart = stacked(_("Who was in danger"), note, areas, ticks, marks)
    elif len(sides) > 1 and _make_a_whole(open_lines):
        note = _("The thicker a band, the greater the chance to win.")
        chart = stacked(_("Who was winning"), note, areas, ticks, marks)
    else:
        note = _("The higher the colour, the greater the chance to win. The dashes are halfway.")
        title = _("Who was winning") if len(sides) > 1 else _("Your chance to win")
        chart = in_rows(title, note, areas, ticks, marks)
    stops = [
        Stop(move, labels[n], [percent(area.values[n]) for area in areas])
        for n, move in enumerate(moves)
    ]
    told = [_of_losing(turn, seats) if is_one_loss else turn for turn in review.turning_points]
    measure = _("Chance of losing") if is_one_loss else _("Chance to win")
    by_move = [_in_words(row, sides, is_one_loss) if row else None for row in review.chances or ()]
    return Chances(chart, names, stops, told, measure, areas, by_move)


def _in_words(row: BySeat, sides: list[list[int]], of_losing: bool) -> list[str]:
    chances = (1 - row[side[0]] if of_losing else row[side[0]] for side in sides)
    return [with_percent_sign(percent(chance)) for chance in chances]


def _of_losing(turn: WordedTurn, seats: Mapping[int, Occupant]) -> WordedTurn:
    text = _("%(name)s’s chance of losing went from %(before)d%% to %(after)d%%.")
    figures = {"before": percent(1 - turn.before), "after": percent(1 - turn.after)}
    return replace(turn, text=text % {"name": seats[turn.seat].name, **figures})


def _rows(review: WordedReview) -> dict[int, BySeat]:
    """By move. A game of stages has none for the moves within one that changed nothing."""
    known = [(move, row) for move, row in enumerate(review.chances or ()) if row]
    return {
        move: row
        for n, (move, row) in enumerate(known)
        if not (review.stages and n) or move in review.stages or row != known[n - 1][1]
    }


def _sides(rows: Sequence[BySeat], teams: Mapping[int, int | None]) -> list[list[int]]:
    """Teammates who always had the same chance are one, as is a table that always had."""
    lines = list(zip(*rows, strict=True))
    alike: dict[object, list[int]] = {}
    for seat, line in enumerate(lines):
        is_joint = teams.get(seat) is not None or len(set(lines)) == 1
        alike.setdefault((teams.get(seat), line) if is_joint else seat, []).append(seat)
    return list(alike.values())


def _name(side: list[int], seats: Mapping[int, Occupant]) -> str:
    if len(side) == len(seats) > 1:
        return _("Everyone")
    return " & ".join(seats[seat].name for seat in side)


def _colour(side: list[int], seats: Mapping[int, Occupant]) -> int | None:
    player = seats[side[0]].player
    return player.colour if player and not len(side) == len(seats) > 1 else None


def _reversed(lines: list[list[float]]) -> list[list[float]]:
    return [[1 - chance for chance in line] for line in lines]


def _make_a_whole(lines: list[list[float]]) -> bool:
    """They should lack the last position, since any game may end in a tie."""
    return fmean(abs(sum(row) - 1) for row in zip(*lines, strict=True)) <= SHARED_WINS


def _label(move: int, review: WordedReview) -> str:
    if move in review.stages:
        return review.stages[move]
    if review.stages and review.finished and move == len(review.chances or ()) - 1:
        return _("The end")
    return _("Move %(number)d") % {"number": move} if move else _("The start")


def _ticks(moves: list[int], review: WordedReview) -> list[int]:
    """Both ends, and between them the stages, or else the middle, where there is room."""
    last = len(moves) - 1
    named = [n for n, move in enumerate(moves) if move in review.stages] or [last // 2]
    ticks = [0]
    for n in named:
        if min(n - ticks[-1], last - n) >= last / MOST_TICKS:
            ticks.append(n)
    return [*ticks, last]
