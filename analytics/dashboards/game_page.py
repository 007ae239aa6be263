"""What a game's page shows besides its statistics: its insights, latest plays and so on."""

from collections import Counter
from dataclasses import dataclass
from urllib.parse import urlencode

from django.db.models import QuerySet

from analytics.sums.definitions.moves import MOVES
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.web.dashboard import Dashboard
from analytics.web.insight_sums import InsightFigures, insight_figures
from analytics.web.shortlist import TOP_DRAWN
from games.display.stock_text import in_own_words, sheet_words
from ledger.models import Group, GroupGame, GroupSheet, Play
from ledger.plays.choosing_sheet import AnySheet, sheets_for
from ledger.plays.summary import PlaySummary, summarize_all, with_nights
from ledger.store.withdrawn_games import games_in_use

LATEST = 4


@dataclass(frozen=True)
class LatestPlays:
    """Also those that the statistics leave out, such as one that is still going."""

    plays: list[PlaySummary]
    url: str
    """Where all of them are."""
    as_expansion: bool


@dataclass(frozen=True)
class SheetInBrief:
    sheet: AnySheet
    rows: list[str]

    @property
    def is_own(self) -> bool:
        return isinstance(self.sheet, GroupSheet)


def latest_plays(page: Dashboard, game: GroupGame) -> LatestPlays:
    """Its own or, if it has none, those that it was an expansion in."""
    own = _latest(page, game, "game", game.plays.all(), page.scope.of_one(game))
    if own.plays:
        return own
    added = _latest(page, game, "expansion", game.expanded_plays.all(), page.scope)
    return added if added.plays else own


def _latest(
    page: Dashboard, game: GroupGame, filter: str, plays: QuerySet[Play], scope: Scope
) -> LatestPlays:
    if scope.only is not None:
        plays = plays.filter(pk__in=scope.only.values("pk"))
    latest = with_nights(plays.exclude(status=Play.Status.VOIDED))[:LATEST]
    query = urlencode(page.form.filters.chosen | {filter: game.uuid})
    url = f"{page.visit.group.get_absolute_url()}?{query}"
    return LatestPlays(summarize_all(latest, page.visit.directory), url, filter == "expansion")


def insights(page: Dashboard, game: GroupGame) -> tuple[list[InsightFigures], list[int | None]]:
    """With the players that they show: of a crowd, those who have made the most moves."""
    if not (engine := game.game.engine):
        return [], []
    moves, directory = Sums(page.scope, game)[MOVES], page.visit.directory
    people, made = roster(directory).people, Counter[int | None]()
    for row in moves:
        if row.engine == engine.slug:
            made.update({row.player: row.count, row.other: 0})
    among = page.reading.shortlist(
        "insights",
        sorted(made.keys() & people.keys(), key=lambda key: (-made[key], people[key].name, key)),
        lambda key: people[key].name,
        lambda key: people[key].id,
        TOP_DRAWN,
    )
    return insight_figures(moves, engine, directory, set(among)), among


def sheets_in_brief(game: GroupGame) -> list[SheetInBrief]:
    """Those that were made for this game, the group's own first."""
    return [SheetInBrief(each, _row_names(each)) for each in sheets_for(game) if each.game_id]


def _row_names(sheet: AnySheet) -> list[str]:
    definition = sheet.definition
    words = sheet_words(definition)
    return [words.get(row.name) or in_own_words(row.name) for row in definition.rows if row.name]


def expansions_of(group: Group, game: GroupGame) -> list[GroupGame]:
    """Those that the group has, of all that the catalog knows."""
    own = games_in_use(group).filter(game__expands=game.game_id, game__merged_into=None)
    return list(own.select_related("game"))
