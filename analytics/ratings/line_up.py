"""The table that a forecast is asked about, as the page, the play form and the API all say it."""

import re
from typing import Any
from uuid import UUID

from django.urls.converters import UUIDConverter
from django.utils.translation import gettext as _
from rest_framework import serializers

from analytics.ratings.forecasts import Entrant, Forecast, forecast
from games.models import Game
from ledger.events.schema import MAX_SEATS
from ledger.store.directory import Directory, Occupant

GUEST = "guest"
IS_ID = re.compile(UUIDConverter.regex, re.IGNORECASE | re.ASCII)


class LineUp(serializers.Serializer[None]):
    """Needs the group's `directory` in its context."""

    game = serializers.UUIDField(required=False, help_text="Without it, overall skill decides.")
    seat = serializers.ListField(
        child=serializers.CharField(),
        default=list,
        max_length=MAX_SEATS,
        help_text="Once for each seat: a player’s id, or `guest`.",
    )
    team = serializers.ListField(
        child=serializers.IntegerField(min_value=0),
        default=list,
        help_text="If at all, once for each seat: its team’s number, or 0 for none.",
    )
    name = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        default=list,
        help_text="If at all, once for each seat: what to call it if it is a guest’s.",
    )
    first_play = serializers.ListField(
        child=serializers.IntegerField(min_value=0),
        default=list,
        help_text="The position, from 0, of each seat that is new to the game.",
    )
    split = serializers.IntegerField(
        min_value=2, required=False, help_text="Also find the fairest split into this many teams."
    )

    @property
    def directory(self) -> Directory:
        directory: Directory = self.context["directory"]
        return directory

    def validate_game(self, id: UUID) -> UUID:
        """A game from the catalog that the group has yet to play is forecast by skill alone."""
        if (
            id not in self.directory.games
            and not Game.objects.filter(uuid=id, listed=True).exists()
        ):
            raise serializers.ValidationError(_("There is no such game."))
        return id

    def validate_seat(self, seats: list[str]) -> list[Occupant]:
        ids = {seat: UUID(seat) for seat in seats if IS_ID.fullmatch(seat)}
        self.directory.expect(players=ids.values())
        known = {seat: self.directory.players.get(id) for seat, id in ids.items()}
        occupants = []
        for number, seat in enumerate(seats, start=1):
            if seat == GUEST:
                occupants.append(Occupant(_("Guest %(number)d") % {"number": number}))
            elif not (player := known.get(seat)):
                raise serializers.ValidationError(_("The group has no such player."))
            elif any(other.player == player for other in occupants):
                raise serializers.ValidationError(_("%(name)s has two seats.") % {"name": player})
            else:
                occupants.append(Occupant(player.name, player))
        return occupants

    def validate(self, asked: dict[str, Any]) -> dict[str, Any]:
        seats = len(asked["seat"])
        for each in ("team", "name"):
            if asked[each] and len(asked[each]) != seats:
                raise serializers.ValidationError({each: _("Give one for each seat, or none.")})
        if any(position >= seats for position in asked["first_play"]):
            raise serializers.ValidationError({"first_play": _("There is no such seat.")})
        if asked.get("split", 0) > seats:
            raise serializers.ValidationError({"split": _("There are more teams than players.")})
        return asked

    def forecast(self) -> Forecast:
        asked = self.validated_data
        teams = asked["team"] or [0] * len(asked["seat"])
        names = asked["name"] or [""] * len(teams)
        entrants = [
            Entrant(
                who if who.player or not name else Occupant(name),
                team or None,
                position in asked["first_play"],
            )
            for position, (who, team, name) in enumerate(
                zip(asked["seat"], teams, names, strict=True)
            )
        ]
        game = self.directory.games.get(asked.get("game"))
        return forecast(self.directory.group, game, entrants, asked.get("split"))
