"""Tables whose rows of a group are replaced all at once, though they are written in pieces."""

from typing import Any, ClassVar

from django.db import models


class Shown(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        shown = models.F(f"group__totals__{self.model.shown_in}")
        return super().get_queryset().filter(printing=shown)


class Printed(models.Model):
    """`objects` has only the printing that the group's totals name."""

    printing = models.BigIntegerField(default=0)

    objects: ClassVar[Shown] = Shown()
    all_printings: ClassVar[models.Manager[Any]] = models.Manager()
    shown_in: ClassVar[str]
    """The field of `GroupTotals` that names it."""

    class Meta:
        abstract = True
