"""A night or a year, laid out to be read aloud."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from django.urls import reverse
from django.utils.dates import MONTHS_3
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from analytics.counts.overview import GameCount
from analytics.counts.tally import PlayerTally
from analytics.feats.feed import News
from analytics.feats.models import Kind
from analytics.links import Links
from analytics.recaps.figures import Recap, night_recap, year_review
from analytics.sharing.poster import Outlook, Poster, PosterFigure, PosterLine, PosterPanel, number
from ledger.models import Night, Player
from ledger.plays.summary import PlaySummary, SeatSummary, summarize_all, with_nights

FEATS_A_NIGHT, FEATS_A_YEAR, TOP_GAMES, TOP_PLAYERS = 12, 6, 5, 8


def night_poster(outlook: Outlook, night: Night, player: Player | None = None) -> Poster:
    recap = night_recap(night, outlook.scope, outlook.directory, player)
    links = _narrowed(outlook.links, player, night=night.uuid)
    found = with_nights(night.plays.filter(uuid__in=recap.play_ids))
    plays = {play.id: play for play in summarize_all(found, outlook.directory)}
    results = [
        PosterLine(text=plays[id].game.name, detail=_result(plays[id]), url=_play_url(links, id))
        for id in recap.play_ids
        if id in plays
    ]
    people = len(recap.people)
    told = {each.play for each in recap.highlights if each.kind in ("first-win", "first-try")}
    feats = [f for f in recap.feats if (f.kind, f.value) != (Kind.WINS, 1) or f.play not in told]
    return outlook.poster(
        _("%(name)s’s night") % {"name": player} if player else str(night),
        [str(night) if player else "", str(night.place or "")],
        recap.headline,
        _figures(recap, links, (people, ngettext("player", "players", people))),
        [
            PosterPanel(
                title=_("Worth telling"),
                lines=[*_highlights(recap, links), *_feats(feats, links, FEATS_A_NIGHT)],
            ),
            PosterPanel(title=_("What was played"), lines=results),
            _wins((recap.leaderboard or []) if recap.plays > 1 else [], links, _("Who won")),
        ],
    )


def year_poster(outlook: Outlook, year: int, player: Player | None = None) -> Poster:
    review = year_review(year, outlook.scope, outlook.directory, player)
    links = _narrowed(outlook.links, player, year=year)
    new, busiest = len(review.new_games), max(review.months)
    months = [
        PosterLine(text=str(MONTHS_3[month]).title(), cells=[number(plays)], bar=(plays, busiest))
        for month, plays in enumerate(review.months if busiest < review.plays else [], start=1)
    ]
    return outlook.poster(
        _("%(name)s’s %(year)d") % {"name": player, "year": year}
        if player
        else _("%(year)d in review") % {"year": year},
        [],
        review.headline,
        _figures(
            review,
            links,
            (new, ngettext("new game", "new games", new)),
            (review.nights, ngettext("night", "nights", review.nights)),
            (review.h_index, _("H-index")),
        ),
        [
            PosterPanel(title=_("Worth telling"), lines=_highlights(review, links)),
            PosterPanel(title=_("Most played"), lines=_most_played(review.games, links)),
            _wins((review.leaderboard or [])[:TOP_PLAYERS], links, _("Wins, beside chance")),
            PosterPanel(title=_("Plays by month"), lines=months, upright=True),
            PosterPanel(
                title=_("Titles, records and milestones"),
                lines=_feats(review.feats, links, FEATS_A_YEAR),
            ),
        ],
    )


def _narrowed(links: Links, player: Player | None, **filters: object) -> Links:
    seated = {"player": player.uuid} if player else {}
    return replace(links, filters=links.filters | seated | filters)


def _play_url(links: Links, id: UUID | None) -> str:
    return reverse("play", args=[links.group.uuid, id]) if id else links.plays()


def _figures(recap: Recap, links: Links, *more: tuple[int, str]) -> list[PosterFigure]:
    games, hours = len(recap.games), round(recap.minutes / 60)
    counts = [
        (recap.plays, ngettext("play", "plays", recap.plays)),
        (games, npgettext("after a number", "game", "games", games)),
        *more,
        (hours, ngettext("hour timed", "hours timed", hours)),
    ]
    return [PosterFigure(number(count), label, links.plays()) for count, label in counts if count]


def _highlights(recap: Recap, links: Links) -> list[PosterLine]:
    return [
        PosterLine(mark=each.emoji, text=each.text, url=_play_url(links, each.play))
        for each in recap.highlights
    ]


def _feats(feats: Sequence[News], links: Links, most: int) -> list[PosterLine]:
    """The grandest of each kind before a second of any, so that one kind cannot fill the page.

    A title or a record that changed hands again is told only as it ended.
    """
    final = {
        (feat.kind, *(feat.players if feat.family == "milestone" else [feat.game]))
        if feat.kind != Kind.PERSONAL_RECORD
        else (feat.kind, feat.game, *feat.players): feat
        for feat in feats
    }
    turns = []
    for rank, kind in enumerate(Kind.values):
        alike = [feat for feat in final.values() if feat.kind == kind][::-1]
        if alike and alike[0].family != "record":
            alike.sort(key=lambda feat: -feat.value)
        turns += [(turn, rank, feat) for turn, feat in enumerate(alike)]
    picked = sorted(turns, key=lambda each: each[:2])[:most]
    return [
        PosterLine(mark=feat.emoji, text=feat.text, url=_play_url(links, feat.play))
        for _turn, _rank, feat in sorted(picked, key=lambda each: each[1])
    ]


def _most_played(games: Sequence[GameCount], links: Links) -> list[PosterLine]:
    return [
        PosterLine(
            text=game.name,
            cells=[number(game.plays)],
            bar=(game.plays, games[0].plays),
            url=links.plays(game=game.id),
        )
        for game in games[:TOP_GAMES]
        if game.plays > 1
    ]


def _wins(players: Sequence[PlayerTally], links: Links, title: str) -> PosterPanel:
    lines = [
        PosterLine(
            text=each.name,
            colour=each.colour,
            cells=[
                number(each.competitive_plays),
                number(each.expected_wins, 1),
                number(each.competitive_wins),
            ],
            url=links.plays(player=each.id),
        )
        for each in players
    ]
    header = [_("Plays"), _("Expected"), _("Wins")]
    return PosterPanel(title=title, header=header, lines=lines)


def _result(play: PlaySummary) -> str:
    result, is_shared = play.result, len({seat.won for seat in play.seats}) == 1
    verdict = {"drawn": _("A draw"), "unfinished": _("Unfinished")}.get(
        result.ending if result else ""
    )
    if result and result.cooperative and result.ending == "decided" and is_shared:
        verdict = _("🏆 Won together") if play.winners else _("Lost together")

    def told(seat: SeatSummary) -> str:
        parts = ("🏆" if seat.won and not verdict else "", seat.occupant.name, seat.score)
        return "\N{NO-BREAK SPACE}".join(filter(None, parts))

    return "\N{NO-BREAK SPACE}· ".join(filter(None, [verdict, *map(told, play.by_place)]))
