"""The charts that only the group's dashboard has."""

from collections.abc import Sequence
from typing import Any

from django.utils.dates import WEEKDAYS, WEEKDAYS_ABBR
from django.utils.translation import gettext as _

from analytics.dashboards.counts.habits import PlaceCount
from analytics.dashboards.sentences.group import HABIT
from analytics.sums.pairs import Company, HeadToHead, Rivalry
from analytics.sums.part import total_of
from analytics.web import chart_shapes
from analytics.web.chart_shapes import Chart, Row, Series, shortened
from analytics.web.links import Links
from analytics.web.shortlist import WHOLE, Reading

GRID, MOST_BARS, MOST_PAIRS = 6, 6, 30
SHORT_NAME = 9


def head_to_head(players: Sequence[HeadToHead], links: Links, pairs: int = 0) -> Chart | None:
    """`pairs` is how many have met, if the players come with only some of their rivals."""
    if len(shown := players[:GRID]) < 2:
        return None
    met = {(each.player.id, rival.id): rival for each in shown for rival in each.rivals}
    cells = [[met.get((row.player.id, column.player.id)) for column in shown] for row in shown]
    names = [shortened(each.player.name, SHORT_NAME) for each in shown]
    figure = chart_shapes.grid(
        names,
        names,
        [[_lead(c) if c else None for c in row] for row in cells],
        [[f"{c.above}–{c.below}" if c else "" for c in row] for row in cells],
    )
    leads = [(e.player, r) for e in players for r in e.rivals if _is_ahead(e, r)]
    leads.sort(key=lambda pair: -pair[1].above - pair[1].below)
    rows = [
        Row([f"{who.name} – {r.name}", r.above, r.below], links.meetings(who.id, r.id))
        for who, r in leads[:MOST_PAIRS]
    ]
    note = _("Times that the row finished above and below the column. Green is a lead.")
    if total_of(players) > GRID:
        note += " " + _("The grid has the %(shown)d of %(all)d players who met others most.") % {
            "shown": GRID,
            "all": total_of(players),
        }
    header = [_("Pair"), _("Above"), _("Below")]
    return Chart(
        _("Head to head"),
        note,
        figure,
        header,
        rows,
        out_of=pairs or len(leads),
        plays_url=links.competitive(),
    )


def company(pairs: Sequence[Company], links: Links) -> Chart | None:
    is_whole = len(pairs) == total_of(pairs)
    if len(pairs) < 2 or (is_whole and pairs[0].plays == pairs[-1].plays):
        return None
    labels = [
        f"{shortened(p.one.name, 8)}, {shortened(p.other.name, 8)}" for p in pairs[:MOST_BARS]
    ]
    rows = [
        Row(
            [f"{pair.one.name}, {pair.other.name}", pair.plays, pair.team_plays],
            links.plays(player=pair.one.id, rival=pair.other.id),
        )
        for pair in pairs[:MOST_PAIRS]
    ]
    figure = _counts(labels, [pair.plays for pair in pairs[:MOST_BARS]])
    header = [_("Pair"), _("Plays"), _("As a team")]
    title, note = _("Who plays with whom"), _("Plays at the same table.")
    return Chart(title, note, figure, header, rows, drawn=MOST_BARS, out_of=total_of(pairs))


def places(found: Sequence[PlaceCount], links: Links, reading: Reading = WHOLE) -> Chart | None:
    if len(found) < 2:
        return None
    shown = found[:MOST_BARS]
    figure = _counts([place.name for place in shown], [place.plays for place in shown])
    listed = reading.shortlist("places", found, lambda place: place.name)
    rows = listed.map(lambda p: Row([p.name, p.plays, p.nights], links.plays(place=p.id)))
    header = [_("Place"), _("Plays"), _("Nights")]
    return Chart(_("Where you play"), "", figure, header, rows, drawn=MOST_BARS)


def weekdays(plays: Sequence[int]) -> Chart | None:
    if sum(plays) < HABIT:
        return None
    figure = _counts([str(WEEKDAYS_ABBR[day]) for day in range(7)], plays)
    rows = [Row([WEEKDAYS[day], count]) for day, count in enumerate(plays)]
    return Chart(_("Plays by day of the week"), "", figure, [_("Day"), _("Plays")], rows)


def _lead(rival: Rivalry) -> float:
    """Only a lead is coloured, and faintly while it rests on few plays."""
    return max(0, rival.above - rival.below) / (rival.above + rival.below + 6)


def _is_ahead(each: HeadToHead, rival: Rivalry) -> bool:
    """True from one side of every pair."""
    return (rival.above, rival.name, rival.id) > (rival.below, each.player.name, each.player.id)


def _counts(labels: Sequence[str], counts: Sequence[int]) -> dict[str, Any]:
    return chart_shapes.bars(labels, [Series(_("Plays"), counts, texts=[str(n) for n in counts])])
