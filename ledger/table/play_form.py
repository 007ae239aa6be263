"""The one form that logs a play and corrects it. Its script sends an entry to the API."""

import datetime as dt
import json
from contextlib import suppress
from typing import Any
from uuid import UUID, uuid5

from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.html import json_script
from django.utils.translation import gettext as _
from django.views.decorators.http import conditional_page

from games.display.option_fields import option_fields
from games.engines.contract import plain
from games.engines.errors import Refusal
from games.engines.registry import ENGINES, REFEREES, SHEET
from games.models import Scoring
from ledger.events.codec import Unreadable
from ledger.models import Group, Night, Play, Role
from ledger.nights.planning.company import ticked_in_the_picker
from ledger.nights.planning.roll import roll_of
from ledger.plays import nights
from ledger.plays.entry import PlayEntry, entry_of
from ledger.plays.game_search import Found, usual_games
from ledger.plays.games import game_on_offer
from ledger.plays.guest_offers import games_known_to
from ledger.plays.recording import editable_result
from ledger.plays.so_far import entry_so_far, team_names
from ledger.plays.summary import PlaySummary, summarize
from ledger.plays.visible import VisiblePlay
from ledger.store.history import history_of
from ledger.table.form_campaigns import as_left_on_the_sheet, campaigns_on_offer
from ledger.table.form_names import FormNames
from ledger.table.game_choices import describe_choices
from ledger.table.next_one import NextOne, next_ones, unfinished_campaigns
from ledger.table.rematch import is_dealt_anew, rematch_of, seat_again
from ledger.web.visit import Visit, in_group

ONE_TABLE = 8


class Compact(json.JSONEncoder):
    """The setting is a fifth of the form's weight, so it goes without spaces."""

    item_separator, key_separator = ",", ":"


@in_group(Role.MEMBER)
def new(visit: Visit) -> HttpResponse:
    """Begins from the night's last line-up or, for a rematch, from all of a play but its result.

    With `?campaign`, or for the rematch of a campaign's play, it is that campaign's next one.
    With `?offline` it is the copy that a phone keeps, which must suit any day. With `?options`
    it is only one engine's options, which the form fetches when that game is picked. With
    `?names` it is only every name, which the form of a large group fetches once it is open.
    """
    if "names" in visit.request.GET:
        return _every_name(visit.request, FormNames(visit))
    if slug := visit.request.GET.get("options"):
        if slug not in ENGINES:
            raise Http404
        return visit.render("ledger/_options.html", slug=slug, fields=option_fields(ENGINES[slug]))
    group, guest = visit.group, visit.member.guest
    chosen = (
        guest.night if guest else group.night_set.filter(uuid=visit.id_in_query("night")).first()
    )
    if "offline" in visit.request.GET:
        blank = PlayEntry(game=None, seats=[], night=chosen.uuid if chosen else None)
        return _render(visit, blank, None, None, day=None, is_tonight=True)
    tonight = nights.tonight(group)
    night = chosen or tonight
    if night and nights.is_ahead(night):  # a guest's Log tab leads here before the day
        return redirect("night", group.uuid, night.uuid)
    entry = PlayEntry(
        game=visit.id_in_query("game") if "game" in visit.request.GET else None, seats=[]
    )
    last_deal = None
    rematch = visit.plays.filter(uuid=visit.id_in_query("rematch")).first()
    if next_one := _next_one(visit, rematch):
        entry = as_left_on_the_sheet(visit, next_one)
    elif rematch:
        played = summarize(rematch, visit.directory)
        entry = _rematch(visit, rematch, played)
        if is_dealt_anew(played):
            last_deal = [{"roles": seat.roles, "team": seat.team} for seat in played.seats]
    elif ticked := ticked_in_the_picker(visit):
        entry["seats"] = [{"kind": "player", "player": p.uuid, "name": p.name} for p in ticked]
    elif night and (last := night.plays.exclude(status=Play.Status.VOIDED).first()):
        entry["seats"] = [
            seat_again(visit.directory.occupant(seat), bool(seat.bot))
            for seat in last.snapshot.seats
        ]
    elif night and "game" in visit.request.GET:  # chosen for those present
        present = roll_of(night).present
        if len(present) <= ONE_TABLE:
            entry["seats"] = [{"kind": "player", "player": p.uuid, "name": p.name} for p in present]
    if chosen:  # else the server finds it, since a form may stay open until another night
        entry["night"] = chosen.uuid
    day = night.day if night else nights.evening_now(group)
    is_tonight = day == nights.evening_now(group)
    links = (
        night.uuid if night and night != tonight else None,
        # A draft of the scenario before, or for other people, is not this play.
        uuid5(next_one.offer.id, repr(entry["variants"] + entry["seats"]))
        if next_one
        else rematch and rematch.uuid,
    )
    return _render(
        visit,
        entry,
        night,
        None,
        day=day,
        origin=" ".join(str(id) for id in (*links, entry["game"]) if id),
        is_tonight=is_tonight,
        last_deal=last_deal,
        # A guest's plays go to the night of their pass, however late it is.
        seconds_left=_seconds_until_dawn(group) if is_tonight and not guest else None,
    )


def _next_one(visit: Visit, rematch: Play | None) -> NextOne | None:
    """A guest reaches a campaign only through a play of their night."""
    campaigns = unfinished_campaigns(visit.group)
    if rematch and rematch.campaign_id:
        campaigns = campaigns.filter(pk=rematch.campaign_id)
    elif "campaign" in visit.request.GET and not visit.member.guest:
        if not (campaigns := campaigns.filter(uuid=visit.id_in_query("campaign"))):
            raise Refusal(_("This campaign is finished, or has been removed."))
    else:
        return None
    return next(iter(next_ones(campaigns, visit.directory, visit.member).values()), None)


def _seconds_until_dawn(group: Group) -> int:
    now = group.now()
    dawn = dt.datetime.combine(nights.evening_now(group) + nights.ONE_DAY, nights.DAWN, now.tzinfo)
    return int(dawn.timestamp() - now.timestamp())


@in_group(Role.MEMBER)
def edit(visit: Visit, id: UUID) -> HttpResponse:
    """With `?finish`, the way out for a table that tires of logging moves."""
    play = get_object_or_404(visit.plays, uuid=id)
    history = history_of(play)
    now = history.record.snapshot
    entry = entry_of(now, editable_result(now, history.record.last_result), visit.directory)
    changes, teams, is_midway = dict[str, Any](), {}, False
    if history.engine:
        with suppress(Refusal, Unreadable):  # a damaged play must not keep the form from opening
            teams = team_names(VisiblePlay(history, visit.directory))
    if now.referee:
        entry["options"] = now.referee.options
    if "finish" in visit.request.GET and not now.result:
        changes["finished"] = True
        last = history.record.last_result
        if history.engine and not (last and last.source == "table"):
            visible = VisiblePlay(history, visit.directory)
            changes |= entry_so_far(visible, entry["seats"])
            is_midway = visible.is_midway
            if not any(seat.get("team") for seat in changes["seats"]) and (sides := visible.sides):
                changes |= {"teams": True, "sides": play.game.game.sides or sides}
    return _render(visit, entry, play.night, play, play.day, changes, teams, is_midway)


def _rematch(visit: Visit, play: Play, played: PlaySummary) -> PlayEntry:
    old = entry_of(play.snapshot, play.snapshot.result, visit.directory)
    entry = rematch_of(played) | PlayEntry(scoring=old["scoring"], cooperative=old["cooperative"])
    if play.engine not in ("", SHEET):  # or else the game's usual ones hold
        entry["options"] = _options_after(visit, play)
    return entry


def _render(
    visit: Visit,
    entry: PlayEntry,
    night: Night | None,
    play: Play | None,
    day: dt.date | None,
    changes: dict[str, Any] | None = None,
    teams: dict[int, str] | None = None,
    is_midway: bool = False,
    **of_a_new_play: Any,
) -> HttpResponse:
    """The script's `newState` says what each part of the setting is for."""
    group = visit.group
    games, names = _games(visit, entry.get("game")), FormNames(visit)
    is_partial = "offline" not in visit.request.GET and names.are_many
    place = night.place.text if night and night.place else ""
    setting = {
        **{"origin": None, "is_tonight": False, "seconds_left": None} | of_a_new_play,
        "entry": {**entry, "day": day, "place": place},
        "changes": changes or {},
        "version": play.version if play else None,
        "refereed": bool(play and play.engine),
        **games,
        "campaigns": campaigns_on_offer(visit, entry.get("campaign")),
        "last_options": _last_options(visit),
        **(names.likeliest(_named_in(entry, games)) if is_partial else names.all()),
        "merged": names.merged(),
        "home": reverse("group", args=[group.uuid]),
    }
    opens_with = (setting["game"] or {}).get("engine")
    engines = [slug for slug in ENGINES if slug == opens_with or "offline" in visit.request.GET]
    return visit.render(
        "ledger/play_form.html",
        setting=(setting := plain(setting)),
        setting_script=json_script(setting, "setting", Compact),
        is_partial=is_partial,
        play=play,
        night=night,
        teams=(dict(enumerate("ABCDEFGHIJKL", 1)) | (teams or {})).items(),
        finishing=bool(changes),
        is_midway=is_midway,
        lacks_engine=bool(play and play.engine and play.engine not in REFEREES),
        has_secrets=_may_have_secrets(play),
        scorings=Scoring.choices,
        options={slug: option_fields(ENGINES[slug]) for slug in engines},
        labels=names.labels(left_out=is_partial),
    )


def _named_in(entry: PlayEntry, games: dict[str, Any]) -> list[UUID]:
    """The players whom the form shows before anything is typed."""
    at_the_table = [*entry["seats"], *(entry.get("run_by") or ())]
    runners = (game.get("usual_runner") for game in (games["game"], *games["games"]) if game)
    ids = (*(each.get("player") for each in at_the_table), *runners)
    return [UUID(str(id)) for id in ids if id]


@conditional_page
def _every_name(request: HttpRequest, names: FormNames) -> HttpResponse:
    """A phone that has the same already gets a 304."""
    every = plain(names.all() | {"labels": names.labels()})
    response = JsonResponse(every, Compact, json_dumps_params={"ensure_ascii": False})
    patch_cache_control(response, private=True, no_cache=True)
    return response


def _may_have_secrets(play: Play | None) -> bool:
    if not play or not play.engine:
        return False
    engine = REFEREES.get(play.engine)
    return engine.has_secrets if engine else history_of(play).is_sealed


def _games(visit: Visit, chosen: UUID | None) -> dict[str, Any]:
    """In full, what the form shows at once. Its picker asks the API for the rest, if it can."""
    group, among = visit.group, games_known_to(visit.member)
    own = game_on_offer(group, chosen) if chosen else None
    games = [*([own] if own else []), *usual_games(group, among=among)]
    described = describe_choices(
        group, [Found(game, False) for game in games], bool(visit.member.guest)
    )
    return {
        # An entry may name the game by the id that it had before a merge.
        "game": {**described.pop(0), "id": chosen} if own else None,
        "games": described,
    }


def _options_after(visit: Visit, play: Play) -> dict[str, Any]:
    """The play's options, with the printed values that its moves showed."""
    if not (referee := play.snapshot.referee):
        return {}
    with suppress(Refusal, Unreadable):  # a damaged play must not keep the form from opening
        return referee.options | dict(VisiblePlay(history_of(play), visit.directory).learned())
    return {}


def _last_options(visit: Visit) -> dict[str, Any]:
    """Editions, house rules and boards seldom change, so a play begins with the last one's.

    They go by the engine's slug or, for a game that starts with options of its own, by its id.
    """
    plays = visit.plays.filter(engine__in=ENGINES).exclude(status=Play.Status.VOIDED)
    keys = plays.values("engine", "game").annotate(key=Max("pk")).values("key")
    return {
        str(play.game.uuid) if play.game.game.engine_options else play.engine: options
        for play in plays.filter(pk__in=keys).select_related("game__game").order_by("pk")
        if (options := _options_after(visit, play))
    }
