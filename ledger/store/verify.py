"""Look for damage. This finds corruption; it is no defence against someone who can rehash."""

from collections.abc import Iterator

import msgspec
from django.db.models import F
from django.db.models.functions import Coalesce

from games.engines.errors import Refusal
from ledger.directory import Directory
from ledger.events.codec import Unreadable
from ledger.events.record import Snapshot
from ledger.models import Event, Play
from ledger.plays.visible import VisiblePlay
from ledger.store.history import read_history
from ledger.store.lock import changing
from ledger.store.rows import write_play_row


def damage_in(play: Play) -> Iterator[str]:
    """A phrase for each thing that is wrong with the play."""
    # A later append only adds events, so those up to the version we read are the ones to check.
    events = list(play.events.filter(number__lte=play.version).select_related("actor"))
    if chain_faults := list(_chain_faults(play, events)):
        yield from chain_faults
        return
    try:
        history = read_history(play)
        now = history.record.snapshot
        if now != _snapshot_in_row(play) or not _names_its_games(play, now):
            yield "its row does not match its events (`rebuild` mends that)"
        if history.engine and (failure := VisiblePlay(history, Directory(play.group)).failure):
            yield f"move {failure.move} does not replay: {failure.text.rstrip('.')}"
    except (Unreadable, Refusal) as error:
        yield str(error).rstrip(".")


def _snapshot_in_row(play: Play) -> Snapshot | None:
    try:
        return play.snapshot
    except msgspec.DecodeError:
        return None


def _names_its_games(play: Play, now: Snapshot) -> bool:
    """Whether the row points at the games that its events name, or at their survivors."""
    details = now.details
    named = play.group.groupgame_set.filter(uuid__in=[details.game, *details.expansions])
    counted = dict(named.values_list("uuid", Coalesce("game__merged_into", "game")))
    in_row = Play.objects.filter(pk=play.pk).values_list("game__game", "expansions__game")
    expansions = [counted.get(id) for id in details.expansions] or [None]
    return set(in_row) == {(counted.get(details.game), each) for each in expansions}


def _chain_faults(play: Play, events: list[Event]) -> Iterator[str]:
    if missing := sorted(set(range(1, play.version + 1)) - {event.number for event in events}):
        yield f"event {', '.join(map(str, missing))} of {play.version} is missing"
        return
    previous = ""
    for event in events:
        if event.hash != event.hash_after(previous):
            yield f"event {event.number} does not match its hash"
        previous = event.hash
    if previous != play.head:
        yield "its last event is not the one that its row names"
    if Event.objects.filter(play=play, number__gt=F("play__version")).exists():
        yield "it has events that its row does not count"


def rebuild_row(play: Play) -> None:
    """Write the play's row again from its events, unless those are damaged."""
    with changing(play.group):
        play.refresh_from_db(fields=["version", "head", "position"])
        if faults := list(_chain_faults(play, list(play.events.select_related("actor")))):
            raise Unreadable(faults[0])
        write_play_row(play, read_history(play).record.snapshot, None)
