"""Giving a rating or a mark."""

from decimal import Decimal
from typing import Any, TypedDict

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import GroupGame, Player, Taste
from ledger.store.lock import locked
from ledger.tastes.opinions import Opinion, opinion_of

SAID_AT = {"rating": "rated_at", "mark": "marked_at"}


class Said(TypedDict, total=False):
    """What is left out stays as it is. No rating, or an empty mark, takes it back."""

    rating: Decimal | None
    mark: str


def say(player: Player, game: GroupGame, said: Said) -> Opinion:
    """Gives what they think of it now."""
    with locked(player.group):
        player.refresh_from_db(fields=["counts_as"])
        if not (person := player.counts_as):
            raise Refusal(_("This player has been erased."))
        before = opinion_of(person, game)
        changes: dict[str, Any] = {}
        for field, value in said.items():
            if value or getattr(before, field):
                changes |= {field: value, SAID_AT[field]: timezone.now()}
        if changes:
            Taste.objects.update_or_create(
                group_id=person.group_id, player=person, game=game, defaults=changes
            )
        return opinion_of(person, game)
