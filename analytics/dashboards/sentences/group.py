"""What there is to say about a group."""

from collections.abc import Iterator

from django.utils.dates import WEEKDAYS
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.dashboards.counts.overview import Overview, leaderboard
from analytics.sums.foremost import RIVALRY
from analytics.web.links import Links
from analytics.web.sentence import Said, record

HABIT = 10
"""The plays that it takes before a day or a place is called the usual one."""


def of_group(figures: Overview, links: Links) -> Iterator[Said]:
    if not figures.games:
        return
    top = figures.games[0]
    said = ngettext(
        "You have played %(game)s once.",
        "%(game)s is your most played game, with %(plays)d plays.",
        top.plays,
    )
    if top.plays > 1 and any(game.plays == top.plays for game in figures.games[1:2]):
        said = ngettext(
            "%(game)s is among your most played games, with %(plays)d play.",
            "%(game)s is among your most played games, with %(plays)d plays.",
            top.plays,
        )
    yield Said("🎲", said % {"game": top.name, "plays": top.plays}, links.game(top.id))
    if links.group.shows_leaderboards:
        yield from _leader(figures, links)
    yield from _rivalry(figures, links)
    if figures.company and (pair := figures.company[0]).plays > 1:
        said = _("%(one)s and %(other)s have shared the most tables: %(plays)d.")
        words = {"one": pair.one.name, "other": pair.other.name, "plays": pair.plays}
        yield Said("🤝", said % words, links.plays(player=pair.one.id, rival=pair.other.id))
    if (dated := sum(figures.weekdays)) >= HABIT:
        most = max(figures.weekdays)
        said = _("%(day)s is your day: %(plays)d of %(all)d plays.")
        day = WEEKDAYS[figures.weekdays.index(most)]
        yield Said("📅", said % {"day": day, "plays": most, "all": dated})
    for game in figures.dusty_games[:1]:
        said = _("Time for %(game)s again? After %(plays)d plays, it has rested since %(month)s.")
        words = {"game": game.name, "plays": game.plays, "month": date_format(game.day, "F Y")}
        yield Said("🕸️", said % words, Links(links.group, {}).game(game.id))


def _leader(figures: Overview, links: Links) -> Iterator[Said]:
    ranked, _apart = leaderboard(figures.players)
    leaders = [each for each in ranked if each.better_than_chance] or ranked
    if not leaders or (top := leaders[0]).above_chance <= 0:
        return
    if top.better_than_chance:
        said = _("%(name)s wins more than luck can explain: %(record)s.")
    else:
        said = _("%(name)s is in front, though it may be luck: %(record)s.")
    wins = record(top.competitive_wins, top.competitive_plays, top.expected_wins)
    yield Said("🏆", said % {"name": top.name, "record": wins}, links.player(top.id))


def _rivalry(figures: Overview, links: Links) -> Iterator[Said]:
    """The pair in which the one who is behind has finished above the other most often."""
    rivalries = [
        (each.player, rival)
        for each in figures.head_to_head or ()
        for rival in each.rivals
        if rival.above >= rival.below > 0 and rival.above + rival.below >= RIVALRY
    ]
    if rivalries:
        one, other = max(rivalries, key=lambda pair: pair[1].below)
        said = _("The great rivalry: %(one)s against %(other)s stands at %(above)d to %(below)d.")
        words = {"one": one.name, "other": other.name, "above": other.above, "below": other.below}
        yield Said("⚔️", said % words, links.meetings(one.id, other.id))
