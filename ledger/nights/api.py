"""Nights, and who comes to them."""

from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django_filters import rest_framework as filters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.models import NAME_LENGTH
from games.plumbing.api_input import BlankIsNull, Input
from ledger.access.phone_links import reachable_url
from ledger.models import Night, Role
from ledger.nights.planning import dates, roll
from ledger.nights.planning.calendar_file import calendar_file
from ledger.nights.repeating import repeats
from ledger.nights.repeating.calendar_file import repeat_calendar_file
from ledger.nights.repeating.rule import Every
from ledger.people import players
from ledger.people.voices import require_a_voice
from ledger.plays import nights
from ledger.plays.attendance import Answer
from ledger.store.labels import NOTE_LENGTH
from ledger.store.lock import locked
from ledger.store.withdrawn_nights import nights_in_use
from ledger.web.api_views import GroupView


class NightSerializer(serializers.ModelSerializer[Night]):
    id = serializers.UUIDField(source="uuid")
    place = serializers.CharField(source="place.text", allow_null=True)
    repeats = serializers.SerializerMethodField()

    class Meta:
        model = Night
        fields = ("id", "day", "time", "place", "notes", "locked", "repeats")

    @extend_schema_field(serializers.ChoiceField(Every.values, allow_null=True))
    def get_repeats(self, night: Night) -> str | None:
        return repeat.every if (repeat := repeats.repeat_of(night)) else None


class TimeOrBlank(BlankIsNull, serializers.TimeField):
    pass


class EveryOrBlank(BlankIsNull, serializers.ChoiceField):
    pass


class NewNight(Input):
    day = serializers.DateField(required=False, help_text="Tonight's, if left out.")
    time = TimeOrBlank(required=False, allow_null=True, help_text="By the group's clock.")
    place = serializers.CharField(max_length=NAME_LENGTH, required=False, allow_blank=True)
    notes = serializers.CharField(max_length=NOTE_LENGTH, required=False, allow_blank=True)
    repeats = EveryOrBlank(
        Every.values,
        required=False,
        allow_null=True,
        help_text="From this night on. `month` keeps the date, `nth-weekday` is as in “the second "
        "Friday”, and `last-weekday` as in “the last Friday”. In a change, null stops the repeat.",
    )


class NightChanges(NewNight):
    day = serializers.DateField(required=False, help_text="Only while the night has no plays.")
    following = serializers.BooleanField(
        required=False,
        help_text="The repeat's later nights follow the `day`, `time` or `place` that is given. "
        "If none is, they take this night's time and place.",
    )


class NewAnswer(Input):
    answer = serializers.ChoiceField(Answer.choices, allow_null=True, help_text="Null withdraws.")
    player = serializers.UUIDField(required=False, help_text="Your own, if left out.")
    name = serializers.CharField(
        required=False, max_length=players.NAME_LENGTH, help_text="In place of `player`."
    )


class AttendanceSerializer(serializers.Serializer[Any]):
    player = serializers.UUIDField()
    name = serializers.CharField()
    answer = serializers.ChoiceField(Answer.choices)


class RollSerializer(serializers.Serializer[Any]):
    results = AttendanceSerializer(many=True)


class NightFilter(filters.FilterSet):
    day = filters.DateFilter()
    since = filters.DateFilter("day", "gte")
    until = filters.DateFilter("day", "lte")


class Nights(mixins.ListModelMixin, mixins.RetrieveModelMixin, GroupView[Night]):
    model, serializer_class, filterset_class = Night, NightSerializer, NightFilter
    roles = {"answer": Role.VIEWER}

    def rows(self) -> QuerySet[Night]:
        rows = super().rows().select_related("place", "occurrence__repeat")
        return nights_in_use(rows) if self.action == "list" else rows

    @extend_schema(request=NewNight)
    def create(self, request: Request, **path: Any) -> Response:
        """Start or plan a night, or get the one of that day and place.

        It never replaces that one's time or notes: `PATCH` does.
        """
        body = self.read(NewNight)
        every = body.pop("repeats", None)
        with locked(self.group):
            night = nights.plan_night(self.group, **body)
            if body.get("notes") or body.get("time") or every:
                self.check_object_permissions(request, night)
            if every:
                if (known := repeats.repeat_of(night)) and known.every != every:
                    raise Refusal(_("That day’s night repeats already. Change it on its own page."))
                repeats.repeat_night(night, every)
                night.refresh_from_db()
        return self.show(night, 201)

    @extend_schema(request=NightChanges)
    def partial_update(self, request: Request, **path: Any) -> Response:
        with locked(self.group):
            night, body = self.get_object(), self.read(NightChanges)
            place = night.place
            nights.change_night(night, body.get("place"), body.get("notes"))
            if night.place != place:
                dates.check_place_is_free(night, body.get("day", night.day))
            if "time" in body:
                nights.set_time(night, body["time"])
            if "day" in body:
                dates.move_night(night, body["day"])
            repeats.follow_change(night, body)
            night.refresh_from_db()
        return self.show(night)

    def destroy(self, request: Request, **path: Any) -> Response:
        """Only a night without plays. A repeat skips it, and goes on."""
        repeats.remove_night(self.get_object())
        return Response(status=204)

    @extend_schema(responses=RollSerializer)
    @action(detail=True)
    def answers(self, request: Request, **path: Any) -> Response:
        """Who has answered. Whoever has played is `here`, unless marked `no`."""
        return self._show_roll(self.get_object())

    @extend_schema(request=NewAnswer, responses=RollSerializer)
    @answers.mapping.post
    def answer(self, request: Request, **path: Any) -> Response:
        """A member answers for anyone; a viewer or a guest only for their own player."""
        night = self.get_object()
        require_a_voice(self.member)
        roll.record_answer(night, self.member, **self.read(NewAnswer))
        return self._show_roll(night)

    def _show_roll(self, night: Night) -> Response:
        said = roll.roll_of(night).seen_by(self.member).answers
        rows = [{"player": who.uuid, "name": who.name, "answer": said[who]} for who in said]
        return Response(RollSerializer({"results": rows}).data)

    @extend_schema(responses={(200, "text/calendar"): OpenApiTypes.STR})
    @action(detail=True)
    def calendar(self, request: Request, **path: Any) -> HttpResponse:
        """The night as an iCalendar file; with its repeat, except for a guest."""
        night, url_of = self.get_object(), partial(reachable_url, request)
        saved_as = {"Content-Disposition": f'attachment; filename="game-night-{night.day}.ics"'}
        file = None if self.member.guest else repeat_calendar_file(night, url_of)
        file = file or calendar_file(night, url_of(night.get_absolute_url()))
        return HttpResponse(file, content_type="text/calendar; charset=utf-8", headers=saved_as)
