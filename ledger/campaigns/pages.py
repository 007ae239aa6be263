"""The list of campaigns, starting one, and a campaign's own pages."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.db.models import Max, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from games.plumbing.names import tidy
from games.search.matching import LONGEST_TEXT, Query, best_first
from ledger.campaigns import records
from ledger.campaigns.counters import Reading, readings
from ledger.campaigns.overview import Overview, campaigns_of, overviews
from ledger.campaigns.runs import runs_on_offer
from ledger.campaigns.timeline import Attempt, Timeline
from ledger.campaigns.together import looks_together
from ledger.models import Campaign, GroupGame, Photo, Play, Player, Role, Sitting
from ledger.people.players import people
from ledger.plays.games import game_on_offer
from ledger.plays.own_lists import OwnLists
from ledger.plays.summary import summarize, summarize_all, with_nights
from ledger.store.directory import Directory
from ledger.web.visit import Visit, in_group

A_PAGE = 30
CAMPAIGNS_A_PAGE = 8
"""A phone's screen of them. The rest are searched for."""
MOST_PHOTOS = 6
MOST_RECORDS = 40
MOST_OFFERED = 10
LATELY = 50


@dataclass(frozen=True)
class Chapter:
    """A play as the timeline tells it."""

    attempt: Attempt
    changes: list[Reading]
    photos: list[Photo]


@never_cache  # or Back would offer a scenario that has just been played
@in_group()
def campaign(visit: Visit, id: UUID) -> HttpResponse:
    campaign = _campaign(visit, id)
    timeline = Timeline(campaign, visit.directory)
    attempts, finished = timeline.attempts, timeline.finished
    rows = [each.row for each in attempts]
    counted = readings(campaign.counters.all(), rows)
    page, photos = _page(visit, attempts[::-1]), defaultdict(list)
    for photo in Photo.objects.filter(play__in=[each.row for each in page]):
        photos[photo.play_id].append(photo)
    standings = records.standings(finished) if visit.group.shows_leaderboards else []
    characters = records.character_records(finished)
    has_characters = any(each.roles for each in characters)
    overview = Overview(campaign, rows, visit.directory)
    is_unknown = not (finished or timeline.game.game.listed)
    return visit.render(
        "campaigns/campaign.html",
        campaign=campaign,
        timeline=timeline,
        overview=overview,
        may_be_together=not overview.cooperative and (is_unknown or looks_together(finished)),
        page=page,
        chapters=[
            Chapter(each, [r for r in counted[each.number] if r.change], photos[each.row.pk])
            for each in page
        ],
        last=attempts[-1] if attempts else None,
        readings=counted[-1],
        time=records.time_spent(finished),
        characters=characters if not standings or has_characters else [],
        has_characters=has_characters,
        standings=standings,
        has_scores=any(each.score is not None for each in standings),
        most_photos=MOST_PHOTOS,
        most_records=MOST_RECORDS,
    )


@never_cache
@in_group()
def campaigns(visit: Visit) -> HttpResponse:
    game = visit.directory.games.get(visit.id_in_query("game"))
    asked = visit.request.GET
    shows_removed = "removed" in asked
    # Read first, or a run that is made a campaign between the two readings would be in neither.
    runs, hidden = ([], 0) if game or shows_removed else runs_on_offer(visit)
    found = campaigns_of(visit.group, game, shows_removed)
    going_first = sorted(found, key=lambda each: Campaign.Status.values.index(each.status))
    typed = asked.get("q", "").strip()[:LONGEST_TEXT]
    listed = _named(going_first, typed, visit.directory) if typed else going_first
    page = _page(visit, listed, CAMPAIGNS_A_PAGE)
    return visit.render(
        "campaigns/list.html",
        game=game,
        page=page,
        q=typed,
        kept={name: asked[name] for name in ("game", "removed") if name in asked},
        more=len(listed) - len(page),
        is_searched=bool(typed) or page.has_other_pages(),
        campaigns=overviews(page, visit.directory),
        runs=runs,
        hidden_runs=hidden,
        shows_removed=shows_removed,
        has_removed=campaigns_of(visit.group, game, removed=True).exists(),
    )


@in_group(Role.MEMBER)
def new(visit: Visit) -> HttpResponse:
    """It asks for the game, unless the address has a `play`, a `game` or a new `game_name`."""
    plays = visit.plays.exclude(status=Play.Status.VOIDED)
    first = plays.filter(uuid=visit.id_in_query("play")).first()
    game = first.game if first else game_on_offer(visit.group, visit.id_in_query("game"))
    # Another campaign of the same game is usually for other people.
    is_the_first = game and game.pk and not campaigns_of(visit.group, game).exists()
    last = first or (plays.filter(game=game).first() if is_the_first else None)
    seats = summarize(last, visit.directory).seats if last else []
    party = [
        _on_a_chip(seat.occupant.player) | {"character": ", ".join(seat.roles) if first else ""}
        for seat in seats
        if seat.occupant.player and not seat.occupant.player.retired
    ]
    return visit.render(
        "campaigns/new.html",
        game=game,
        game_name=game.name if game else tidy(visit.request.GET.get("game_name", "")),
        first=first and summarize(first, visit.directory),
        party=party,
        asks_together=not (game and game.way.cooperative),
        **_on_offer(visit, game),
    )


@never_cache
@in_group(Role.MEMBER)
def edit(visit: Visit, id: UUID) -> HttpResponse:
    campaign = _campaign(visit, id)
    [overview] = overviews([campaign], visit.directory)
    return visit.render(
        "campaigns/edit.html",
        campaign=campaign,
        overview=overview,
        **_on_offer(visit, overview.game),
    )


@never_cache
@in_group(Role.MEMBER)
def choose_plays(visit: Visit, id: UUID) -> HttpResponse:
    """Its own plays, among those of its game that could join it."""
    campaign = _campaign(visit, id)
    game = visit.directory.game(campaign.game.uuid)
    is_free = Q(game=game) & (Q(campaign=None) | Q(campaign__removed=True))
    found = visit.plays.filter(is_free | Q(campaign=campaign)).exclude(status=Play.Status.VOIDED)
    page = _page(visit, with_nights(found))
    plays = summarize_all(page, visit.directory)
    return visit.render(
        "campaigns/plays.html",
        campaign=campaign,
        page=page,
        plays=plays,
        outside=[play.id for play in plays if play.campaign != campaign.uuid],
    )


def _campaign(visit: Visit, id: UUID) -> Campaign:
    return get_object_or_404(visit.group.campaign_set.select_related("game__game"), uuid=id)


def _named(campaigns: list[Campaign], text: str, directory: Directory) -> list[Campaign]:
    """By its own name, its game's, or that of someone in its party."""
    games = directory.games_at([each.game_id for each in campaigns])
    pairs = enumerate(zip(campaigns, games, strict=True))
    names = [(n, str(each)) for n, both in pairs for each in both]
    places = {each.pk: n for n, each in enumerate(campaigns)}
    party = directory.group.partymember_set.filter(has_left=False, player__erased=False)
    members = party.values_list("campaign", "player__counts_as__name")
    names += [(places[key], name) for key, name in members if key in places]
    return [campaigns[n] for n in best_first(Query(text).fits(names))]


def _page(visit: Visit, things: Any, size: int = A_PAGE) -> Page[Any]:
    return Paginator(things, size).get_page(visit.request.GET.get("page"))


def _on_offer(visit: Visit, game: GroupGame | None) -> dict[str, Any]:
    """The players who were seen last, and the game's characters. The API finds other players."""
    latest = visit.group.play_set.values("pk")[:LATELY]
    sat = Sitting.objects.filter(play__in=latest).values_list("player__counts_as")
    seen = dict(sat.annotate(Max("play__played")))
    active = people(visit.group).filter(retired=False)
    players = sorted(active.filter(pk__in=seen), key=lambda each: seen[each.pk], reverse=True)
    players += active.exclude(pk__in=seen)[:MOST_OFFERED]
    roles = game.game.seat_roles if game else []
    if game:
        roles += OwnLists(visit.group, [game.game_id]).beyond(roles, game.game_id, "roles")
    return {"players": [_on_a_chip(each) for each in players[:MOST_OFFERED]], "roles": roles}


def _on_a_chip(player: Player) -> dict[str, Any]:
    return {"id": player.uuid, "name": player.name, "colour": player.colour}
