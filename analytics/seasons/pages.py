"""The pages of seasons and challenges."""

import datetime as dt
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from analytics.projection.refresh import is_catching_up
from analytics.seasons.challenge_poster import challenge_poster, challenger, how_far
from analytics.seasons.challenges import progress_of_all
from analytics.seasons.saving import challenges_of
from analytics.seasons.season_poster import is_over, season_poster, who_leads
from analytics.seasons.serializers import ChallengeSerializer, SeasonSerializer
from analytics.seasons.standings import Standings, standings
from analytics.sums.scope import Scope
from analytics.web.links import Links
from analytics.web.poster import number, period
from analytics.web.poster_page import PosterPage, Subject
from analytics.web.shortlist import TOP, Reading, Shortlist
from ledger.models import Challenge, Role, Season
from ledger.plays.choices import Among, Choices, search_url
from ledger.plays.nights import evening_now
from ledger.store.lookups import SMALL
from ledger.store.withdrawn_games import games_in_use
from ledger.store.withdrawn_nights import nights_in_use
from ledger.web.visit import Visit, in_group

SEASON_DAYS = 91


@in_group()
def seasons(visit: Visit) -> HttpResponse:
    """Only the latest season that has begun is counted here; each of the others has its page."""
    group, directory, behind = visit.group, visit.directory, is_catching_up(visit.group)
    all_seasons, challenges = list(group.season_set.all()), list(challenges_of(group))
    latest = next((each for each in all_seasons if each.since <= evening_now(group)), None)
    lead = latest and who_leads(latest, standings(latest, Scope(group), directory, top=2))
    made = progress_of_all(challenges, Scope(group), directory)
    directory.expect(games=(game.id for far in made for game in far.games[:TOP]))
    return visit.render(
        "analytics/seasons/list.html",
        catching_up=behind,
        seasons=[
            (each, period(each.since, each.until), is_over(each), each == latest and lead)
            for each in all_seasons
        ],
        challenges=[
            (each, challenger(each, directory), period(each.since, each.until), far, how_far(far))
            for each, far in zip(challenges, made, strict=True)
        ],
    )


@in_group()
def season(visit: Visit, id: UUID) -> HttpResponse:
    season = get_object_or_404(visit.group.season_set, uuid=id)
    page = PosterPage(visit, whole=True)
    counted = standings(season, page.outlook.scope, visit.directory)
    poster = season_poster(page.outlook, season, counted)
    nights = _night_by_night(season, counted, page.reading)
    return page.render("seasons/season", poster, "season", Subject(id=id), season=season, **nights)


def _night_by_night(season: Season, counted: Standings, reading: Reading) -> dict[str, Any]:
    counting = set(season.nights_that_count().values_list("pk", flat=True))
    within = nights_in_use(season.nights_within())
    days = {key: day for key, day in within.order_by("-day", "-pk").values_list("pk", "day") if day}

    def shortlist(title: str, keys: list[int]) -> Shortlist[int]:
        return reading.shortlist(title, keys, lambda key: date_format(days[key], "D j M Y"))

    league = shortlist("nights", [key for key in days if key in counting])
    others = shortlist("other nights", [key for key in days if key not in counting])
    played = Count("plays", filter=Q(plays__fact__counted=True))
    shown = season.group.night_set.filter(pk__in=[*league, *others]).select_related("place")
    nights = {night.pk: night for night in shown.annotate(count=played)}
    scored: dict[UUID, list[Any]] = {nights[key].uuid: [] for key in league}
    worded = cache(number)
    for row in counted.table or []:
        for each in row.nights:
            if each.night in scored:
                scored[each.night].append((row.player, each, worded(each.points)))
    in_season, links = {night.id: night.plays for night in counted.nights}, Links(season.group, {})
    return {
        "league_nights": league.map(nights.__getitem__).map(
            lambda night: (
                night,
                in_season.get(night.uuid, 0),
                links.plays(night=night.uuid, season=season.uuid),
                sorted(scored[night.uuid], key=lambda each: -each[1].points),
            )
        ),
        "other_nights": others.map(nights.__getitem__).map(
            lambda night: (night, night.count, links.plays(night=night.uuid))
        ),
    }


@in_group()
def challenge(visit: Visit, id: UUID) -> HttpResponse:
    challenge = get_object_or_404(challenges_of(visit.group), uuid=id)
    page = PosterPage(visit, whole=True)
    poster = challenge_poster(page.outlook, challenge)
    return page.render(
        "seasons/challenge", poster, "challenge", Subject(id=id), challenge=challenge
    )


@in_group(Role.MEMBER)
def season_form(visit: Visit, id: UUID | None = None) -> HttpResponse:
    """A new season starts from the last one's rules."""
    context, today = {"directory": visit.directory}, evening_now(visit.group)
    season = get_object_or_404(visit.group.season_set, uuid=id) if id else None
    if like := season or visit.group.season_set.first():
        values = dict(SeasonSerializer(like, context=context).data)
    else:
        values = {"points": Season.Points.PLACES, "split_ties": True, "share_points": "10"}
    if not season:
        values |= {"name": "", "since": today, "until": today + dt.timedelta(SEASON_DAYS - 1)}
    return _form(visit, "season", season, values, weekdays=WEEKDAYS_ABBR.items())


@in_group(Role.MEMBER)
def challenge_form(visit: Visit, id: UUID | None = None) -> HttpResponse:
    challenge: Challenge | None = None
    if id:
        challenge = get_object_or_404(challenges_of(visit.group), uuid=id)
        values = dict(ChallengeSerializer(challenge, context={"directory": visit.directory}).data)
    else:
        year = evening_now(visit.group).year
        values = {"since": dt.date(year, 1, 1), "until": dt.date(year, 12, 31)}
        values |= {"game_count": 10, "play_count": 10}
    whose = challenger(challenge, visit.directory) if challenge else None
    menu = Choices(visit.directory).menu(Among.PLAYERS, "player", _("Whose plays count"), whose)
    return _form(visit, "challenge", challenge, values, menu=menu)


def _form(
    visit: Visit, kind: str, row: object, values: dict[str, Any], **context: Any
) -> HttpResponse:
    played = dict(visit.group.play_set.order_by().values_list("game").annotate(Count("pk")))
    in_use = games_in_use(visit.group).filter(game__merged_into=None).values_list("pk", flat=True)
    keys = sorted(in_use, key=lambda key: -played.get(key, 0))
    is_whole, listed = len(keys) <= SMALL, [UUID(str(id)) for id in values.get("games", [])]
    keys = keys if is_whole else keys[:TOP]
    visit.directory.expect(games=[*keys, *listed])
    games = [
        *map(visit.directory.games_by_key.__getitem__, keys),
        *map(visit.directory.game, listed),
    ]
    offered = [
        {"id": g.uuid, "name": g.name, "picture": g.small_picture_url} for g in dict.fromkeys(games)
    ]
    more = "" if is_whole else search_url(visit.group, Among.GAMES)
    start = {"values": values, "games": offered, "more": more}
    return visit.render(
        f"analytics/seasons/{kind}_form.html", row=row, start=start, kind=f"{kind}s", **context
    )
