"""A night's cup, in the API."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from analytics.cups import leaving, next_round
from analytics.cups.questions import StillPlaying, TieBreak
from analytics.cups.report import CupReport, report
from analytics.cups.rounds import Course, Stage
from analytics.cups.standings import lines_of
from analytics.sums.naming import Person
from analytics.web.api_views import schema_of
from games.engines.contract import plain
from games.engines.errors import Refusal
from games.plumbing.api_input import BlankIsNull, Input
from ledger.errors import Conflict
from ledger.models import Cup, Night, Season
from ledger.nights.hosting.api import NewRound, people_to_deal, start_clocks
from ledger.nights.hosting.rounds import MOST_PEOPLE
from ledger.plays.details import game_of
from ledger.store.directory import Directory
from ledger.store.lock import locked
from ledger.web.api_output import Output
from ledger.web.api_views import GroupView
from ledger.web.errors import ErrorSerializer

POINT_RULES = ("points", "place_points", "split_ties", "share_points")
REPORT = schema_of(CupReport)


class PointsOrBlank(BlankIsNull, serializers.DecimalField):
    pass


class CupRules(Input):
    points = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=36,
        help_text="A season's id, to copy its points; or `places` or `share`, for a new season's.",
    )
    bye_points = PointsOrBlank(
        6, 2, min_value=0, required=False, allow_null=True, help_text="Null for as much as a win."
    )


class CupChanges(CupRules):
    ended = serializers.BooleanField(
        required=False, help_text="End it as it stands, without a final; or take that back."
    )
    anyway = serializers.BooleanField(
        required=False, help_text="End it though a table has no result."
    )


class TieAnswers(Input):
    prefer = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=MOST_PEOPLE,
        help_text="Who gets a seat in the finals, of players who are level for it.",
    )
    by_lot = serializers.BooleanField(default=False, help_text="Draw lots for such a seat.")


class NewCupRound(NewRound, TieAnswers):
    players = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        help_text="Who joins the cup, or comes back. Left out in round 1, those who are present.",
    )
    stage = serializers.ChoiceField(
        Stage.choices, required=False, help_text="A `final` seats the best `size` players."
    )
    places = serializers.IntegerField(
        min_value=2,
        max_value=MOST_PEOPLE,
        required=False,
        help_text="How many get into a `knockout`. Left out, everyone.",
    )
    anyway = serializers.BooleanField(default=False, help_text="Though a table has no result.")


class CupPlayer(Input):
    player = serializers.UUIDField()


class CupLeaver(CupPlayer, TieAnswers):
    pass


class CupWinner(CupPlayer):
    round = serializers.IntegerField(min_value=1)


class CupWay(Output):
    label = serializers.CharField()  # type: ignore[assignment]
    send = serializers.DictField(help_text="Fields to add to the request.")


class CupQuestion(ErrorSerializer):
    ways = CupWay(
        many=True, required=False, help_text="With `no-result`, `tied` and `similar-name`."
    )


class Cups(GroupView[Night]):
    """Every answer but an error, or a removal's, is the whole cup."""

    model, pagination_class = Night, None

    @extend_schema(responses={200: REPORT})
    @action(detail=True)
    def cup(self, request: Request, **path: Any) -> Response:
        """The cup's rounds and standings, counted from its plays at this moment."""
        return self._show(self._cup())

    @extend_schema(request=CupRules, responses={201: REPORT, 409: ErrorSerializer})
    @cup.mapping.post
    def start(self, request: Request, **path: Any) -> Response:
        """Start the night's cup, by default with points by share. Players come with round 1."""
        with locked(self.group, step=1):
            night = self.get_object()
            usual = Cup(group=self.group, night=night, points=Cup.Points.SHARE)
            new = self._changed(usual, self.read(CupRules))
            if not (cup := Cup.objects.filter(night=night).first()):
                new.save()
            elif any(getattr(cup, n) != getattr(new, n) for n in (*POINT_RULES, "bye_points")):
                raise Conflict(_("This night has a cup already."))
        return self._show(cup or new, 201)

    @extend_schema(request=CupChanges, responses={200: REPORT, 400: CupQuestion})
    @cup.mapping.patch
    def change(self, request: Request, **path: Any) -> Response:
        """New points count for the rounds that have been played, too."""
        with locked(self.group, step=1):
            cup, body = self._cup(), self.read(CupChanges)
            must_ask = not body.pop("anyway", False) and body.get("ended") and not cup.ended
            if must_ask and (awaited := Course(cup, Directory(self.group)).awaited):
                raise StillPlaying(awaited)
            self._changed(cup, body).save()
        return self._show(cup)

    @extend_schema(responses={204: None})
    @cup.mapping.delete
    def remove(self, request: Request, **path: Any) -> Response:
        """Its plays stay, as tables of the night."""
        with locked(self.group, step=1):
            self._cup().delete()
        return Response(status=204)

    @extend_schema(
        request=NewCupRound, responses={201: REPORT, 400: CupQuestion, 409: ErrorSerializer}
    )
    @action(detail=True, methods=["post"], url_path="cup/rounds")
    def rounds(self, request: Request, **path: Any) -> Response:
        """Deal the next round. `DELETE` on the night's `tables/` takes it back."""
        with self._course() as course:
            cup, body = course.cup, self.read(NewCupRound)
            next_round.require_next(course, body["round"])
            if course.rounds:
                body.setdefault("players", [])
            playing = [who.name for who in course.entrants if who not in course.out]
            joining, newcomers = people_to_deal(cup.night, body, course.directory, playing)
            wish = next_round.Wish(
                game=game_of(self.group, body),
                size=body["size"],
                stage=body.get("stage"),
                places=body.get("places"),
                joining=joining,
                newcomers=newcomers,
                anyway=body["anyway"],
                answers=_answers(course, body),
            )
            with_newcomers = Course(cup, Directory(self.group)) if newcomers else course
            plays = next_round.deal_next(with_newcomers, wish, self.actor)
            start_clocks(plays if body["timed"] else [], self.actor)
        return self._show(cup, 201)

    @extend_schema(request=CupLeaver, responses={200: REPORT, 400: CupQuestion})
    @action(detail=True, methods=["post"], url_path="cup/leave")
    def leave(self, request: Request, **path: Any) -> Response:
        """A player drops out, and gives up their seat unless its table has a move or a result."""
        with self._course() as course:
            body = self.read(CupLeaver)
            leaving.leave(
                course, _person(course, body["player"]), self.actor, _answers(course, body)
            )
        return self._show(course.cup)

    @extend_schema(request=CupPlayer, responses={200: REPORT})
    @action(detail=True, methods=["post"], url_path="cup/come-back")
    def come_back(self, request: Request, **path: Any) -> Response:
        """A player is dealt in again, and gets their seat back if its table has not begun."""
        with self._course() as course:
            leaving.come_back(course, _person(course, self.read(CupPlayer)["player"]), self.actor)
        return self._show(course.cup)

    @extend_schema(request=CupWinner, responses={200: REPORT})
    @action(detail=True, methods=["post"], url_path="cup/settle")
    def settle(self, request: Request, **path: Any) -> Response:
        """Say who goes on from a table of the finals that has no single winner."""
        with self._course() as course:
            body = self.read(CupWinner)
            next_round.settle(course, body["round"], _person(course, body["player"]))
        return self._show(course.cup)

    def _cup(self) -> Cup:
        cups = self.group.cup_set.select_related("night__group")
        return get_object_or_404(cups, night=self.get_object())

    @contextmanager
    def _course(self) -> Iterator[Course]:
        with locked(self.group, step=1):  # the cup's screens follow the group's counter
            yield Course(self._cup(), Directory(self.group))

    def _show(self, cup: Cup, status: int = 200) -> Response:
        course = Course(cup, Directory(self.group))
        return Response(plain(report(course, lines_of(course))), status)

    def _changed(self, cup: Cup, body: Any) -> Cup:
        if choice := body.pop("points", ""):
            season = self._season(choice)
            body |= {name: getattr(season, name) for name in POINT_RULES}
        for name, value in body.items():
            setattr(cup, name, value)
        return cup

    def _season(self, choice: str) -> Season:
        if choice in Season.Points.values:
            return Season(points=choice)
        try:
            return self.group.season_set.get(uuid=UUID(choice))
        except (ValueError, Season.DoesNotExist):
            raise Refusal(_("This group has no such season.")) from None


def _person(course: Course, id: UUID) -> Person:
    if not (player := course.directory.players.get(id)):
        raise Refusal(_("This group has no such player."))
    return course.person(player)


def _answers(course: Course, body: Any) -> TieBreak:
    return TieBreak([_person(course, id).id for id in body.get("prefer", [])], body["by_lot"])


router = SimpleRouter(use_regex_path=False)
router.register("groups/<uuid:group>/nights", Cups, "api-cup")
urlpatterns = router.urls
