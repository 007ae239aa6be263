"""The cards that score sheets add to a game's page and a player's."""

from collections.abc import Iterable

from django.utils.safestring import SafeString

from analytics.sheets import charts
from analytics.sheets.counting import SheetFigures, sheet_figures
from analytics.sums.definitions.moves import SHEET_PLAYS
from analytics.sums.naming import by_game
from analytics.sums.stored import Sums
from analytics.web.chart_shapes import Chart
from analytics.web.dashboard import Dashboard
from analytics.web.shortlist import TOP_DRAWN
from ledger.models import Player

MOST_GAMES = 3


def for_game(page: Dashboard, figures: SheetFigures | None) -> list[SafeString]:
    if not figures:
        return []
    drawn = (charts.winners_and_others, charts.by_player, charts.rounds, charts.dice)
    players = figures.players
    among = page.reading.shortlist(
        "sheets",
        range(len(players)),
        lambda n: players[n].name,
        lambda n: players[n].id,
        TOP_DRAWN,
    )
    cards = _cards(page, (draw(figures.of_players(among)) for draw in drawn))
    if among.left_out:
        cards.insert(0, page.section("analytics/_among.html", left_out=among.left_out))
    records = [(each.name, each.record) for each in figures.categories if each.record]
    if records or figures.best_round:
        template = "analytics/sheets/_records.html"
        cards.append(page.section(template, records=records, best_round=figures.best_round))
    return cards


def for_player(page: Dashboard, player: Player) -> list[SafeString]:
    """For the games that they have most often kept a sheet of. A game's page has the others."""
    directory = page.visit.directory
    kept = by_game(Sums(page.scope, player)[SHEET_PLAYS], directory)
    drawn = []
    for game, row in sorted(kept, key=lambda each: (-each[1].with_points, each[0].pk))[:MOST_GAMES]:
        if row.with_points and (figures := sheet_figures(Sums(page.scope, game), directory)):
            column = [each.id for each in figures.players].index(player.uuid)
            drawn.append(charts.against_the_winners(figures, column, game.name))
    return _cards(page, drawn)


def _cards(page: Dashboard, drawn: Iterable[Chart | None]) -> list[SafeString]:
    return [page.section("analytics/_chart.html", chart=chart) for chart in drawn if chart]
