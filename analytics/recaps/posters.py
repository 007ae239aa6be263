"""A night or a year, laid out to be read aloud."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.urls import reverse
from django.utils.dates import MONTHS_3
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext

from analytics.dashboards.counts.overview import GameCount
from analytics.feats.feed import Deed
from analytics.models.feats import RECORDS, TITLES, Kind
from analytics.recaps.figures import Recap, of_a_night, of_a_year
from analytics.recaps.occasion import Highlight, Occasion
from analytics.sums.tally import PlayerTally
from analytics.web.links import Links
from analytics.web.poster import Outlook, Poster, PosterFigure, PosterLine, PosterPanel, number
from analytics.web.shortlist import APART, LONGEST, Shortlist
from games.plumbing.right_of_way import give_way
from ledger.models import Night, Player
from ledger.plays.summary import PlaySummary, SeatSummary, summarize_all, with_nights
from ledger.web.play_filters import Counted

FEATS_A_NIGHT, FEATS_A_YEAR, TOP_GAMES = 12, 6, 5
OF_A_GAME = (*RECORDS, *TITLES, Kind.GAME_PLAYS)
"""The feats whose sentences name their game."""


def night_poster(outlook: Outlook, night: Night, player: Player | None = None) -> Poster:
    occasion = Occasion(outlook.scope, outlook.directory, player, {"night": night})
    recap, links = of_a_night(night, occasion), _narrowed(outlook.links, player, night=night.uuid)
    played = outlook.reading.shortlist("played", occasion.plays, lambda play: play.game.name)
    found = with_nights(night.plays.filter(uuid__in=[play.id for play in played]))
    plays = {play.id: play for play in summarize_all(found, outlook.directory)}
    results = [
        PosterLine(
            text=play.game.name,
            detail=_result(play),
            url=_play_url(links, play.id),
            picture=play.game.small_picture_url,
        )
        for each in played
        if (play := plays.get(each.id))
    ]
    people = len(occasion.gist.players)
    told = {each.play for each in recap.highlights if each.kind in ("first-win", "first-try")}
    feats = [f for f in occasion.deeds if (f.kind, f.value) != (Kind.WINS, 1) or f.play not in told]
    grandest, other_feats = _feats(feats, outlook, links, FEATS_A_NIGHT)
    return outlook.poster(
        _("%(name)s’s night") % {"name": player} if player else str(night),
        [str(night) if player else "", str(night.place or "")],
        recap.headline,
        _figures(recap, links, (people, ngettext("player", "players", people), links.plays())),
        [
            PosterPanel(
                title=_("Worth telling"),
                lines=[*_highlights(recap, outlook, links), *grandest],
                rest=other_feats,
                rest_left_out=other_feats.left_out,
            ),
            PosterPanel(title=_("What was played"), lines=results, left_out=played.left_out),
            _wins(
                (recap.leaderboard or []) if recap.plays > 1 else [], outlook, links, _("Who won")
            ),
        ],
        games=[game.id for game in recap.games],
    )


def year_poster(outlook: Outlook, year: int, player: Player | None = None) -> Poster:
    occasion = Occasion(outlook.scope, outlook.directory, player, {"day__year": year})
    return poster_of_a_year(occasion, year, outlook)


def poster_of_a_year(occasion: Occasion, year: int, outlook: Outlook) -> Poster:
    review, player = of_a_year(occasion, year), occasion.player
    links = _narrowed(outlook.links, player, year=year)
    new, busiest = len(review.new_games), max(review.months)
    months = [
        PosterLine(text=str(MONTHS_3[month]).title(), cells=[number(plays)], bar=(plays, busiest))
        for month, plays in enumerate(review.months if busiest < review.plays else [], start=1)
    ]
    _expect_games(review, outlook)
    grandest, other_feats = _feats(occasion.deeds, outlook, links, FEATS_A_YEAR)
    most_played = _most_played(review.games, outlook, links)
    return outlook.poster(
        _("%(name)s’s %(year)d") % {"name": player, "year": year}
        if player
        else _("%(year)d in review") % {"year": year},
        [],
        review.headline,
        _figures(
            review,
            links,
            (new, ngettext("new game", "new games", new), ""),
            (review.nights, ngettext("night", "nights", review.nights), links.plays()),
            (review.h_index, _("H-index"), links.plays()),
        ),
        [
            PosterPanel(title=_("Worth telling"), lines=_highlights(review, outlook, links)),
            most_played,
            _wins(
                review.leaderboard or [],
                outlook,
                links,
                _("Wins, beside chance"),
                review.unranked or [],
            ),
            PosterPanel(title=_("Plays by month"), lines=months, upright=True),
            PosterPanel(
                title=_("Titles, records and milestones"),
                lines=grandest,
                rest=other_feats,
                rest_left_out=other_feats.left_out,
            ),
        ],
        games=[game.id for game in review.games] if most_played.lines else [],
    )


def _expect_games(recap: Recap, outlook: Outlook) -> None:
    """Their pictures then come with those of the feats."""
    named = [*(game.id for game in recap.games[:LONGEST]), *(h.game for h in recap.highlights)]
    outlook.directory.expect(games=named)


def _narrowed(links: Links, player: Player | None, **filters: object) -> Links:
    seated = {"player": player.uuid} if player else {}
    return links.narrowed(**seated, **filters)


def _play_url(links: Links, id: UUID) -> str:
    return reverse("play", args=[links.group.uuid, id])


def _figures(recap: Recap, links: Links, *more: tuple[int, str, str]) -> list[PosterFigure]:
    games, hours = len(recap.games), round(recap.minutes / 60)
    counts = [
        (recap.plays, ngettext("play", "plays", recap.plays), links.plays()),
        (games, npgettext("after a number", "game", "games", games), links.plays()),
        *more,
        (hours, ngettext("hour timed", "hours timed", hours), links.plays(counted=Counted.TIMED)),
    ]
    return [PosterFigure(number(count), label, url) for count, label, url in counts if count]


def _highlights(recap: Recap, outlook: Outlook, links: Links) -> list[PosterLine]:
    return [
        PosterLine(
            mark=each.emoji,
            text=each.text,
            url=_url_of(each, links),
            picture=outlook.picture_of(each.game),
        )
        for each in recap.highlights
    ]


def _url_of(highlight: Highlight, links: Links) -> str:
    if highlight.play:
        return _play_url(links, highlight.play)
    if highlight.about:
        return reverse(f"{highlight.kind}-stats", args=[links.group.uuid, highlight.about])
    return links.plays(**highlight.filters) if highlight.filters else ""


def _feats(
    feats: Sequence[Deed], outlook: Outlook, links: Links, most: int
) -> tuple[list[PosterLine], Shortlist[PosterLine]]:
    """Those to tell at once, and the rest.

    The grandest of each kind comes before a second of any, so that one kind cannot fill the page.
    A title or a record that changed hands again is told only as it ended.
    """
    final = {
        (feat.kind, *(feat.players if feat.family == "milestone" else [feat.game]))
        if feat.kind != Kind.PERSONAL_RECORD
        else (feat.kind, feat.game, *feat.players): feat
        for feat in feats
    }
    turns, by_kind = [], defaultdict(list)
    for feat in reversed(final.values()):
        give_way()
        by_kind[feat.kind].append(feat)
    for rank, kind in enumerate(Kind.values):
        alike = by_kind[kind]
        if alike and alike[0].family != "record":
            alike.sort(key=lambda feat: -feat.value)
        turns += [(turn, rank, feat) for turn, feat in enumerate(alike)]
    turns.sort(key=lambda each: each[:2])
    grandest, rest = (
        [feat for _turn, _rank, feat in sorted(part, key=lambda each: each[1])]
        for part in (turns[:most], turns[most:])
    )

    def line(feat: Deed) -> PosterLine:
        news = feat.told()
        return PosterLine(
            mark=news.emoji,
            text=news.text,
            url=_play_url(links, feat.play),
            picture=outlook.picture_of(news.game if feat.kind in OF_A_GAME else None),
        )

    def names(feat: Deed) -> str:
        return ", ".join([*(who.name for who in feat.players), feat.game.name])

    listed = outlook.reading.shortlist("feats", rest, names, lambda feat: _whose(feat, outlook))
    outlook.directory.expect(games=(feat.game.id for feat in (*grandest, *listed)))
    return list(map(line, grandest)), listed.map(line)


def _whose(feat: Deed, outlook: Outlook) -> UUID | None:
    return next((who.id for who in feat.players if who.id == outlook.reading.reader), None)


def _most_played(games: Sequence[GameCount], outlook: Outlook, links: Links) -> PosterPanel:
    shown = outlook.reading.shortlist("most played", games, lambda game: game.name)
    outlook.directory.expect(games=(game.id for game in shown))
    lines = shown.map(
        lambda game: PosterLine(
            text=game.name,
            cells=[number(game.plays)],
            bar=(game.plays, games[0].plays),
            url=links.plays(game=game.id),
            picture=outlook.picture_of(game.id),
        )
    )
    top = sum(game.plays > 1 for game in games[:TOP_GAMES])
    return PosterPanel(
        title=_("Most played"), lines=lines[:top], rest=lines[top:], rest_left_out=lines.left_out
    )


def _wins(
    players: Sequence[PlayerTally],
    outlook: Outlook,
    links: Links,
    title: str,
    unranked: Sequence[PlayerTally] = (),
) -> PosterPanel:
    heading = _("Fewer than five competitive plays")
    ranked, apart = players or unranked, players and unranked
    ranking = outlook.reading.of_ranking("wins", ranked, apart, lambda t: t.name, heading)

    def lines_of(name: str, tallies: Sequence[PlayerTally]) -> Shortlist[PosterLine]:
        return ranking.shortlist(name, tallies, lambda t: t.name, lambda t: t.id).map(
            lambda each: PosterLine(
                text=each.name,
                colour=each.colour,
                cells=[
                    number(each.competitive_plays),
                    number(each.expected_wins, 1),
                    number(each.competitive_wins),
                ],
                url=links.competitive(player=each.id),
            )
        )

    lines, rest = lines_of("wins", ranked), lines_of(APART, apart)
    return PosterPanel(
        title=title,
        header=[_("Plays"), _("Expected"), _("Wins")],
        lines=lines,
        rest=rest,
        rest_title=heading if rest else "",
        left_out=lines.left_out,
        rest_left_out=rest.left_out,
    )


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
