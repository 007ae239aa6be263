"""People who run or teach a game without playing it."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing.names import tidy
from ledger.models import Group, Play, Player, Running
from ledger.people.players import player_named
from ledger.plays.entry import RunnerEntry


def runner_ids(group: Group, entries: Iterable[RunnerEntry]) -> tuple[UUID, ...]:
    """Each of them once, adding the player if a name is new."""
    return tuple(dict.fromkeys(_runner_id(group, entry) for entry in entries))


def _runner_id(group: Group, entry: RunnerEntry) -> UUID:
    if id := entry.get("player"):
        return id
    if not tidy(name := entry.get("name", "")):
        raise Refusal(_("Say who ran the game, by their name."))
    return player_named(group, name).uuid


def plays_run_by(player: Player) -> QuerySet[Play]:
    """Under any of their names, and without voided plays. Its `count()` is one query."""
    runs = Running.objects.filter(player__counts_as=player.counts_as_id or 0)
    return Play.objects.filter(pk__in=runs.values("play")).exclude(status=Play.Status.VOIDED)
