"""Whom and what the forecast's page offers: those with the most plays first."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from analytics.ratings.line_up import IS_ID
from analytics.sums.definitions.plays import GAMES
from analytics.sums.definitions.seats import PLAYERS
from analytics.sums.roster import roster
from analytics.sums.stored import Sums
from ledger.people.players import people
from ledger.plays.choices import LIKELIEST, Among, Menu, search_url
from ledger.store.lookups import SMALL
from ledger.web.visit import Visit

REGULARS = 12


def players_to_seat(visit: Visit, sums: Sums) -> dict[str, Any]:
    """The regulars and whoever is seated, and then the others or, in a crowd, a search for them."""
    plays, seated = (
        {row.player: row.plays for row in sums[PLAYERS]},
        visit.request.GET.getlist("seat"),
    )
    active = people(visit.group).filter(retired=False)
    keys = sorted(active.values_list("pk", flat=True), key=lambda key: -plays.get(key, 0))
    ids = [UUID(seat) for seat in seated if IS_ID.fullmatch(seat)]
    shown = {*keys[:REGULARS], *active.filter(uuid__in=ids).values_list("pk", flat=True)}
    rest = [key for key in keys if key not in shown]
    offered = rest if len(keys) <= SMALL else rest[:LIKELIEST]
    visit.directory.expect(players=[*shown, *offered])
    players = visit.directory.players_by_key
    others = sorted((players[key] for key in offered), key=str)
    options, url = (
        {str(p.uuid): p.name for p in others},
        search_url(visit.group, Among.ACTIVE_PLAYERS),
    )
    return {
        "regulars": [players[key] for key in keys if key in shown],
        "others": others,
        "others_menu": Menu("seat", _("Someone else"), options, [], len(rest) - len(offered), url),
        "seated": seated,
    }


def games_to_play(visit: Visit, sums: Sums) -> Menu:
    competitive = (row for row in sums[GAMES] if row.cooperative_plays < row.plays)
    games = sorted(
        roster(visit.directory).by_game(competitive), key=lambda g: (-g[1].plays, g[0].name)
    )
    offered = games if len(games) <= SMALL else games[:LIKELIEST]
    chosen = visit.directory.games.get(visit.id_in_query("game"))
    own = {str(chosen.uuid): chosen.name} if chosen else {}
    options = {str(game.id): game.name for game, _row in offered} | own
    more, url = len(games) - len(offered), search_url(visit.group, Among.PLAYED_GAMES)
    return Menu("game", _("Game"), options, list(own), more, url, is_plain=True)
