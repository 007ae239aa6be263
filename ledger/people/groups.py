"""Groups, their members, and invitations."""

import datetime as dt
from functools import cache
from zoneinfo import available_timezones

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.access.tokens import digest, new_token
from ledger.models import Account, Group, Invitation, Membership, Role
from ledger.store.labels import required_name
from ledger.store.lock import locked

INVITATION_LIFE = dt.timedelta(days=14)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})


@transaction.atomic
def create_group(name: str, time_zone: str, owner: Account | None) -> Group:
    group = Group.objects.create(name=required_name(name, 100), time_zone=_zone(time_zone))
    if owner:
        group.membership_set.create(account=owner, role=Role.OWNER)
    return group


SWITCHES = (
    "shows_ratings",
    "shows_forecasts",
    "shows_nemeses",
    "shows_leaderboards",
    "shows_decisions",
)


def change_group(group: Group, name: str, time_zone: str, **switches: bool) -> None:
    group.name, group.time_zone = required_name(name, 100), _zone(time_zone)
    for switch, is_on in switches.items():
        setattr(group, switch, is_on)
    group.save(update_fields=["name", "time_zone", *switches])


def ownerless_groups() -> QuerySet[Group]:
    return Group.objects.exclude(membership__role=Role.OWNER)


def appoint_owner(group: Group, account: Account) -> None:
    """Only for a group without an owner, such as one that `import` created."""
    with locked(group):
        if not ownerless_groups().filter(pk=group.pk).exists():
            raise Refusal(_("This group has an owner already."))
        group.membership_set.update_or_create(account=account, defaults={"role": Role.OWNER})


def change_role(member: Membership, role: Role) -> None:
    """Lowering it revokes the invitations that would raise it again."""
    with locked(member.group):
        if role != Role.OWNER:
            _keep_an_owner(member)
        if role != member.role and member.is_at_least(role):
            higher = Role.values[Role.values.index(role) + 1 :]
            member.group.invitation_set.filter(role__in=higher).delete()
        member.role = role
        member.save(update_fields=["role"])


def remove_member(member: Membership) -> None:
    """Every invitation is revoked: they may have any of them, and it would let a new account in."""
    with locked(member.group):
        leave(member)
        member.group.invitation_set.all().delete()


def leave(member: Membership) -> None:
    """Their player and plays stay."""
    with locked(member.group):
        _keep_an_owner(member)
        member.delete()


def invite(group: Group, role: Role) -> tuple[Invitation, str]:
    """A link that any number of people can use, until it expires or is revoked."""
    token, expiry = new_token(), timezone.now() + INVITATION_LIFE
    return group.invitation_set.create(digest=digest(token), role=role, expires_at=expiry), token


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now()).select_related("group")


def invitation_for(token: str) -> Invitation | None:
    return open_invitations().filter(digest=digest(token)).first()


def accept(invitation: Invitation, account: Account) -> Membership:
    """Joining again can raise a member's role, but never lowers it."""
    with locked(invitation.group):
        if not Invitation.objects.filter(pk=invitation.pk).exists():
            raise Refusal(_("This invitation has expired or been revoked."))
        member, _new = invitation.group.membership_set.get_or_create(
            account=account, defaults={"role": invitation.role}
        )
        if not member.is_at_least(Role(invitation.role)):
            change_role(member, Role(invitation.role))
        return member


def _keep_an_owner(leaving: Membership) -> None:
    owners = leaving.group.membership_set.filter(role=Role.OWNER).values_list("pk", flat=True)
    if list(owners) == [leaving.pk]:
        raise Refusal(_("A group needs an owner; make someone else one first."))


def _zone(name: str) -> str:
    if name not in time_zones():
        raise Refusal(_("“%(name)s” is not a time zone such as Europe/Prague.") % {"name": name})
    return name
