"""An answer as a sentence, a chart, a table and a CSV file."""

import csv
import datetime as dt
import io
from collections.abc import Callable, Sequence
from uuid import UUID

from django.template.defaultfilters import floatformat
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from analytics.feats.wording import points
from analytics.questions.answer import Answer, AnswerRow
from analytics.questions.measures import measures
from analytics.web import chart_shapes
from analytics.web.chart_shapes import QUIET, Chart, Row, Series, player_colour
from analytics.web.sentence import listed, percent
from analytics.web.shortlist import WHOLE, Reading
from ledger.transfer.formats.columns import guard

MOST_BARS = 15
MOST_NAMED = 3


def number(value: float, answer: Answer) -> str:
    if answer.form == "rate":
        return percent(value)
    if answer.measure == "best-score":
        return points(value)
    if abs(value) >= 100 or answer.measure in ("rating-change", "greatest-comeback"):
        return floatformat(value, "0g")
    return points(round(value, 2 if abs(value) < 10 and answer.form == "average" else 1))


def with_count(row: AnswerRow, answer: Answer) -> str:
    words = {"value": number(row.value, answer), "count": row.count}
    if answer.form == "rate" or answer.measure == "wins":
        return _("%(value)s of %(count)d") % words
    return (_("%(value)s (mean of %(count)d)") if answer.form == "average" else "%(value)s") % words


def lead(answer: Answer, may_rank: bool) -> str:
    """It says what the figures are. Whether anyone is better is for the verdict alone to say."""
    rows = [row for row in answer.rows if not row.few] or answer.rows
    measure = measures()[answer.measure]

    def told(row: AnswerRow) -> str:
        if measure.in_words:
            return measure.in_words % {"value": number(row.value, answer)}
        return with_count(row, answer)

    if len(answer.rows) == 1:
        return f"{rows[0].name}: {told(rows[0])}."
    if not rows or not may_rank:
        return ""
    pick = min if measure.lowest_first else max
    top = rows[0] if answer.ranked else pick(rows, key=lambda row: row.value)
    level = [row.name for row in rows if row.value == top.value]
    words = {"names": listed(level), "value": told(top), "count": len(level)}
    if len(level) > 1:
        words["value"] = number(top.value, answer)
        many = len(level) > MOST_NAMED
        text = _("%(count)d are level, at %(value)s.") if many else _("%(names)s: %(value)s each.")
        return text % words
    if top.value < max(row.value for row in rows):
        return _("Lowest: %(names)s, with %(value)s.") % words
    return _("Highest: %(names)s, with %(value)s.") % words


def chart_of(answer: Answer, link: Callable[[AnswerRow], str], reading: Reading = WHOLE) -> Chart:
    has_chance = any(row.expected is not None for row in answer.rows)
    has_count = answer.form != "total" and any(row.count != row.plays for row in answer.rows)
    has_plays = answer.measure != "plays"
    header = ["", _("Value"), *[_("Chance")] * has_chance, *[_("Of")] * has_count]
    is_run = answer.split in ("month", "year", "label", "across") and not answer.ranked
    of_people = answer.split in ("player", "company", "other")
    reader = str(reading.reader)  # thousands of keys would be slow to parse
    kept = (WHOLE if is_run else reading).shortlist(
        "answer",
        answer.rows,
        lambda row: row.name,
        lambda row: reading.reader if of_people and row.key == reader else None,
    )
    rows = kept.map(
        lambda row: Row(
            [
                row.name,
                number(row.value, answer),
                *["–" if row.expected is None else number(row.expected, answer)] * has_chance,
                *[row.count] * has_count,
                *[row.plays] * has_plays,
            ],
            link(row),
            UUID(row.key) if answer.split == "game" else None,
        )
    )
    notes, shown = [answer.note], answer.rows[:MOST_BARS]
    if is_run and len(answer.rows) > MOST_BARS:
        figure = _run(answer)
    else:
        figure = _bars(answer, shown)
        if rows.left_out:
            notes.append(_("The chart has the first %d.") % MOST_BARS)
        elif len(shown) < len(answer.rows):
            notes.append(_("The chart has the first %d; the table has them all.") % MOST_BARS)
        if any(row.few for row in shown):
            notes.append(_("A grey bar rests on fewer than five, and says little."))
    header += [_("Plays")] * has_plays
    games = [row.game for row in rows[:MOST_BARS] if row.game]
    return Chart(answer.title, " ".join(notes), figure, header, rows, games=games)


def _bars(answer: Answer, rows: Sequence[AnswerRow]) -> dict[str, object]:
    values = Series(
        answer.title,
        [row.value for row in rows],
        [QUIET if row.few else player_colour(row.colour) for row in rows],
        [with_count(row, answer) for row in rows],
    )
    expected = [row.expected for row in rows]
    chance = Series(_("What chance would give"), expected) if any(expected) else None
    names = [row.name for row in rows]
    if answer.split in ("game", "mistake"):  # whose names are long
        return chart_shapes.bars_of_games(names, values, chance)
    return chart_shapes.bars(names, [values], chance)


def _run(answer: Answer) -> dict[str, object]:
    """Too many months or rounds for a bar each. A month without plays keeps its place."""
    values = {row.name: row.value for row in answer.rows}
    names = list(values)
    if answer.split == "month":
        days = [dt.date.fromisoformat(answer.rows[end].key) for end in (0, -1)]
        first, last = (day.year * 12 + day.month - 1 for day in days)
        names = [
            date_format(dt.date(n // 12, n % 12 + 1, 1), "M Y") for n in range(first, last + 1)
        ]
    figure = chart_shapes.columns(
        names, [Series(answer.title, [values.get(name) for name in names])]
    )
    figure["layout"] |= {"showlegend": False, "margin": {"l": 4, "r": 24, "t": 4, "b": 4}}
    step = len(names) // 3
    figure["layout"]["xaxis"] |= {"tickmode": "array", "tickvals": names[step // 2 :: step]}
    figure["layout"]["yaxis"].pop("dtick", None)
    if answer.form == "rate":
        figure["layout"]["yaxis"]["tickformat"] = ".0%"
    return figure


def as_csv(answer: Answer, split: str, measure: str) -> bytes:
    """Numbers are plain and unrounded by language. The mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(guard, [split, measure, _("Chance"), _("Count"), _("Plays")]))
    for row in answer.rows:
        figures = [row.value, row.expected, row.count, row.plays]
        writer.writerow([guard(row.name), *("" if n is None else f"{n:.15g}" for n in figures)])
    return text.getvalue().encode("utf-8-sig")
