"""What happened for the first time. That is judged by the whole history, whatever the filter."""

from collections.abc import Iterator, Sequence

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from analytics.models import Contest, SeatFact
from analytics.recaps.headlines import some
from analytics.recaps.occasion import Highlight, Occasion
from analytics.sums.definitions.plays import GAMES
from analytics.sums.definitions.seats import PLAYERS
from analytics.sums.roster import roster
from ledger.models import GroupGame

HARD_WON = 3
"""Plays of a game before a first win at it is news."""


def new_games(occasion: Occasion) -> list[GroupGame]:
    """To the player, or to the group."""
    return occasion.directory.games_at(keys_of_new_games(occasion))


def keys_of_new_games(occasion: Occasion) -> list[int]:
    if occasion.player:
        return [key for key, game in occasion.gist.games.items() if game.is_new]
    debuts = {row.debut for row in occasion.history[GAMES]}
    return [key for key, game in occasion.gist.games.items() if game.first in debuts]


def new_to_the_table(games: Sequence[GroupGame]) -> Iterator[Highlight]:
    if games:
        text = _("Played for the first time: %s.") % some([game.name for game in games])
        yield Highlight("new-games", "✨", text, game=None if games[1:] else games[0].uuid)


def newcomers(occasion: Occasion) -> Iterator[Highlight]:
    """On a group's first night, nobody is the new one."""
    came = dict.fromkeys(who for play in occasion.plays for who in play.people)
    if not came:
        return
    ever = roster(occasion.directory).by_player(occasion.history[PLAYERS])
    before = {who.id for who, row in ever if row.debut < occasion.plays[0].played}
    known = {who.id for who in came} & before
    new = [who.name for who in came if who.id not in known and occasion.is_about(who)]
    if new and known:
        yield Highlight("newcomers", "👋", _("A first night for %s.") % some(new))


def first_wins(occasion: Occasion) -> Iterator[Highlight]:
    """At a game: at the first try against people who knew it, or after a long wait."""
    wins = SeatFact.objects.filter(won=True, fact__contest=Contest.COMPETITIVE)
    earlier = wins.filter(
        player__counts_as=OuterRef("player__counts_as"),
        fact__play__game=OuterRef("fact__play__game"),
        fact__played__lt=OuterRef("fact__played"),
    )
    tonight = wins.filter(fact__in=occasion.scope.plays.values("pk")).exclude(Exists(earlier))
    first = set(tonight.values_list("fact__played", "player__counts_as__uuid"))
    for play, seat, who in occasion.contests():
        if (play.played, who.id) not in first or seat.experience is None:
            continue
        said = {"name": who.name, "game": play.game, "plays": seat.experience + 1}
        if seat.experience >= HARD_WON:
            text = _("At last! %(name)s won %(game)s for the first time, in %(plays)d plays.")
            yield Highlight("first-win", "🥇", text % said, play.id, game=play.game.uuid)
        elif (
            not seat.experience and len(play.winners) == 1 and any(s.experience for s in play.seats)
        ):
            text = _("%(name)s won %(game)s at the first try.")
            yield Highlight("first-try", "🍀", text % said, play.id, game=play.game.uuid)
