"""Plays: logging, correcting, following and replaying them."""

from typing import Any

import django_filters as filters
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.catalog.browsing import WholeNumberFilter
from games.engines.contract import Viewer
from ledger.access.devices import device_of, mark_device, new_device
from ledger.access.sight import plays_seen_by
from ledger.events.clock import Clock
from ledger.models import Play, Role
from ledger.nights.hosting.rounds import pick_starter
from ledger.plays.changelog import changelog
from ledger.plays.claims import claim_seat, claims_of, viewer_of
from ledger.plays.corrections import Change, record
from ledger.plays.recording import log_play, revise_play
from ledger.plays.sorting import ORDERS, PlayOrder, in_order
from ledger.plays.summary import summarize, summarize_all, with_nights
from ledger.plays.visible import VisiblePlay, unread_moves
from ledger.store.history import history_of
from ledger.store.purge import purge_play
from ledger.table import api_input as sent
from ledger.table import api_output as out
from ledger.transfer.exporting import one_play
from ledger.web.api_views import GroupView, read_query
from ledger.web.errors import ErrorSerializer
from ledger.web.play_filters import ListFilter, PlayFilter

REFUSALS = dict.fromkeys((409, 422), ErrorSerializer)
RECEIPTS = {200: out.ReceiptSerializer, 201: out.ReceiptSerializer, **REFUSALS}


class FollowingFilter(ListFilter):
    changed_after = WholeNumberFilter(
        "position",
        "gt",
        min_value=0,
        max_value=2**62,
        help_text="A position of the group. Finds voided plays too.",
    )
    FINDING_VOIDED = ("status", "changed_after")


class PlaysQuery(serializers.Serializer[Any]):
    order = serializers.ChoiceField(
        list(ORDERS),
        default=PlayOrder.LATEST.value,
        help_text="A play's score is its best, or that of the one player whom the filters name. "
        "Plays without the figure come last.",
    )


class Plays(GroupView[Play]):
    model, serializer_class = Play, out.PlaySerializer
    roles = {"destroy": Role.OWNER}
    filterset_class: type[filters.FilterSet] = FollowingFilter

    def rows(self) -> QuerySet[Play]:
        return with_nights(plays_seen_by(self.member))

    @extend_schema(parameters=[PlaysQuery])
    def list(self, request: Request, **path: Any) -> Response:
        """The last played first, unless `order` says otherwise."""
        order = ORDERS[read_query(request, PlaysQuery)["order"]]
        found = self.filter_queryset(self.rows())
        chosen = PlayFilter(request.query_params, found).chosen
        page = self.paginate_queryset(in_order(found, order, self.directory, chosen)) or []
        return self.show_page(out.PlaySerializer, summarize_all(page, self.directory))

    def retrieve(self, request: Request, **path: Any) -> Response:
        return self.show(summarize(self.get_object(), self.directory))

    @extend_schema(
        request=sent.NewPlay,
        responses={200: out.PlaySerializer, 201: out.PlaySerializer, **REFUSALS},
    )
    def create(self, request: Request, **path: Any) -> Response:
        """Log a result, or begin a play that is logged move by move. A retry answers 200."""
        entry = self.read(sent.NewPlay)
        if guest := self.member.guest:
            entry.setdefault("night", guest.night.uuid)
        receipt = log_play(self.group, self.in_bounds(entry), self.actor)
        play = self.rows().get(uuid=receipt.play)
        return self.show(summarize(play, self.directory), 200 if receipt.repeated else 201)

    @extend_schema(request=sent.PlayChanges, responses={200: out.PlaySerializer, **REFUSALS})
    def partial_update(self, request: Request, **path: Any) -> Response:
        """Correct details, seats, options or the result. What is left out stays as it is."""
        play, changes = self.get_object(), self.read(sent.PlayChanges, partial=True)
        expected, anyway = (
            changes.pop("expected_version", None),
            changes.pop("record_anyway", False),
        )
        revise_play(play, self.in_bounds(changes), self.actor, expected, anyway)
        return self.show(summarize(play, self.directory))

    def destroy(self, request: Request, **path: Any) -> Response:
        """Purge the play and its events, for good. Voiding it is the way that can be undone."""
        purge_play(self.get_object(), self.account)
        return Response(status=204)

    @extend_schema(responses=out.MoveSerializer(many=True), filters=False)
    @action(detail=True)
    def moves(self, request: Request, **path: Any) -> Response:
        """The moves that count, with commentary and warnings."""
        history = history_of(play := self.get_object())
        moves = unread_moves(history) if history.missing_engine else self.visible(play).moves()
        return self.show_page(out.MoveSerializer, self.paginate_queryset(moves))

    @extend_schema(request=sent.NewMove, responses=RECEIPTS)
    @moves.mapping.post
    def add_move(self, request: Request, **path: Any) -> Response:
        """Log the next move. A retry answers 200 with the first receipt."""
        play, body = self.get_object(), self.read(sent.NewMove)
        expected, anyway = body.pop("expected_version"), body.pop("record_anyway")
        return self.receipt(play, [Change("move", **body)], expected, anyway)

    @extend_schema(responses=out.EventSerializer(many=True), filters=False)
    @action(detail=True)
    def events(self, request: Request, **path: Any) -> Response:
        """Everything that was ever recorded, with who recorded it."""
        play = self.get_object()
        numbers = set(self.paginate_queryset(range(1, play.version + 1)) or ())
        log = changelog(play, self.directory, self.viewer(play), numbers)
        return self.show_page(out.EventSerializer, log)

    @extend_schema(request=sent.Batch, responses=RECEIPTS)
    @events.mapping.post
    def add_events(self, request: Request, **path: Any) -> Response:
        """Record moves and corrections as one batch: all of them, or none."""
        play, body = self.get_object(), self.read(sent.Batch)
        changes = [Change(**change) for change in body["changes"]]
        return self.receipt(play, changes, body["expected_version"], body["record_anyway"])

    @extend_schema(parameters=[sent.Moment], responses=out.TableSerializer)
    @action(detail=True)
    def table(self, request: Request, **path: Any) -> Response:
        """The table as it stands, or after some of the moves, with the moves on offer."""
        play, moment = self.get_object(), read_query(request, sent.Moment)
        visible, after = self.visible(play), moment.get("after")
        if (seat := moment.get("seat")) is None:
            prompt = visible.prompt(moment["prompt"], after)
        else:
            prompt = visible.private_prompt(seat, after)
        table = {
            "version": play.version,
            "table": visible.table(after),
            "prompt": prompt and out.worded_prompt(prompt, visible.words),
            "engine_result": visible.engine_result,
            "failure": visible.failure,
            "flags": visible.flags,
        }
        return Response(out.TableSerializer(table).data)

    @extend_schema(responses=out.ClockSerializer)
    @action(detail=True)
    def clock(self, request: Request, **path: Any) -> Response:
        """Start and pause it through `events/`. At the end it gives the play its minutes."""
        clock = history_of(self.get_object()).clock() or Clock(0, running=False)
        return Response(out.ClockSerializer(clock).data)

    @extend_schema(request=None, responses={200: out.PlaySerializer, **REFUSALS})
    @action(detail=True, methods=["post"])
    def starter(self, request: Request, **path: Any) -> Response:
        """Draw lots for the seat that starts."""
        pick_starter(play := self.get_object(), self.actor)
        return self.show(summarize(play, self.directory))

    @extend_schema(responses=out.ClaimSerializer(many=True), filters=False)
    @action(detail=True, pagination_class=None)
    def claims(self, request: Request, **path: Any) -> Response:
        """The seats whose secrets this token or browser holds."""
        mine = claims_of(self.get_object(), device_of(request))
        return Response(out.ClaimSerializer(mine, many=True).data)

    @extend_schema(request=sent.Claim, responses={201: out.ClaimSerializer})
    @claims.mapping.post
    def claim(self, request: Request, **path: Any) -> Response:
        """Take a seat, to see and write its secrets. One that has any already needs its code."""
        play, device = self.get_object(), device_of(request) or new_device()
        claim = claim_seat(play, device=device, **self.read(sent.Claim))
        response = Response(out.ClaimSerializer(claim).data, 201)
        mark_device(response, device)
        return response

    @extend_schema(responses=OpenApiTypes.OBJECT)
    @action(detail=True)
    def file(self, request: Request, **path: Any) -> HttpResponse:
        """The play as a file for the `replay` and `import` commands."""
        return _download(one_play.as_play_file(self.get_object(), self.directory))

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY})
    @action(detail=True)
    def bgsplay(self, request: Request, **path: Any) -> HttpResponse:
        """The play's result as a BG Stats play file."""
        play, me = self.get_object(), self.member.player
        return _download(one_play.as_bgstats_file(play, self.directory, me))

    def in_bounds(self, entry: Any) -> Any:
        """A place can rename a night, which is not a guest's to do."""
        if self.member.guest and "place" in entry:
            raise PermissionDenied(_("A guest’s pass is for the plays of one night."))
        return entry

    def visible(self, play: Play) -> VisiblePlay:
        return VisiblePlay(history_of(play), self.directory, self.viewer(play))

    def viewer(self, play: Play) -> Viewer:
        return viewer_of(play, device_of(self.request))

    def receipt(self, play: Play, changes: Any, expected: int, anyway: bool) -> Response:
        receipt = record(play, changes, self.actor, expected, anyway, self.viewer(play))
        return Response(out.ReceiptSerializer(receipt).data, 200 if receipt.repeated else 201)


def _download(play: one_play.SavedPlay) -> HttpResponse:
    saving = {"Content-Disposition": content_disposition_header(True, play.name)}
    return HttpResponse(play.content, play.media_type, headers=saving)
