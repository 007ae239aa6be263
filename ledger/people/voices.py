"""Who may speak for whom: in a night's roll, in its vote, and about a game."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import Membership, Player
from ledger.people.players import player_named


def own_player(member: Membership) -> Player | None:
    return member.player.counts_as if member.player else None


def answers_for_others(member: Membership) -> bool:
    return member.can_log and not member.guest


def require_a_voice(member: Membership) -> None:
    if not (answers_for_others(member) or own_player(member)):
        raise PermissionDenied(_("To answer, first say which player you are."))


def spoken_for(by: Membership, id: UUID | None, name: str = "") -> Player:
    """The player with that id or name, or else their own."""
    me = own_player(by)
    if id and name:
        raise Refusal(_("Give an id or a name, not both."))
    named = by.group.player_set.filter(uuid=id).first() if id else me
    if me and not name and named and named.counts_as_id == me.pk:
        return me
    if not answers_for_others(by):
        raise PermissionDenied(_("You can answer only for yourself."))
    if name:
        return player_named(by.group, name)
    if not id:
        raise Refusal(_("To answer, first say which player you are."))
    if named and named.counts_as:
        return named.counts_as
    raise Refusal(_("This group has no such player."))
