"""A night's suggestions and votes, for programs."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import NAME_LENGTH
from games.plumbing.api_input import Input
from ledger.models import Night, Role
from ledger.nights.voting import votes
from ledger.nights.voting.ballot import ballot
from ledger.people import players
from ledger.people.voices import require_a_voice
from ledger.web.api_views import GroupView


class Voter(Input):
    player = serializers.UUIDField(required=False, help_text="Your own, if left out.")
    name = serializers.CharField(
        required=False, max_length=players.NAME_LENGTH, help_text="In place of `player`."
    )


class SuggestedGame(Voter):
    game = serializers.UUIDField(required=False, help_text="The group's, or the catalog's.")
    game_name = serializers.CharField(
        required=False,
        max_length=NAME_LENGTH,
        help_text="In place of `game`, for members. A name that is not known adds a game.",
    )


class NewVote(Voter):
    game = serializers.UUIDField(help_text="One that has been suggested.")
    vote = serializers.BooleanField(default=True, help_text="False takes the vote back.")


class Withdrawal(Input):
    game = serializers.UUIDField()
    withdrawn = serializers.BooleanField(help_text="False puts it back, with its votes.")


class PlayerId(serializers.UUIDField):
    def to_representation(self, value: Any) -> str:
        return str(value.uuid)


class BallotLineSerializer(serializers.Serializer[Any]):
    game = serializers.UUIDField(source="game.uuid")
    name = serializers.CharField(source="game.name")
    by = serializers.UUIDField(source="by.uuid", allow_null=True, help_text="Who suggested it.")
    votes = serializers.IntegerField(help_text="Without those of players who are not coming.")
    voters = serializers.ListField(
        child=PlayerId(),
        help_text="Whose they are. A guest gets only those who are expected.",
    )
    away = serializers.ListField(
        child=PlayerId(),
        help_text="Voters who are not coming. A guest gets only themselves.",
    )
    played = serializers.BooleanField(source="is_played", help_text="Its votes are spent.")
    leading = serializers.BooleanField(source="is_leading", help_text="Alone or in a tie.")


class BallotSerializer(serializers.Serializer[Any]):
    results = BallotLineSerializer(many=True)


class NightVotes(GroupView[Night]):
    model, serializer_class = Night, BallotSerializer
    roles = dict.fromkeys(("suggest", "withdraw", "vote"), Role.VIEWER)

    @action(detail=True)
    def suggestions(self, request: Request, **path: Any) -> Response:
        """The games in the night's vote, in the order in which they were suggested."""
        return self._show_ballot(self.get_object())

    @extend_schema(request=SuggestedGame)
    @suggestions.mapping.post
    def suggest(self, request: Request, **path: Any) -> Response:
        """Suggest a game and vote for it. If it is in the vote already, this is only a vote."""
        night = self._night_to_vote_in()
        votes.suggest(night, self.member, **self.read(SuggestedGame))
        return self._show_ballot(night)

    @extend_schema(request=Withdrawal)
    @suggestions.mapping.patch
    def withdraw(self, request: Request, **path: Any) -> Response:
        """Whoever suggested it can, and an owner; any member, until others have voted for it."""
        night = self._night_to_vote_in()
        votes.withdraw(night, self.member, **self.read(Withdrawal))
        return self._show_ballot(night)

    @extend_schema(request=NewVote)
    @action(detail=True, methods=["post"], url_path="votes")
    def vote(self, request: Request, **path: Any) -> Response:
        """A member votes for anyone; a viewer or a guest only for their own player."""
        night = self._night_to_vote_in()
        votes.vote(night, self.member, **self.read(NewVote))
        return self._show_ballot(night)

    def _night_to_vote_in(self) -> Night:
        night = self.get_object()
        require_a_voice(self.member)
        return night

    def _show_ballot(self, night: Night) -> Response:
        return self.show({"results": ballot(night, self.member)})
