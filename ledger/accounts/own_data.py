"""All that is stored about one account, as JSON: nobody else's seats, and no secrets."""

import json
import re
from base64 import b64encode
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import GameChange, Suggestion
from ledger.models import Account, Event, Group, Membership, Play, Player
from ledger.plays.running import plays_run_by
from ledger.plays.summary import summarize_all, with_nights
from ledger.store.directory import Directory
from ledger.store.history import history_of
from ledger.store.shown_pictures import pictures_of

FORMAT = "tabletally-account/1"
AN_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")

Record = dict[str, Any]


def own_data(account: Account) -> Record:
    memberships = account.memberships.select_related("group", "player__counts_as")
    entered = Event.objects.filter(actor__account=account)
    elsewhere = entered.exclude(group__in=memberships.values("group"))
    about = ("username", "email", "first_name", "last_name", "language", "is_curator")
    return {
        "format": FORMAT,
        "made_at": timezone.now(),
        "account": {
            **{name: getattr(account, name) for name in (*about, "date_joined", "last_login")},
            "is_administrator": account.is_superuser,
        },
        "tokens": _rows(account.tokens.all(), "name", "created_at"),
        "groups": [_membership(each, entered.filter(group=each.group)) for each in memberships],
        "entries_in_former_groups": _rows(elsewhere, "kind", "recorded_at"),
        "suggestions": _rows(
            Suggestion.objects.filter(account=account),
            *("made_at", "facts", "note", "status"),
            game="game__name",
        ),
        "catalog_changes": _rows(
            GameChange.objects.filter(account=account),
            *("made_at", "field", "old", "new"),
            game="game_name",
        ),
    }


def _membership(member: Membership, entered: QuerySet[Event]) -> Record:
    group, account = member.group, member.account
    player = member.player.counts_as if member.player else None
    return {
        "id": group.uuid,
        "name": group.name,
        "role": member.role,
        "player": _player(player, Directory(group)) if player else None,
        "entries": _entries(group, entered),
        "notes": _notes(group, account),
        "photos": _rows(group.photo_set.filter(added_by__account=account), "added_at", id="uuid"),
        "pictures": _rows(
            group.picture_set.filter(added_by__account=account),
            "added_at",
            id="uuid",
            game="game__uuid",
        ),
        "imports": _rows(
            group.import_set.filter(actor__account=account), "file_name", "created_at"
        ),
        "shared_links": _rows(group.sharedlink_set.filter(made_by=account), "page", "made_at"),
    }


def _player(player: Player, directory: Directory) -> Record:
    group = directory.group
    plays = with_nights(group.play_set.filter(sittings__player__counts_as=player).distinct())
    seat_facts = ("roles", "team", "side", "starts", "first_play", "won", "place", "score")
    return {
        "id": player.uuid,
        "name": player.name,
        "emoji": player.emoji,
        "pictures": [
            f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
            for jpeg in pictures_of(player).values_list("whole", flat=True)
        ],
        "other_names": [each.name for each in player.aliases.exclude(pk=player.pk)],
        "plays": [
            {
                "id": play.id,
                "game": play.game.name,
                "status": play.status,
                "day": play.day,
                "minutes": play.minutes,
                "seats": len(play.seats),
                **{name: getattr(seat, name) for name in seat_facts},
            }
            for play in summarize_all(plays, directory)
            for seat in play.seats
            if seat.occupant.player == player
        ],
        "plays_run": [
            {"id": play.id, "game": play.game.name, "day": play.day}
            for play in summarize_all(with_nights(plays_run_by(player)), directory)
        ],
        "nights": _rows(
            group.attendance_set.filter(player__counts_as=player), "answer", day="night__day"
        ),
        "tastes": _rows(
            group.taste_set.filter(player__counts_as=player),
            *("rating", "rated_at", "mark", "marked_at"),
            game="game__game__name",
        ),
        "suggestions": _rows(
            group.suggestion_set.filter(by__counts_as=player),
            "withdrawn",
            day="night__day",
            game="game__game__name",
        ),
        "votes": _rows(
            group.vote_set.filter(player__counts_as=player),
            day="suggestion__night__day",
            game="suggestion__game__game__name",
        ),
        "parties": _rows(
            group.partymember_set.filter(player__counts_as=player),
            *("character", "has_left"),
            campaign="campaign__name",
        ),
        "copies": _rows(
            group.copy_set.filter(owner__counts_as=player, removed=False),
            *("status", "price", "currency", "shelf_mark", "note"),
            *("edition", "acquired_from", "acquired_on"),
            game="game__game__name",
        ),
    }


def _entries(group: Group, entered: QuerySet[Event]) -> list[Record]:
    """A secret belongs to a device, not to an account, so even one's own waits for the reveal."""
    unfinished = group.play_set.exclude(Q(engine="") | Q(status=Play.Status.FINISHED))
    plays = unfinished.filter(pk__in=entered.values("play"))
    sealed = {play.uuid for play in plays if history_of(play).is_sealed}
    entries = _rows(entered, "kind", "recorded_at", "body", play="play__uuid")
    for entry in entries:
        entry["body"] = None if entry["play"] in sealed else json.loads(entry["body"])
    return entries


def _notes(group: Group, account: Account) -> list[Record]:
    """A note's author is whoever made the first event that names it."""
    notes = {
        note["id"]: note
        for note in _rows(group.note_set.all(), "text", id="uuid", play="play_uuid")
    }
    events = group.event_set.filter(play__uuid__in=group.note_set.values("play_uuid"))
    written = []
    for body, author in events.values_list("body", "actor__account").iterator():
        for id in AN_ID.findall(body):
            if (note := notes.pop(UUID(id), None)) and author == account.pk:
                written.append(note)
    return written


def _rows(rows: QuerySet[Any], *fields: str, **renamed: str) -> list[Record]:
    names = (*renamed, *fields)
    return [
        dict(zip(names, row, strict=True)) for row in rows.values_list(*renamed.values(), *fields)
    ]
