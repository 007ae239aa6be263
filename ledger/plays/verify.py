"""Look for damage. This finds corruption; it is no defence against someone who can rehash."""

from collections.abc import Iterator
from itertools import groupby

import msgspec
from django.db.models import F, Q

from games.engines.errors import Refusal
from games.models import counted_game
from ledger.events.codec import Unreadable
from ledger.events.record import Snapshot
from ledger.models import Event, Play
from ledger.plays.visible import VisiblePlay
from ledger.store.chain import chain_faults
from ledger.store.directory import Directory
from ledger.store.history import History, as_stored, read_history


def damage_in(play: Play) -> Iterator[str]:
    """A phrase for each thing that is wrong with the play."""
    # A later append only adds events, so those up to the version we read are the ones to check,
    # with any that the row does not count even now.
    counted = Q(number__lte=play.version) | Q(number__gt=F("play__version"))
    events = list(play.events.filter(counted).select_related("actor"))
    if faults := list(chain_faults(play, events)):
        yield from faults
        return
    try:
        history = read_history(play)
        now = history.record.snapshot
        if now != _snapshot_in_row(play) or not _names_what_its_events_do(play, now):
            yield "its row does not match its events (`rebuild` mends that)"
        if history.engine and (failure := VisiblePlay(history, Directory(play.group)).failure):
            yield f"move {failure.move} does not replay: {failure.text.rstrip('.')}"
    except (Unreadable, Refusal) as error:
        yield str(error).rstrip(".")


def unreplayable(keys: list[int]) -> list[int]:
    """Those of these plays whose events cannot be read, or whose moves do not replay."""
    events = Event.objects.filter(play_id__in=keys).order_by("play_id", "number").iterator()
    by_play = groupby(events, lambda event: event.play_id)
    sound = {key for key, its_events in by_play if _replays(list(its_events))}
    return [key for key in keys if key not in sound]


def _replays(events: list[Event]) -> bool:
    try:
        history = History(map(as_stored, events))
        return not (history.engine and history.replay.failure)
    except Exception:  # a faulty engine may raise anything
        return False


def _snapshot_in_row(play: Play) -> Snapshot | None:
    try:
        return play.snapshot
    except msgspec.DecodeError:
        return None


def _names_what_its_events_do(play: Play, now: Snapshot) -> bool:
    campaign = play.campaign.uuid if play.campaign else None
    return campaign == (now.details.campaign or None) and _names_its_games(play, now)


def _names_its_games(play: Play, now: Snapshot) -> bool:
    """Whether the row points at the games that its events name, or at their survivors."""
    details = now.details
    named = play.group.groupgame_set.filter(uuid__in=[details.game, *details.expansions])
    counted = dict(named.values_list("uuid", counted_game("game")))
    in_row = Play.objects.filter(pk=play.pk).values_list("game__game", "expansions__game")
    expansions = [counted.get(id) for id in details.expansions] or [None]
    return set(in_row) == {(counted.get(details.game), each) for each in expansions}
