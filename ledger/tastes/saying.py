"""Giving a rating or a mark, and who may give one for whom."""

from decimal import Decimal
from typing import Any, TypedDict
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import GroupGame, Membership, Player, Role, Taste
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


def speaks_for_others(member: Membership) -> bool:
    return member.is_at_least(Role.MEMBER) and not member.guest


def own_player(member: Membership) -> Player | None:
    return member.player.counts_as if member.player else None


def require_a_voice(member: Membership) -> None:
    if not (speaks_for_others(member) or own_player(member)):
        raise PermissionDenied(_("To answer, first say which player you are."))


def spoken_for(by: Membership, id: UUID | None) -> Player:
    """The player with that id, or else their own."""
    me = own_player(by)
    named = by.group.player_set.filter(uuid=id).first() if id else me
    if me and named and named.counts_as_id == me.pk:
        return me
    if not speaks_for_others(by):
        raise PermissionDenied(_("You can answer only for yourself."))
    if not id:
        raise Refusal(_("To answer, first say which player you are."))
    if not (named and named.counts_as):
        raise Refusal(_("This group has no such player."))
    return named.counts_as
