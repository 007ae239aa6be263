"""Turn the rest of an entry into the details that events hold: what, when and where."""

import datetime as dt
from uuid import UUID

from django.db.models import Max
from django.db.models.functions import Right
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.events.schema import Details
from ledger.models import Group, GroupGame, Label, Night
from ledger.plays import nights
from ledger.plays.entry import PlayEntry
from ledger.plays.games import game_by_id, game_named
from ledger.texts import label_ids, note_id


def game_of(group: Group, entry: PlayEntry) -> GroupGame:
    if id := entry.get("game"):
        return game_by_id(group, id)
    if name := entry.get("game_name"):
        # How its first play is scored becomes the new game's default.
        defaults = {key: entry.get(key) for key in ("scoring", "cooperative") if key in entry}
        return game_named(group, name, **defaults)
    raise Refusal(_("Say which game was played."))


def details_of(
    group: Group, play: UUID, game: GroupGame, entry: PlayEntry, previous: Details | None
) -> Details:
    day, time, night = _when_and_where(group, entry, previous)
    expansions = (game_named(group, n, is_expansion=True) for n in entry.get("expansions", []))
    return Details(
        game=game.uuid,
        night=night.uuid if night else None,
        day=day,
        time=time,
        order=previous.order if previous and previous.day == day else next_order(group, day),
        minutes=entry.get("minutes"),
        rounds=entry.get("rounds"),
        expansions=tuple(dict.fromkeys(expansion.uuid for expansion in expansions)),
        variants=label_ids(group, Label.Kind.VARIANT, entry.get("variants", [])),
        tags=label_ids(group, Label.Kind.TAG, entry.get("tags", [])),
        notes=note_id(group, play, entry.get("notes", "")),
        excluded=entry.get("excluded", False),
        no_win_stats=entry.get("no_win_stats", False),
    )


def next_order(group: Group, day: dt.date | None) -> int:
    last = group.play_set.filter(day=day).aggregate(order=Max(Right("played", 10)))["order"]
    return int(last) + 1 if last else 0


def _when_and_where(
    group: Group, entry: PlayEntry, previous: Details | None
) -> tuple[dt.date | None, dt.time | None, Night | None]:
    night = _chosen_night(group, entry, previous)
    if previous:
        day, time = entry.get("day", previous.day), entry.get("time", previous.time)
        if night and night.uuid != previous.night and day == previous.day:
            day = day if nights.spans(night, day, time) else night.day
    elif "day" in entry and entry["day"] != group.now().date():
        day, time = entry["day"], entry.get("time")
    elif night and "day" not in entry and night != nights.tonight(group):
        day, time = night.day, entry.get("time")
    else:
        now = group.now().replace(microsecond=0)
        day, time = now.date(), entry.get("time", now.time())
        if not night and "time" not in entry:
            evening = nights.evening_now(group)
            night = nights.tonight(group) or nights.night_for(group, evening, None, None)

    if not night and "place" not in entry:  # whichever night that day has
        candidates = group.night_set.filter(day=day) if day else []
        night = next(iter(candidates), None)
    place = night.place if night else None
    if "place" in entry:
        place = nights.place_named(group, entry["place"])
    unmoved = previous and night and (previous.night, previous.day) == (night.uuid, day)
    if night and (unmoved or nights.spans(night, day, time)):
        if night.place is None and place:
            night.place = place
            night.save(update_fields=["place"])
        if night.place == place:
            return day, time, night
    return day, time, nights.night_for(group, day, time, place)


def _chosen_night(group: Group, entry: PlayEntry, previous: Details | None) -> Night | None:
    id = entry.get("night") or (previous.night if previous else None)
    night = group.night_set.select_related("place").filter(uuid=id).first() if id else None
    if entry.get("night") and not night:
        raise Refusal(_("This group has no such night."))
    return night
