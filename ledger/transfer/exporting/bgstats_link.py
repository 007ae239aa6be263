"""A link that opens BG Stats with one play filled in."""

import datetime as dt
import json
from contextlib import suppress
from decimal import Decimal
from itertools import count
from typing import Any
from urllib.parse import quote
from zoneinfo import ZoneInfo

from django.utils.text import Truncator

from ledger.models import Group, Play
from ledger.plays.summary import PlaySummary, SeatSummary
from ledger.transfer.formats.bgstats_codes import BOT, GUEST, JOINER, LINK, US
from ledger.transfer.formats.names import hashed

NOON = dt.time(12)
"""For a play without a time: the day stays the same on a phone in a nearby zone."""
NOTES_LENGTH = 500
"""A longer address may not get through."""


def link_to(group: Group, play: PlaySummary) -> str | None:
    """None for a play that is not finished, or has no day, which the app requires."""
    if play.status != Play.Status.FINISHED or not play.result or not (when := _utc(group, play)):
        return None
    guests = count(1)
    game = {
        "name": play.game.name,
        "sourceGameId": str(play.game.uuid),
        "bggId": play.game.game.bgg_id,
        "highestWins": play.result.scoring != "lowest",
        "noPoints": play.result.scoring not in ("highest", "lowest"),
    }
    data = {
        "sourceName": US,
        "sourcePlayId": str(play.id),
        "playDate": when,
        "location": play.night.place.text if play.night and play.night.place else None,
        "durationMin": play.minutes,
        "comments": Truncator(play.notes).chars(NOTES_LENGTH, truncate="…"),
        "board": JOINER.join(play.variants),
        "game": _given(game),
        "players": [_seat(seat, _id_of(seat) or f"{GUEST}{next(guests)}") for seat in play.seats],
    }
    text = json.dumps(_given(data), ensure_ascii=False, separators=(",", ":"))
    return LINK + quote(text, safe="")


def _utc(group: Group, play: PlaySummary) -> str | None:
    if play.day:
        time = NOON if play.time is None else play.time
        with suppress(OverflowError):
            moment = dt.datetime.combine(play.day, time, ZoneInfo(group.time_zone))
            return moment.astimezone(dt.UTC).replace(tzinfo=None).isoformat(" ", "seconds")
    return None


def _id_of(seat: SeatSummary) -> str | None:
    """The same in every link, so that the app can remember who it is."""
    if seat.occupant.player:
        return str(seat.occupant.player.uuid)
    return BOT + hashed(seat.occupant.name)[:8] if seat.kind == "bot" else None


def _seat(seat: SeatSummary, id: str) -> dict[str, Any]:
    return _given(
        {
            "name": seat.occupant.name,
            "sourcePlayerId": id,
            "startPlayer": seat.starts,
            "winner": seat.won,
            "score": None if seat.score is None else _number(Decimal(seat.score)),
            "rank": seat.place,
            "role": JOINER.join(_side_and_roles(seat)),
            "team": seat.team_letter,
        }
    )


def _side_and_roles(seat: SeatSummary) -> list[str]:
    """A link has no field for a team's name."""
    return [seat.side, *seat.own_roles] if seat.team and seat.side else seat.roles


def _number(score: Decimal) -> int | float:
    return int(score) if score == int(score) else float(score)


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, "")}
