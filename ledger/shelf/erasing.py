"""What erasing a player means for the shelf."""

import re

from django.db.models import QuerySet

from ledger.models import Copy, CopyStep, Group, Player

TEXTS = ("note", "shelf_mark")


def forget_wishes(players: QuerySet[Player]) -> None:
    """Their copies and loans stay, as someone's: the boxes are still somewhere."""
    Copy.objects.filter(owner__in=players, status=Copy.Status.WISHED).delete()


def blank_on_shelf(group: Group, names: re.Pattern[str]) -> None:
    """Also in the texts that undoing an import would bring back."""
    for copy in group.copy_set.all():
        if any(names.search(getattr(copy, field)) for field in TEXTS):
            copy.note, copy.shelf_mark = names.sub("…", copy.note), names.sub("…", copy.shelf_mark)
            copy.save(update_fields=TEXTS)
    for step in CopyStep.objects.filter(job__group=group):
        texts = {field: text for field, text in step.overwritten.items() if field in TEXTS}
        if any(map(names.search, texts.values())):
            step.overwritten |= {field: names.sub("…", text) for field, text in texts.items()}
            step.save(update_fields=["overwritten"])
