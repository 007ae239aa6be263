"""One writer at a time in each group, on both databases."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils.translation import gettext as _

from ledger.errors import GroupGone
from ledger.models import Group
from ledger.store.statements import raise_counter

group_changed = Signal()
"""Sent with `group_id` after a commit that statistics must follow."""


@contextmanager
def locked(group: Group, step: int = 0) -> Iterator[int]:
    """A transaction that holds the group's lock, raises its counter by `step`, and gives it."""
    with transaction.atomic():
        if (counter := raise_counter(group, step)) is None:
            raise GroupGone(_("This group no longer exists."))
        yield counter


@contextmanager
def changing(group: Group) -> Iterator[int]:
    """The lock, for a change that statistics must follow. Gives the counter's new value."""
    with locked(group, step=1) as position:
        outdate_statistics(group)
        yield position


def outdate_statistics(group: Group) -> None:
    """Under the lock, with the counter raised."""
    group_id = group.pk
    Group.objects.filter(pk=group_id).update(statistics_counter=F("counter"))
    transaction.on_commit(lambda: group_changed.send(Group, group_id=group_id), robust=True)
