"""What erasing a player means for the shelf."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from django.db.models import QuerySet

from ledger.models import Copy, CopyStep, Group, Player

TEXTS = ("note", "shelf_mark", "edition", "acquired_from")


def forget_wishes(players: QuerySet[Player]) -> None:
    """Their copies and loans stay, as someone's: the boxes are still somewhere."""
    Copy.objects.filter(owner__in=players, status=Copy.Status.WISHED).delete()


def texts_on_shelf(group: Group) -> Iterator[tuple[str, Callable[[str], None]]]:
    """Each with a way to rewrite it. Also the texts that undoing an import would bring back."""
    for copy in group.copy_set.exclude(**dict.fromkeys(TEXTS, "")):
        for field in TEXTS:
            yield getattr(copy, field), partial(_rewrite_copy, copy, field)
    for step in CopyStep.objects.filter(job__group=group):
        for field in step.overwritten.keys() & TEXTS:
            yield step.overwritten[field], partial(_rewrite_step, step, field)


def blank_on_shelf(group: Group, names: re.Pattern[str]) -> None:
    for text, rewrite in texts_on_shelf(group):
        if names.search(text):
            rewrite(names.sub("…", text))


def _rewrite_copy(copy: Copy, field: str, text: str) -> None:
    setattr(copy, field, text)
    copy.save(update_fields=[field])


def _rewrite_step(step: CopyStep, field: str, text: str) -> None:
    step.overwritten[field] = text
    step.save(update_fields=["overwritten"])
