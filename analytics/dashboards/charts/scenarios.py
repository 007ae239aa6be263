"""Wins by scenario, and by role against the game. However few the plays, their counts show."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.dashboards.counts.scenarios import CrewRole, Scenario
from analytics.web import chart_shapes
from analytics.web.chart_shapes import Chart, Row, Series, shortened
from analytics.web.links import Links
from analytics.web.sentence import out_of
from ledger.web.play_filters import Counted

MOST_ROWS = 12
WINNERS_NAMED = 6


def crew_roles(roles: Sequence[CrewRole], links: Links) -> Chart | None:
    rows = [(each.name, each.plays, each.wins, links.cooperative(role=each.id)) for each in roles]
    return _against_the_game(_("Beating the game, by role"), _("Role"), rows, links)


def cooperative_scenarios(scenarios: Sequence[Scenario], links: Links) -> Chart | None:
    rows = [
        (s.name, s.cooperative_plays, s.cooperative_wins, _plays(s.id, links, Counted.COOPERATIVE))
        for s in scenarios
        if s.cooperative_plays
    ]
    return _against_the_game(_("Beating the game, by scenario"), _("Scenario"), rows, links)


def other_scenarios(scenarios: Sequence[Scenario], links: Links) -> Chart | None:
    if not (played := [each for each in scenarios if each.plays > each.cooperative_plays]):
        return None
    shown, has_winners = played[:MOST_ROWS], any(each.winners for each in played)
    series = Series(_("Plays"), [each.plays for each in shown], texts=list(map(_summary, shown)))
    note = _("A bar is how often it was played. Beside it is who has won it most.")
    return Chart(
        _("Wins by scenario") if has_winners else _("Plays by scenario"),
        note if has_winners else "",
        chart_shapes.bars([each.name for each in shown], [series]),
        [_("Scenario"), _("Plays"), *([_("Winners")] if has_winners else [])],
        [
            Row(
                [each.name, each.plays, *([_winners(each)] if has_winners else [])],
                _plays(each.id, links, Counted.PLAYS),
            )
            for each in played
        ],
        drawn=MOST_ROWS,
    )


def _against_the_game(
    title: str, heading: str, rows: Sequence[tuple[str, int, int, str]], links: Links
) -> Chart | None:
    """Each row is a name, its plays, its wins and where its plays are."""
    if not rows:
        return None
    names, plays, wins, _urls = zip(*rows[:MOST_ROWS], strict=True)
    rates = [won / played for won, played in zip(wins, plays, strict=True)]
    texts = list(map(out_of, wins, plays))
    figure: dict[str, Any] = chart_shapes.bars(names, [Series(_("Won"), rates, texts=texts)])
    figure["layout"]["xaxis"]["range"] = [0, 1]
    table = [Row([name, played, won], url) for name, played, won, url in rows]
    header = [heading, _("Plays"), _("Won")]
    return Chart(title, "", figure, header, table, MOST_ROWS, plays_url=links.cooperative())


def _plays(scenario: UUID, links: Links, counted: Counted) -> str:
    """Empty under a filter for another variant, since a list cannot ask for two."""
    is_free = links.filters.get("variant", scenario) == scenario
    return links.plays(variant=scenario, counted=counted) if is_free else ""


def _summary(scenario: Scenario) -> str:
    """Who has won it most or, unless that is one player, its plays."""
    best = (scenario.winners or [])[:2]
    if best and (len(best) == 1 or best[0].wins > best[1].wins):
        return f"{shortened(best[0].player.name, 10)} {out_of(best[0].wins, best[0].plays)}"
    said = ngettext("%(counter)s play", "%(counter)s plays", scenario.plays)
    return said % {"counter": scenario.plays}


def _winners(scenario: Scenario) -> str:
    winners = scenario.winners or []
    named = [f"{w.player.name} {out_of(w.wins, w.plays)}" for w in winners[:WINNERS_NAMED]]
    return ", ".join(named + ["…"] * (len(winners) > WINNERS_NAMED)) or "–"
