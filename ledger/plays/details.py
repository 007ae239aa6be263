"""Turn the rest of an entry into the details that events hold: what, when and where."""

import datetime as dt
from uuid import UUID

from django.db.models import Max
from django.db.models.functions import Right
from django.utils.translation import gettext as _
from msgspec import UNSET

from games.engines.errors import Refusal
from ledger.events.schema import Details
from ledger.models import Group, GroupGame, Label, Night
from ledger.plays import nights
from ledger.plays.campaign import campaign_of
from ledger.plays.entry import PlayEntry
from ledger.plays.games import expansion_named, game_by_id, game_named, own_game_named
from ledger.plays.running import runner_ids
from ledger.plays.sides import side_labels
from ledger.plays.usual_scoring import remember_scoring as remember_scoring
from ledger.store.labels import label_ids, note_id
from ledger.store.merged_games import as_first_named


def game_of(group: Group, entry: PlayEntry) -> GroupGame:
    if id := entry.get("game"):
        return game_by_id(group, id)
    if name := entry.get("game_name"):
        return own_game_named(group, name) if entry.get("own_game") else game_named(group, name)
    raise Refusal(_("Say which game was played."))


def details_of(
    group: Group, play: UUID, game: GroupGame, entry: PlayEntry, previous: Details | None
) -> Details:
    day, time, night = _when_and_where(group, entry, previous)
    if day and not (previous and previous.day == day):
        _check_day(group, day)
    expansions = (expansion_named(game, name) for name in entry.get("expansions", []))
    earlier = previous.expansions if previous else ()
    return Details(
        game=as_first_named(game, [previous.game if previous else None, entry.get("game")]),
        night=night.uuid if night else None,
        day=day,
        time=time,
        order=previous.order if previous and previous.day == day else next_order(group, day),
        minutes=entry.get("minutes"),
        rounds=entry.get("rounds"),
        expansions=tuple(dict.fromkeys(as_first_named(each, earlier) for each in expansions)),
        variants=label_ids(group, Label.Kind.VARIANT, entry.get("variants", [])),
        tags=label_ids(group, Label.Kind.TAG, entry.get("tags", [])),
        notes=note_id(group, play, entry.get("notes", "")),
        excluded=entry.get("excluded", False),
        no_win_stats=entry.get("no_win_stats", False),
        sides=side_labels(group, entry.get("sides", [])) or UNSET,
        run_by=runner_ids(group, entry.get("run_by", [])) or UNSET,
        campaign=campaign_of(game, entry, previous),
    )


def _check_day(group: Group, day: dt.date) -> None:
    # Tomorrow passes, for a player on the other side of the date line.
    if day.year < 1900 or day > group.now().date() + nights.ONE_DAY:
        raise Refusal(_("A play cannot have been on %(day)s; check the year.") % {"day": day})


def next_order(group: Group, day: dt.date | None) -> int:
    last = group.play_set.filter(day=day).aggregate(order=Max(Right("played", 10)))["order"]
    return int(last) + 1 if last else 0


def _when_and_where(
    group: Group, entry: PlayEntry, previous: Details | None
) -> tuple[dt.date | None, dt.time | None, Night | None]:
    night = _chosen_night(group, entry, previous)
    if previous:
        day, time = entry.get("day", previous.day), entry.get("time", previous.time)
        if night and night.uuid != previous.night and not nights.spans(night, day, time):
            day = entry.get("day", night.day)
    elif "day" in entry:
        day, time = entry["day"], entry.get("time")
    else:
        entered = _moment_of(group, entry)
        evening = entered.date() - nights.ONE_DAY * (entered.time() < nights.DAWN)
        night = night or nights.start_night(group, evening, entry.get("place"))
        if "time" not in entry and night.day == evening:
            day, time = entered.date(), entered.time()
        else:
            day, time = _in_the_course_of(night, entry)

    if night is None:
        return day, time, nights.night_of(group, day, time, entry.get("place"))
    place = nights.place_named(group, entry["place"]) if "place" in entry else night.place
    unmoved = previous and (previous.night, previous.day) == (night.uuid, day)
    if previous and day and time and time != previous.time:  # a new time may cross the dawn
        unmoved = unmoved and nights.evening_of(day, time) == night.day
    if not (unmoved or nights.spans(night, day, time)):
        return day, time, nights.night_for(group, day, time, place)
    if place and night.place is None:
        nights.change_night(night, place=place.text)
    return (
        day,
        time,
        night if night.place == place else nights.night_for(group, night.day, None, place),
    )


def _moment_of(group: Group, entry: PlayEntry) -> dt.datetime:
    """When it was entered, by the group's clock; a phone's is trusted only to measure the wait."""
    now, waited = group.now(), dt.timedelta(seconds=entry.get("seconds_ago", 0))
    return (now.astimezone(dt.UTC) - waited).astimezone(now.tzinfo).replace(microsecond=0)


def _in_the_course_of(night: Night, entry: PlayEntry) -> tuple[dt.date | None, dt.time | None]:
    """The day and time of a play that names its night, and perhaps a time."""
    now, time = night.group.now(), entry.get("time")
    is_late = night.day and time and time < nights.DAWN and night.day < now.date()
    return night.day + nights.ONE_DAY if night.day and is_late else night.day, time


def _chosen_night(group: Group, entry: PlayEntry, previous: Details | None) -> Night | None:
    id = entry.get("night") or (previous.night if previous else None)
    night = group.night_set.select_related("place").filter(uuid=id).first() if id else None
    if entry.get("night") and not night:
        raise Refusal(_("This group has no such night."))
    return night
