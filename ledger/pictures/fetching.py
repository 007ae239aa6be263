"""An owner's choice to fetch the covers that the group's imports gave addresses for."""

from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.models import counted_game
from games.plumbing.hints import hint
from ledger.models import CoverSource, Group, GroupGame
from ledger.store.lock import locked

Failure = CoverSource.Failure
LASTING = (
    *(Failure.ELSEWHERE, Failure.REDIRECTED, Failure.GONE),
    *(Failure.TOO_LARGE, Failure.NOT_A_PICTURE),
)
"""Once an owner has seen one of these, the cover is not offered again without a new address."""


@dataclass(frozen=True)
class Failed:
    game: GroupGame
    code: str

    @property
    def text(self) -> str:
        return str(Failure(self.code).label)


@dataclass(frozen=True)
class Progress:
    available: int
    """How many a start would ask for now."""
    waiting: int
    fetched: int
    failed: list[Failed]
    trouble: str
    """Why the worker is holding off, if it is."""

    @property
    def done(self) -> int:
        return self.fetched + len(self.failed)

    @property
    def total(self) -> int:
        return self.done + self.waiting


def progress_of(group: Group) -> Progress:
    """Of what an owner last asked for."""
    asked = group.coversource_set.filter(asked=True).defer("addresses")
    rows = list(asked.values_list("pk", "fetched", "due_at", "failure"))
    keys = [key for key, _fetched, due_at, failure in rows if failure and not due_at]
    failed = asked.filter(pk__in=keys, game__picture_key=None).select_related("game__game")
    troubles = [Failure(failure).label for *_row, due_at, failure in rows if failure and due_at]
    return Progress(
        available=len(_available(group)),
        waiting=sum(due_at is not None for *_row, due_at, _failure in rows),
        fetched=sum(fetched for _key, fetched, *_row in rows),
        failed=sorted(
            (Failed(each.game, each.failure) for each in failed),
            key=lambda each: (each.code, each.game.name),
        ),
        trouble=str(troubles[0]) if troubles else "",
    )


def start(group: Group) -> None:
    """While some are still waiting, it adds to those."""
    if not settings.BGG_IMAGE_HOST:
        raise Refusal(_("Fetching covers is switched off on this server."))
    sources = group.coversource_set
    with locked(group):
        keys = _available(group)
        if keys and not sources.exclude(due_at=None).exists():
            sources.update(asked=False)
        sources.filter(pk__in=keys).update(asked=True, due_at=timezone.now(), tries=0, failure="")
        transaction.on_commit(wake_worker)


def stop(group: Group) -> None:
    """What has been fetched stays. With nothing to stop, it puts the report away."""
    sources = group.coversource_set
    with locked(group):
        if sources.exclude(due_at=None).update(asked=False, due_at=None, failure=""):
            transaction.on_commit(wake_worker)
        else:
            sources.update(asked=False)


def wake_worker() -> None:
    """Sooner than the sweep would."""
    hint("ledger.sweep_covers")


def _available(group: Group) -> list[int]:
    """One source for each game that has no picture, and never had a fetched one."""
    if not settings.BGG_IMAGE_HOST:
        return []
    rows = group.coversource_set.annotate(counted=counted_game("game__game"))
    fields = ("pk", "counted", "fetched", "asked", "due_at", "failure", "game__picture_key")
    chosen: dict[int, int] = {}
    settled = set()
    for key, game, fetched, asked, due_at, failure, picture in rows.values_list(*fields):
        if fetched or due_at or picture:
            settled.add(game)
        elif asked or failure not in LASTING:
            chosen.setdefault(game, key)
    return [key for game, key in chosen.items() if game not in settled]
