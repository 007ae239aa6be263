"""Deleting an account. Events name an actor, which outlives it, so no history changes."""

from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass, field

from axes.utils import reset as forget_failed_sign_ins
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Count, Q
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import Account, Group, Membership, Player, Role
from ledger.people import players
from ledger.people.mentions import Mention, blank_out, chosen
from ledger.store.lock import locked
from ledger.store.purge import purge_group


@dataclass
class Farewell:
    """What deleting an account would do, and what stands in its way."""

    is_last_administrator: bool
    to_hand_over: list[Group] = field(default_factory=list)
    deleted: list[Group] = field(default_factory=list)
    kept: list[Group] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    """Claimed in kept groups that it owns. Anyone can claim a player, so only owners erase."""

    def mentions(self) -> list[Mention]:
        return [mention for player in self.players for mention in players.mentions_of(player)]


def farewell_of(account: Account) -> Farewell:
    administrators = Account.objects.filter(is_superuser=True, is_active=True)
    farewell = Farewell(list(administrators) == [account])
    memberships = Membership.objects.filter(account=account).annotate(
        members=Count("group__membership"),
        owners=Count("group__membership", filter=Q(group__membership__role=Role.OWNER)),
    )
    for each in memberships.select_related("group", "player__counts_as").order_by("group__name"):
        if each.is_owner and each.owners == 1:
            (farewell.deleted if each.members == 1 else farewell.to_hand_over).append(each.group)
        else:
            farewell.kept.append(each.group)
            if each.is_owner and each.player and each.player.counts_as:
                farewell.players.append(each.player.counts_as)
    return farewell


def delete_account(
    account: Account, erase_players: bool, delete_groups: bool, blank: Collection[str] | None = None
) -> None:
    """`blank` has the ids of the mentions that go with the players, as for `players.erase`."""
    with transaction.atomic(), ExitStack() as locks:
        # Two administrators, or two owners, who leave at once must not each count on the other.
        list(
            Account.objects.filter(is_superuser=True).order_by("pk").select_for_update(no_key=True)
        )
        for group in Group.objects.filter(membership__account=account).order_by("pk"):
            locks.enter_context(locked(group))
        farewell = farewell_of(account)
        _check(farewell, delete_groups)
        if erase_players:
            _erase(farewell, blank)
        for group in farewell.deleted:
            purge_group(group, account)
        accounts = ContentType.objects.get_for_model(Account)
        LogEntry.objects.filter(content_type=accounts, object_id=str(account.pk)).delete()
        forget_failed_sign_ins(username=account.username)
        Account.objects.filter(pk=account.pk).delete()


def _erase(farewell: Farewell, blank: Collection[str] | None) -> None:
    if blank is not None:
        blank_out(chosen(farewell.mentions(), blank))
    for player in farewell.players:
        players.erase(player, from_notes=blank is None)


def _check(farewell: Farewell, delete_groups: bool) -> None:
    if farewell.is_last_administrator:
        raise Refusal(_("You are the only administrator. Make someone else one first."))
    if farewell.to_hand_over:
        reason = _("You are the only owner of %(group)s. Make another member an owner first.")
        raise Refusal(reason % {"group": farewell.to_hand_over[0]})
    if farewell.deleted and not delete_groups:
        reason = _("Only you belong to %(group)s, so it would be deleted too. Confirm that first.")
        raise Refusal(reason % {"group": farewell.deleted[0]})
