"""One writer at a time in each group, on both databases."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils.translation import gettext as _

from ledger.errors import GroupGone
from ledger.models import Group

group_changed = Signal()
"""Sent with `group_id` after a commit that raised the group's counter."""


@contextmanager
def changing(group: Group) -> Iterator[int]:
    """A transaction that raises the group's counter, and gives its new value."""
    with transaction.atomic():
        row = Group.objects.filter(pk=group.pk)
        if not row.update(counter=F("counter") + 1):
            raise GroupGone(_("This group no longer exists."))
        yield row.values_list("counter", flat=True).get()
        group_id = group.pk
        transaction.on_commit(lambda: group_changed.send(Group, group_id=group_id), robust=True)


@contextmanager
def locked(group: Group) -> Iterator[None]:
    """The same lock, for work that may turn out to change nothing that statistics follow."""
    with transaction.atomic():
        if not Group.objects.filter(pk=group.pk).update(counter=F("counter")):
            raise GroupGone(_("This group no longer exists."))
        yield
