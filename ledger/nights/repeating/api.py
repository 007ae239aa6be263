"""The dates of a repeating night, for programs. A night's own `repeats` begins and ends it."""

from itertools import islice
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.plumbing.api_input import Input
from ledger.models import Night, Repeat
from ledger.nights.repeating import repeats
from ledger.nights.repeating.rule import Every, Rule, rules_for
from ledger.plays import nights
from ledger.web.api_views import GroupView, read_query


class DayQuery(serializers.Serializer[Any]):
    day = serializers.DateField(required=False, help_text="Of the first night; tonight's if none.")


class WayToRepeatSerializer(serializers.Serializer[Any]):
    repeats = serializers.ChoiceField(Every.values)
    words = serializers.CharField()
    next_days = serializers.ListField(child=serializers.DateField())


class WaysToRepeatSerializer(serializers.Serializer[Any]):
    results = WayToRepeatSerializer(many=True)


class NextDateSerializer(serializers.Serializer[Any]):
    day = serializers.DateField(help_text="By the rule. Its night may have moved.")
    night = serializers.UUIDField(source="night.uuid", allow_null=True, help_text="If made yet.")
    skipped = serializers.BooleanField(source="is_skipped")


class NextDatesSerializer(serializers.Serializer[Any]):
    results = NextDateSerializer(many=True)


class Skip(Input):
    day = serializers.DateField(help_text="One of the repeat's days.")
    skipped = serializers.BooleanField(default=True, help_text="False brings it back.")


class NightRepeats(GroupView[Night]):
    model, serializer_class, pagination_class = Night, NextDatesSerializer, None

    @extend_schema(parameters=[DayQuery], responses=WaysToRepeatSerializer)
    @action(detail=False, url_path="ways-to-repeat")
    def ways(self, request: Request, **path: Any) -> Response:
        """How a night on this day can repeat, in words and with the days that would follow."""
        evening = nights.evening_now(self.group)
        day = read_query(request, DayQuery).get("day", evening)

        def way(rule: Rule) -> dict[str, Any]:
            days = islice(rule.days_from(max(day + nights.ONE_DAY, evening)), repeats.DATES_SHOWN)
            return {"repeats": rule.every, "words": rule.words, "next_days": list(days)}

        return Response(WaysToRepeatSerializer({"results": map(way, rules_for(day))}).data)

    @action(detail=True)
    def dates(self, request: Request, **path: Any) -> Response:
        """The next four days of the night's repeat, from tonight on; none if it has none."""
        return self._show_dates(repeats.repeat_of(self.get_object()))

    @extend_schema(request=Skip)
    @dates.mapping.post
    def skip(self, request: Request, **path: Any) -> Response:
        """Skip a day. If its night has answers or anything else, `DELETE` that night instead."""
        night = self.get_object()
        repeat = repeats.repeat_of(night)
        repeats.skip(night, **self.read(Skip))
        return self._show_dates(repeat)

    def _show_dates(self, repeat: Repeat | None) -> Response:
        return self.show({"results": repeats.next_dates(repeat) if repeat else []})
