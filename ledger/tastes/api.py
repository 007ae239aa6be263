"""Ratings and marks, for programs."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.engines.errors import Refusal
from games.plumbing.api_input import Input
from ledger.access.locked_nights import require_unlocked
from ledger.access.sight import plays_seen_by
from ledger.models import Role, Taste
from ledger.models.tastes import HIGHEST, LOWEST, PLACES
from ledger.people import voices
from ledger.plays.games import game_by_id, game_on_offer
from ledger.store.lock import locked
from ledger.tastes import saying
from ledger.tastes.listing import Named, best_first, named
from ledger.tastes.opinions import opinions_in, tastes_in
from ledger.web.api_views import GroupView, read_query


def _rating(**more: Any) -> serializers.DecimalField:
    return serializers.DecimalField(
        2 + PLACES, PLACES, min_value=LOWEST, max_value=HIGHEST, normalize_output=True, **more
    )


class TasteSerializer(serializers.Serializer[Any]):
    player = serializers.UUIDField(source="player.uuid")
    player_name = serializers.CharField(source="player.name")
    game = serializers.UUIDField(source="game.uuid")
    game_name = serializers.CharField(source="game.name")
    rating = _rating(source="opinion.rating", allow_null=True)
    mark = serializers.ChoiceField(Taste.Mark.choices, source="opinion.mark", allow_blank=True)
    said_at = serializers.DateTimeField(
        source="opinion.said_at", allow_null=True, help_text="Null if all of it was imported."
    )


class NewTaste(Input):
    game = serializers.UUIDField()
    player = serializers.UUIDField(required=False, help_text="Your own, if left out.")
    rating = _rating(required=False, allow_null=True, help_text="1 to 10. Null takes it back.")
    mark = serializers.ChoiceField(
        Taste.Mark.choices,
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text="Null or empty takes it back.",
    )


class TastesQuery(serializers.Serializer[Any]):
    player = serializers.UUIDField(required=False)
    game = serializers.UUIDField(required=False)
    mark = serializers.ChoiceField(Taste.Mark.choices, required=False)
    min_rating = _rating(required=False)


class Tastes(GroupView[Taste]):
    """What players think of games."""

    model, serializer_class, filter_backends = Taste, TasteSerializer, []
    roles = {"create": Role.VIEWER}

    @extend_schema(parameters=[TastesQuery])
    def list(self, request: Request, **path: Any) -> Response:
        """The highest ratings first. A guest gets only their own."""
        asked = read_query(request, TastesQuery)
        opinions = [
            each
            for each in best_first(opinions_in(self._about(asked)))
            if each.mark == asked.get("mark", each.mark)
            and (each.rating or 0) >= asked.get("min_rating", 0)
        ]
        page: Any = self.paginate_queryset(opinions)
        return self.show_page(TasteSerializer, named(self.group, page))

    @extend_schema(request=NewTaste, responses={200: TasteSerializer})
    def create(self, request: Request, **path: Any) -> Response:
        """Set or take back a rating, a mark or both. What is left out stays as it is.

        A member may answer for anyone; a viewer or a guest only for their own player.
        """
        voices.require_a_voice(self.member)
        given, said = self.read(NewTaste), saying.Said()
        if "rating" in given:
            said["rating"] = given["rating"]
        if "mark" in given:
            said["mark"] = given["mark"] or ""
        if not said:
            raise Refusal(_("Give a rating, a mark or both."))
        with locked(self.group):
            player = voices.spoken_for(self.member, given.get("player"))
            game = game_by_id(self.group, given["game"])
            if guest := self.member.guest:
                require_unlocked(guest.night, self.member)
                if not plays_seen_by(self.member).filter(game=game).exists():
                    raise PermissionDenied(_("A guest’s pass is for the plays of one night."))
            return self.show(Named(player, game, saying.say(player, game, said)))

    def _about(self, asked: dict[str, Any]) -> QuerySet[Taste]:
        rows = self.rows()
        if "game" in asked:
            game = game_on_offer(self.group, asked["game"])
            rows = tastes_in(game) if game else rows.none()
        if "player" in asked:
            rows = rows.filter(player__counts_as__aliases__uuid=asked["player"])
        if self.member.guest:
            me = voices.own_player(self.member)
            rows = rows.filter(player__counts_as=me) if me else rows.none()
        return rows
