"""Whether an answer about wins shows more than luck.

Anyone can ask until some split looks striking. So a verdict only repeats claims that the players'
and the games' pages test too, and a question adds no new way for a group to hear a false one.
"""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.questions.question import Question
from analytics.sums.definitions.games import ROLES, TURNS
from analytics.sums.definitions.seats import PLAYER_GAMES, PLAYERS
from analytics.sums.evidence import Evidence
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.web.sentence import listed
from ledger.store.directory import Directory


def verdict_on(question: Question, scope: Scope, directory: Directory) -> str:
    evidence, split, whose = Evidence(scope.group), question.split.key, question.of
    if split == "player" and not whose:
        is_better = evidence.is_better if scope.only is None else evidence.is_better_at
        players = roster(directory).by_player(Sums(scope)[PLAYERS])
        if names := sorted(player.name for player, row in players if is_better(row)):
            return ngettext(
                "%(names)s wins more often than luck can explain.",
                "%(names)s win more often than luck can explain.",
                len(names),
            ) % {"names": listed(names)}
        return _("Nobody wins more often than luck can explain.")
    if split == "game" and whose and scope.group.shows_leaderboards:
        played = roster(directory).by_game(Sums(scope, whose)[PLAYER_GAMES])
        games = sorted(game.name for game, row in played if evidence.is_better_at(row))
        if games:
            text = _("%(name)s wins %(games)s more often than luck can explain.")
        else:
            text = _("%(name)s wins no game more often than luck can explain.")
        return text % {"name": whose.name, "games": listed(games)}
    if split == "turn" and not whose:
        seats = roster(directory).by_game(TURNS.count(scope))
        if games := sorted({game.name for game, row in seats if evidence.seat_helps(row)}):
            return _("In %s, a seat wins more often than luck can explain.") % listed(games)
        return _("In no game does a seat win more often than luck can explain.")
    if split == "role" and not whose:
        roles = roster(directory).by_game(Sums(scope)[ROLES])
        if games := sorted({game.name for game, row in roles if evidence.role_helps(row)}):
            return _("In %s, a role wins more often than luck can explain.") % listed(games)
        return _("In no game does a role win more often than luck can explain.")
    return _("This is what happened, and no proof of a cause: luck moves these figures a long way.")
