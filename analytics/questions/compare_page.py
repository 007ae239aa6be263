"""The page of two players, and its charts."""

from itertools import accumulate
from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from analytics.questions.comparing import Comparison, compare
from analytics.web import chart_shapes
from analytics.web.chart_shapes import INK, Chart, Row, Series, player_colour
from analytics.web.dashboard import Dashboard
from ledger.models import Player
from ledger.plays.choices import Menu
from ledger.store.directory import Directory
from ledger.web.visit import Visit, in_group

MOST_BARS = 8
MOST_MEETINGS = 50


@in_group()
def side_by_side(visit: Visit) -> HttpResponse:
    page, players = Dashboard(visit), visit.directory.players
    visit.directory.expect(players=map(visit.id_in_query, ("one", "other")))
    one, other = (players.get(visit.id_in_query(name)) for name in ("one", "other"))
    if "one" not in visit.request.GET and visit.member.player:
        one = visit.member.player.counts_as
    menus = [
        player_menu(page, "one", _("One player"), one),
        player_menu(page, "other", _("The other"), other),
    ]
    if not one or not other or one == other:
        return page.render("questions/compare", menus=menus, is_same=one and one == other)
    both = compare(page.scope, one, other, visit.directory)
    games = page.reading.shortlist("games", both.games, lambda game: game.name)
    meetings = both.head_to_head.meetings[-MOST_MEETINGS:] if both.head_to_head else []
    visit.directory.expect(games=[*(game.id for game in games), *(each.game for each in meetings)])
    return page.render(
        "questions/compare",
        [_race(both, visit.directory), _by_game(both, page)],
        menus=menus,
        both=both,
        sides=[both.one, both.other],
        games=games.map(lambda game: (game, [game.one, game.other], page.links.game(game.id))),
        together_url=page.links.plays(with_players=f"{one.uuid},{other.uuid}"),
        plays_url=page.links.meetings(one.uuid, other.uuid),
    )


def player_menu(page: Dashboard, name: str, label: str, chosen: Player | None) -> Menu:
    people = next((menu for menu in page.form.menus if menu.name == "with_players"), None)
    people = people or Menu(name, label, {}, [])
    own = {str(chosen.uuid): chosen.name} if chosen else {}
    return Menu(name, label, people.options | own, list(own), people.more, people.url)


def _colours(both: Comparison) -> tuple[str, str]:
    """With more than twelve players, the two may have the same colour."""
    one, other = (player_colour(side.player.colour) for side in (both.one, both.other))
    return one, INK if other == one else other


def _race(both: Comparison, directory: Directory) -> Chart | None:
    if not (duel := both.head_to_head) or len(meetings := duel.meetings) < 2:
        return None
    names = [both.one.player.name, both.other.player.name]
    counts = []
    for is_one, total in ((True, duel.above), (False, duel.below)):
        won = [each.one_above == is_one for each in meetings]
        counts.append(list(accumulate(won, initial=total - sum(won))))
    ever = duel.above + duel.below

    def link(play: UUID) -> str:
        return reverse("play", args=[directory.group.uuid, play])

    rows = [
        Row(
            [directory.games[each.game].name, date_format(each.day, "j M ’y") if each.day else "–"]
            + [count[number] for count in counts],
            link(each.play),
        )
        for number, each in list(enumerate(meetings, start=1))[: -MOST_MEETINGS - 1 : -1]
    ]
    series = [Series(*each) for each in zip(names, counts, _colours(both), strict=True)]
    figure = chart_shapes.lines(range(ever - len(meetings), ever + 1), series)
    if len(meetings) < 10:  # no half meetings
        figure["layout"]["yaxis"]["dtick"] = 1
    return Chart(
        _("The race"),
        _("How often each had finished above the other, meeting by meeting."),
        figure,
        [_("Latest meetings"), _("Day"), *names],
        rows,
        out_of=ever,
    )


def _by_game(both: Comparison, page: Dashboard) -> Chart | None:
    met = [(game, game.one.above or 0, game.other.above or 0) for game in both.games]
    met = sorted((each for each in met if each[1] + each[2]), key=lambda each: -each[1] - each[2])
    if len(met) < 2:
        return None
    pair = both.one.player.id, both.other.player.id
    names, shown = [both.one.player.name, both.other.player.name], met[:MOST_BARS]
    counts = [[above for _game, above, _below in shown], [below for *_rest, below in shown]]
    series = [
        Series(name, values, colour, [str(value) for value in values])
        for name, values, colour in zip(names, counts, _colours(both), strict=True)
    ]
    return Chart(
        _("Head to head, by game"),
        _("How often each finished above the other, in the games where they met most."),
        chart_shapes.bars([game.name for game, *_counts in shown], series),
        [_("Game"), *names],
        page.reading.shortlist("duels", met, lambda each: each[0].name).map(
            lambda each: Row([each[0].name, *each[1:]], page.links.meetings(*pair, game=each[0].id))
        ),
        drawn=MOST_BARS,
    )
