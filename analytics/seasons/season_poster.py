"""A season's standings and its rules, in words."""

from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.seasons.saving import after_merges
from analytics.seasons.standings import SeasonStanding, Standings, standings
from analytics.web.poster import (
    Outlook,
    Poster,
    PosterFigure,
    PosterLine,
    PosterPanel,
    number,
    period,
)
from analytics.web.sentence import listed
from ledger.models import GroupGame, Season
from ledger.plays.nights import evening_now


def season_poster(outlook: Outlook, season: Season, counted: Standings | None = None) -> Poster:
    counted = counted or standings(season, outlook.scope, outlook.directory, outlook.reading.needs)
    table, nights = counted.table or [], len(counted.nights)
    shown = outlook.reading.shortlist(
        "table", table, lambda r: r.player.name, lambda r: r.player.id
    )
    over = is_over(season)
    lines = [
        PosterLine(
            mark=str(row.rank),
            text=row.player.name,
            colour=row.player.colour,
            detail="" if over else _movement(row),
            cells=[str(len(row.nights)), f"{row.wins}/{row.plays}", number(row.points)],
            url=outlook.links.competitive(player=row.player.id, season=season.uuid),
        )
        for row in shown
    ]
    games = after_merges(season.games.all(), outlook.directory)
    plays_url = outlook.links.plays(season=season.uuid)
    figures = [
        PosterFigure(number(nights), ngettext("night", "nights", nights), plays_url),
        PosterFigure(number(counted.plays), ngettext("play", "plays", counted.plays), plays_url),
        PosterFigure(number(shown.total), ngettext("player", "players", shown.total)),
    ]
    return outlook.poster(
        season.name,
        [period(season.since, season.until)],
        outlook.verdict(who_leads(season, counted)),
        [figure for figure in figures if figure.value != "0"],
        [
            PosterPanel(
                title=_("Standings"),
                header=[_("Nights"), _("Won"), _("Points")],
                lines=lines,
                left_out=shown.left_out,
            )
        ],
        [*_what_counts(season, games), *(_points(season) if lines else [])],
        [game.uuid for game in games],
    )


def is_over(season: Season) -> bool:
    return season.until is not None and season.until < evening_now(season.group)


def who_leads(season: Season, counted: Standings) -> str:
    if counted.table is None:
        return _("This group has switched leaderboards off, so the season has no table.")
    if not counted.table:
        return _("Nobody has played in this season yet.")
    leaders = [row for row in counted.table if row.rank == 1]
    first, chaser = leaders[0], next(iter(counted.table[len(leaders) :]), None)
    count = 1 if first.points == 1 else 2
    points = ngettext("%s point", "%s points", count) % number(first.points)
    said = {"names": listed([row.player.name for row in leaders]), "points": points}
    if len(leaders) > 1:
        if is_over(season):
            return _("%(names)s shared the season, with %(points)s each.") % said
        return _("%(names)s share the lead, with %(points)s each.") % said
    if chaser is None:
        return _("%(names)s has %(points)s, and no rival yet.") % said
    said |= {"chaser": chaser.player.name, "gap": number(first.points - chaser.points)}
    if is_over(season):
        if first.points == chaser.points:
            return (
                _("%(names)s won the season with %(points)s, and more wins than %(chaser)s.") % said
            )
        return _("%(names)s won the season with %(points)s, %(gap)s ahead of %(chaser)s.") % said
    if first.points == chaser.points:
        return _("%(names)s leads with %(points)s, and more wins than %(chaser)s.") % said
    return _("%(names)s leads with %(points)s, %(gap)s ahead of %(chaser)s.") % said


def _movement(row: SeasonStanding) -> str:
    rise = (row.rank_before or row.rank) - row.rank
    return f"{'▲' if rise > 0 else '▼'}{abs(rise)}" if rise else ""


def _what_counts(season: Season, games: list[GroupGame]) -> list[str]:
    said = []
    if season.only_chosen_nights:
        said.append(_("Only the nights that the league picks count."))
    elif season.weekdays:
        days = listed([str(WEEKDAYS[each - 1]) for each in season.weekdays])
        said.append(_("League nights: %(days)s.") % {"days": days})
    if games:
        said.append(_("League games: %(games)s.") % {"games": listed(list(map(str, games)))})
    return said


def _points(season: Season) -> list[str]:
    if season.points == Season.Points.SHARE:
        rule = _("Points in a play: %(points)s, times the share of opponents beaten.")
        said = [rule % {"points": number(float(season.share_points))}]
    elif season.place_points:
        rows = sorted(season.place_points.items(), key=lambda row: int(row[0]))
        rule = _("Points by place at a table of %(size)s: %(points)s.")
        said = [rule % {"size": size, "points": " · ".join(row)} for size, row in rows]
    else:
        said = [_("Last place gets 1 point, and each place above it one more.")]
    said.append(
        _("A tie shares out the points.")
        if season.split_ties
        else _("A tie gets the better place’s points.")
    )
    if season.best_nights:
        rule = ngettext(
            "Each player’s best night counts.",
            "Each player’s best %(count)d nights count.",
            season.best_nights,
        )
        said.append(rule % {"count": season.best_nights})
    if season.turning_up_points:
        rule = _("Turning up adds %(points)s, on every night.")
        said.append(rule % {"points": number(float(season.turning_up_points))})
    return said
