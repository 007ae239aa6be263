"""Groups."""

from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.plumbing.api_input import Input
from ledger.access.roles import membership_of, require, require_administrator
from ledger.models import Account, Group, Role
from ledger.people import groups
from ledger.store.purge import purge_group
from ledger.web.api_views import View


class GroupSerializer(serializers.ModelSerializer[Group]):
    id = serializers.UUIDField(source="uuid")
    position = serializers.IntegerField(source="counter", help_text="Rises with every change.")
    role = serializers.ChoiceField(Role.choices, allow_null=True, help_text="Yours.")

    class Meta:
        model = Group
        fields = ("id", "name", "time_zone", "is_demo", "position", "role", *groups.SWITCHES)


class GroupBody(Input):
    name = serializers.CharField(max_length=100)
    time_zone = serializers.CharField(default="UTC")


class GroupChanges(GroupBody):
    shows_ratings = serializers.BooleanField()
    shows_forecasts = serializers.BooleanField()
    shows_nemeses = serializers.BooleanField()
    shows_leaderboards = serializers.BooleanField()
    shows_decisions = serializers.BooleanField()


class InvitationToken(Input):
    invitation = serializers.CharField(help_text="The last part of an invitation link.")


class Owner(Input):
    username = serializers.CharField()


class Groups(mixins.ListModelMixin, mixins.RetrieveModelMixin, View[Group]):
    serializer_class = GroupSerializer
    lookup_url_kwarg = "group"

    def get_queryset(self) -> QuerySet[Group]:
        mine = Group.objects.filter(membership__account_id=self.request.user.pk or 0)
        return mine.annotate(role=F("membership__role"))

    def owned(self) -> Group:
        member = membership_of(self.account, self.kwargs["group"])
        require(member, Role.OWNER)
        return member.group

    @extend_schema(request=GroupBody)
    def create(self, request: Request) -> Response:
        group = groups.create_group(**self.read(GroupBody), owner=self.account)
        return self.show(self.get_queryset().get(pk=group.pk), 201)

    @extend_schema(request=GroupChanges)
    def partial_update(self, request: Request, **path: Any) -> Response:
        group = self.owned()
        current = {"name": group.name, "time_zone": group.time_zone}
        groups.change_group(group, **current | self.read(GroupChanges, partial=True))
        return self.show(self.get_object())

    @extend_schema(
        parameters=[OpenApiParameter("name", str, required=True, description="The group's name.")]
    )
    def destroy(self, request: Request, **path: Any) -> Response:
        """Purge the group and everything in it, for good."""
        group = self.owned()
        if request.query_params.get("name") != group.name:
            raise Refusal(_("To purge the group, give its name exactly as it is written."))
        purge_group(group, self.account)
        return Response(status=204)

    @extend_schema(request=InvitationToken)
    @action(detail=False, methods=["post"])
    def join(self, request: Request) -> Response:
        if not (invitation := groups.invitation_for(self.read(InvitationToken)["invitation"])):
            raise NotFound(_("This invitation has expired or been revoked."))
        member = groups.accept(invitation, self.account)
        return self.show(self.get_queryset().get(pk=member.group_id))


class OwnerlessGroups(mixins.ListModelMixin, View[Group]):
    """For an administrator: the groups that the `import` command created."""

    serializer_class = GroupSerializer

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        require_administrator(self.account)

    def get_queryset(self) -> QuerySet[Group]:
        return groups.ownerless_groups()

    @extend_schema(request=Owner, responses={204: None})
    @action(detail=True, methods=["post"])
    def owner(self, request: Request, **path: Any) -> Response:
        group = self.get_object()
        if not (account := Account.named(self.read(Owner)["username"])):
            raise NotFound
        groups.appoint_owner(group, account)
        return Response(status=204)
