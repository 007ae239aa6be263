"""The charts that only a game's dashboard has."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.dashboards.counts.advantages import Advantage
from analytics.dashboards.counts.game import TableSize
from analytics.web import chart_ranges, chart_shapes
from analytics.web.chart_shapes import Chart, Row, Series
from analytics.web.links import Links
from analytics.web.sentence import about, out_of, percent
from games.plumbing.names import fold
from ledger.web.play_filters import Counted

MOST_ROWS = 12
LEAST_SEATS = 5


def once_telling(kinds: Sequence[Advantage]) -> Sequence[Advantage]:
    """For what every game has, such as a turn order: nothing, until some row can show a rate."""
    return kinds if len(kinds) > 1 and max(each.seats for each in kinds) >= LEAST_SEATS else []


def advantages(title: str, heading: str, kinds: Sequence[Advantage]) -> Chart | None:
    """However few the plays: each row has its count, and a line that is as long as its doubt."""
    if not kinds:
        return None
    shown = kinds[:MOST_ROWS]
    texts = [out_of(each.wins, each.seats) for each in shown]
    figure = chart_ranges.spans(
        [f"★ {each.name}" if each.clear else each.name for each in shown],
        Series(_("Win rate"), [each.wins / each.seats for each in shown], texts=texts),
        [each.likely_rate for each in shown],
        Series(_("Chance"), [each.expected_wins / each.seats for each in shown]),
    )
    return Chart(
        title,
        _("The true rate is probably somewhere on its line. ★ is a clear advantage."),
        figure,
        [heading, _("Wins"), _("Expected"), _("Likely rate")],
        [
            Row(
                [
                    each.name,
                    out_of(each.wins, each.seats),
                    about(each.expected_wins),
                    "–".join(map(percent, each.likely_rate)),
                ]
            )
            for each in kinds
        ],
        drawn=MOST_ROWS,
    )


def sides(kinds: Sequence[Advantage]) -> Chart | None:
    chart = advantages(_("Wins by side"), _("Side"), kinds)
    note = _("A side counts once in each play. The true rate is probably somewhere on its line.")
    return replace(chart, note=note) if chart else None


def roles(
    kinds: Sequence[Advantage], links: Links, sides: Sequence[Advantage] = ()
) -> Chart | None:
    """Each leads to the plays that it was in. A role that names one of the `sides` is left out."""
    taken = {fold(side.name) for side in sides}
    kinds = [each for each in kinds if fold(each.name) not in taken]
    if not (chart := advantages(_("Wins by role"), _("Role"), kinds)):
        return None
    rows = [
        Row([each.name, each.plays, *row.cells[1:]], links.competitive(role=each.role))
        for each, row in zip(kinds, chart.rows, strict=True)
    ]
    header = [chart.header[0], _("Plays"), *chart.header[1:]]
    return replace(chart, header=header, rows=rows, plays_url=links.competitive())


def durations(sizes: Sequence[TableSize], links: Links) -> Chart | None:
    if not (timed := [size for size in sizes if size.timed_plays]) or (
        sum(size.timed_plays for size in timed) < 2
    ):
        return None
    texts = [_("%(minutes)d min") % {"minutes": size.average_minutes} for size in timed]
    figure = chart_ranges.spans(
        [_players(size) for size in timed],
        Series(_("Average"), [size.average_minutes for size in timed], texts=texts),
        [(size.shortest_minutes or 0, size.longest_minutes or 0) for size in timed],
    )
    rows = [
        Row(
            [s.players, s.timed_plays, s.average_minutes, s.shortest_minutes, s.longest_minutes],
            links.plays(players=s.players, counted=Counted.TIMED),
        )
        for s in timed
    ]
    return Chart(
        _("How long it takes"),
        _("The average of the timed plays, on a line from the shortest to the longest."),
        figure,
        [_("Players"), _("Plays"), _("Average"), _("Least"), _("Most")],
        rows,
        plays_url=links.plays(counted=Counted.TIMED),
    )


def cooperation(sizes: Sequence[TableSize], links: Links) -> Chart | None:
    if len(shown := [size for size in sizes if size.cooperative_plays]) < 2:
        return None
    rates = [size.cooperative_wins / size.cooperative_plays for size in shown]
    texts = [out_of(size.cooperative_wins, size.cooperative_plays) for size in shown]
    rows = [
        Row(
            [s.players, s.cooperative_plays, s.cooperative_wins],
            links.cooperative(players=s.players),
        )
        for s in shown
    ]
    return Chart(
        _("Beating the game, by number of players"),
        "",
        chart_shapes.bars(
            [_players(size) for size in shown], [Series(_("Won"), rates, texts=texts)]
        ),
        [_("Players"), _("Plays"), _("Won")],
        rows,
        plays_url=links.cooperative(),
    )


def _players(size: TableSize) -> str:
    return ngettext("%(count)d player", "%(count)d players", size.players) % {"count": size.players}
