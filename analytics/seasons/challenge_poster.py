"""A challenge's progress, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.seasons.challenges import Progress, progress
from analytics.web.poster import (
    Outlook,
    Poster,
    PosterFigure,
    PosterLine,
    PosterPanel,
    day,
    number,
    period,
)
from ledger.models import Challenge, Player
from ledger.store.directory import Directory


def challenge_poster(outlook: Outlook, challenge: Challenge) -> Poster:
    made, each = progress(challenge, outlook.scope, outlook.directory), challenge.play_count
    player = challenger(challenge, outlook.directory)
    links = outlook.links.narrowed(challenge=challenge.uuid)
    shown = outlook.reading.shortlist("games", made.games, lambda game: game.name)
    outlook.directory.expect(games=(game.id for game in shown))
    lines = [
        PosterLine(
            mark="✅" if game.done_on else "",
            text=game.name,
            cells=[f"{min(game.plays, each)}/{each}"],
            bar=(game.plays, each),
            url=links.plays(game=game.id),
            picture=outlook.picture_of(game.id),
        )
        for game in shown
    ]
    figures = [
        PosterFigure(f"{made.plays}/{made.goal}", _("plays"), links.plays()),
        PosterFigure(f"{made.games_done}/{made.games_needed}", _("games done")),
    ]
    if made.days_left and not made.done_on:
        left = ngettext("day left", "days left", made.days_left)
        figures.append(PosterFigure(number(made.days_left), left))
    return outlook.poster(
        str(challenge),
        [player.name if player else "", period(challenge.since, challenge.until)],
        outlook.verdict(how_far(made)),
        figures,
        [PosterPanel(title=_("Games"), lines=lines, left_out=shown.left_out)],
        _rules(challenge),
        [game.id for game in made.games],
    )


def challenger(challenge: Challenge, directory: Directory) -> Player | None:
    """None for the whole group."""
    row = directory.players_by_key.get(challenge.player_id or 0)
    return row and directory.players[row.uuid]


def how_far(made: Progress) -> str:
    if made.done_on:
        return _("Done, on %(day)s!") % {"day": day(made.done_on)}
    left = made.goal - made.plays
    if made.days_left == 0:
        return ngettext("It ended %d play short.", "It ended %d plays short.", left) % left
    to_go = ngettext("%d play to go.", "%d plays to go.", left) % left
    if made.steady_pace is None or made.plays == made.steady_pace:
        return to_go
    if (lead := made.plays - made.steady_pace) > 0:
        return _("%(to_go)s That is %(lead)d ahead of a steady pace.") % {
            "to_go": to_go,
            "lead": lead,
        }
    return _("%(to_go)s That is %(lag)d behind a steady pace.") % {"to_go": to_go, "lag": -lead}


def _rules(challenge: Challenge) -> list[str]:
    games, times = challenge.game_count, challenge.play_count
    said = {
        "games": ngettext("%d game", "%d games", games) % games,
        "plays": ngettext("%d play", "%d plays", times) % times,
    }
    if challenge.listed.all():
        rules = [_("%(games)s from the list, with %(plays)s of each.") % said]
    else:
        rules = [_("Any %(games)s, with %(plays)s of each.") % said]
    if challenge.hardcore:
        rules.append(_("Hardcore: only plays after a game was put on the list count."))
    return rules
