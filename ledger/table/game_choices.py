"""A game as a picker offers it, in the API and in the play form."""

from typing import Any

from django.db.models import prefetch_related_objects
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.display.option_fields import options_meant
from games.models import Scoring
from games.plumbing.names import fold
from ledger.models import Group, GroupGame
from ledger.models.vocabulary import PlayedAs
from ledger.plays import game_search, games
from ledger.plays.own_lists import OwnLists, unlike
from ledger.plays.role_habits import RoleHabits, role_habits
from ledger.plays.teams import has_even_teams
from ledger.plays.usual_scoring import given_way, way_at_the_table, with_lowest_sheets
from ledger.store.directory import Directory


class GameBasics(serializers.Serializer[GroupGame]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()
    picture = serializers.CharField(source="picture_url", help_text="Its cover, or a drawn tile.")
    listed = serializers.BooleanField(source="game.listed", help_text="It is in the catalog.")
    scoring = serializers.ChoiceField(Scoring.choices, source="way.scoring")
    cooperative = serializers.BooleanField(source="way.cooperative")
    uses_teams = serializers.BooleanField(source="way.uses_teams")
    is_expansion = serializers.BooleanField(source="game.is_expansion")
    engine = serializers.CharField(source="game.engine.slug", allow_null=True)


class UsualScoring(serializers.ChoiceField):
    def to_representation(self, own: Any) -> str:
        return way_at_the_table(own, own.game_id in self.context["lowest"]).scoring


class WaySerializer(serializers.Serializer[PlayedAs]):
    scoring = serializers.ChoiceField(Scoring.choices)
    cooperative = serializers.BooleanField()
    uses_teams = serializers.BooleanField()


class NamesakeSerializer(serializers.Serializer[GroupGame]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField(source="game.name_and_year")


class GameChoiceSerializer(GameBasics):
    """A game as a picker offers it, with what the play form needs to know of it."""

    scoring = UsualScoring(Scoring.choices, source="*")
    exact = serializers.SerializerMethodField()
    alike = serializers.SerializerMethodField()
    begins = serializers.SerializerMethodField()
    year = serializers.IntegerField(source="game.year", allow_null=True)
    roles = serializers.SerializerMethodField()
    expansions = serializers.SerializerMethodField()
    sides = serializers.SerializerMethodField()
    role_sides = serializers.SerializerMethodField()
    usual_roles = serializers.SerializerMethodField()
    run_as = serializers.SerializerMethodField()
    usual_runner = serializers.SerializerMethodField()
    even_teams = serializers.SerializerMethodField()
    variants = serializers.SerializerMethodField()
    in_group = serializers.SerializerMethodField()
    catalog_way = serializers.SerializerMethodField()
    namesake = serializers.SerializerMethodField()
    why_moves = serializers.CharField(
        source="game.why_moves", help_text="What its engine replaces at the table, if anything."
    )
    options = serializers.DictField(
        source="game.engine_options", help_text="Its plays start with these options of the engine."
    )
    options_meant = serializers.SerializerMethodField()

    def get_options_meant(self, own: GroupGame) -> dict[str, Any]:
        """Where the text names an edition of the game, that edition's options."""
        engine = own.game.engine
        return options_meant(engine, own.game.name, self.context["text"]) if engine else {}

    def get_exact(self, own: GroupGame) -> bool:
        """One of its names is the text, but for case, accents, spaces and punctuation."""
        return own.uuid in self.context["exact"]

    def get_alike(self, own: GroupGame) -> bool:
        """One of its names is the text, but for a leading article or a plural."""
        return own.uuid in self.context["alike"]

    def get_begins(self, own: GroupGame) -> bool:
        """One of its names, or a later word of one, begins with the text and goes on."""
        return own.uuid in self.context["begins"]

    def get_roles(self, own: GroupGame) -> list[str]:
        """The catalog's, then those that the group has imported or typed for it."""
        imported = self.context["lists"].beyond([], own.game_id, "roles")
        known = [*own.game.seat_roles, *self.get_sides(own), own.game.run_as]
        return [*own.game.seat_roles, *unlike(known, imported + self._habits(own).roles)]

    def get_sides(self, own: GroupGame) -> list[str]:
        """The names of its teams: the catalog's, or else as the group last named them."""
        return own.game.sides or self._habits(own).sides

    def get_role_sides(self, own: GroupGame) -> dict[str, str]:
        """The side that a role is always on: by the catalog, or so far in the group's plays."""
        sides = {fold(side): side for side in self.get_sides(own)}
        seen = self._habits(own).role_sides
        own_roles = unlike(own.game.seat_roles, seen)
        learnt = {role: side for role in own_roles if (side := sides.get(fold(seen[role])))}
        return own.game.role_sides | learnt

    def get_usual_roles(self, own: GroupGame) -> dict[str, list[str]]:
        """By a player's id, the few that they have had most often."""
        usual = self._habits(own).usual_roles(but=[*own.game.sides, own.game.run_as])
        return {str(player): roles for player, roles in usual.items()}

    def get_run_as(self, own: GroupGame) -> str | None:
        """What the game calls someone who runs it without playing."""
        return own.game.run_as or None

    @extend_schema_field(serializers.UUIDField(allow_null=True))
    def get_usual_runner(self, own: GroupGame) -> str | None:
        """The player who ran its last play."""
        return str(runner) if (runner := self._habits(own).runner) else None

    def _habits(self, own: GroupGame) -> RoleHabits:
        return self.context["habits"].get(own.pk) or RoleHabits()

    def get_even_teams(self, own: GroupGame) -> bool:
        """It is played by two teams of about one size."""
        return has_even_teams(own.game)

    def get_variants(self, own: GroupGame) -> list[str]:
        """Its boards and scenarios: the catalog's, then the group's own."""
        known = own.game.boards + own.game.scenarios
        return [*known, *self.context["lists"].beyond(known, own.game_id, "boards")]

    def get_in_group(self, own: GroupGame) -> bool:
        """The group has logged or added it."""
        return own.pk is not None

    @extend_schema_field(WaySerializer(allow_null=True))
    def get_catalog_way(self, own: GroupGame) -> dict[str, Any] | None:
        """Only where the group has a way of its own."""
        given = given_way(PlayedAs.of(own.game), own.game_id in self.context["lowest"])
        return given._asdict() if own.game.listed and given.but(own.own_way) != given else None

    @extend_schema_field(NamesakeSerializer(allow_null=True))
    def get_namesake(self, own: GroupGame) -> dict[str, Any] | None:
        """For a private game, the catalog's of that name, which it could be merged into."""
        twin = self.context["namesakes"].get(own.game_id)
        return dict(NamesakeSerializer(twin).data) if twin else None

    def get_expansions(self, own: GroupGame) -> list[str]:
        """The names of up to twelve, the group's first."""
        return list(self.context["expansions"].get(own.game_id, []))


def describe_choices(
    group: Group, found: list[game_search.Found], for_guest: bool = False, text: str = ""
) -> list[dict[str, Any]]:
    choices = [each.game for each in found]
    prefetch_related_objects([own.game for own in choices], "roles", "variants")
    played = [] if for_guest else [own.pk for own in choices if own.pk]
    context = {
        "text": text,
        "exact": {each.game.uuid for each in found if each.exact},
        "alike": {each.game.uuid for each in found if each.alike},
        "begins": {each.game.uuid for each in found if each.begins},
        "lowest": with_lowest_sheets(group, [own.game_id for own in choices]),
        "lists": OwnLists(group, [] if for_guest else [own.game_id for own in choices if own.pk]),
        "habits": role_habits(Directory(group), played),
        "namesakes": games.namesakes_on_offer(choices),
        "expansions": game_search.expansion_names(group, [own.game_id for own in choices]),
    }
    return list(
        serializers.ListSerializer(choices, child=GameChoiceSerializer(), context=context).data
    )
