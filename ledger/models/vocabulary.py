"""The rows that hold a group's free text, so that events need not."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Annotated, Any, NamedTuple, TypedDict, cast

from django.db import models
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.functional import cached_property
from django.utils.translation import gettext
from msgspec import Meta

from games.engines.contract import Scoring
from games.models import NAME_LENGTH, Game
from games.tiles.addresses import catalog_picture_url
from ledger.models.groups import GroupRow
from ledger.models.pictured import Pictured

ON_THE_BOX = (
    ("min_players", "max_players"),
    ("min_minutes", "max_minutes"),
    ("min_age",),
    ("year",),
)
"""The two ends of a range come from one box, since half of each may not fit."""
Figure = Annotated[int, Meta(ge=1, le=32_767)]
Name = Annotated[str, Meta(min_length=1, max_length=NAME_LENGTH)]


class Way(TypedDict, total=False):
    """How a game is played, where a group's habit is not what the catalog says."""

    scoring: Scoring
    cooperative: bool
    uses_teams: bool


class OwnFacts(TypedDict, total=False):
    """What a group's imports said of a game. The catalog is not theirs to change."""

    min_players: Figure
    max_players: Figure
    min_minutes: Figure
    max_minutes: Figure
    min_age: Figure
    year: Figure
    designers: list[Name]
    boards: list[Name]
    roles: list[Name]


class Figures(NamedTuple):
    """What is `ON_THE_BOX`. For what is not known there is 0 or nothing."""

    min_players: int | None = None
    max_players: int | None = None
    min_minutes: int | None = None
    max_minutes: int | None = None
    min_age: int | None = None
    year: int | None = None

    @classmethod
    def fullest(cls, boxes: Sequence["Game | Figures"], own: Mapping[str, Any]) -> "Figures":
        """From the first of the boxes that says most, or else from a group's `own` facts."""
        found: list[int | None] = []
        for fields in ON_THE_BOX:
            said = ([getattr(box, field) for field in fields] for box in boxes)
            fullest = max(said, key=lambda values: sum(map(bool, values)))
            found += fullest if any(fullest) else map(own.get, fields)
        return cls(*found)


class PlayedAs(NamedTuple):
    """A whole `Way`."""

    scoring: Scoring
    cooperative: bool
    uses_teams: bool

    @classmethod
    def of(cls, game: Game) -> "PlayedAs":
        return cls(cast(Scoring, game.scoring), game.cooperative, game.uses_teams)

    def but(self, way: Way) -> "PlayedAs":
        return PlayedAs(
            way.get("scoring", self.scoring),
            way.get("cooperative", self.cooperative),
            way.get("uses_teams", self.uses_teams),
        )


class GroupGame(GroupRow, Pictured):
    """A game as one group knows it. It has the game's own UUID, and is what events name."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    own_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    own_way = models.JSONField(default=dict, blank=True)
    """A `Way`."""
    own_facts = models.JSONField(default=dict, blank=True)
    """`OwnFacts`."""

    class Meta(GroupRow.Meta):
        ordering = ("game__search_key", "pk")

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.own_name or self.game.local_name

    @property
    def is_expansion(self) -> bool:
        return self.game.is_expansion

    @property
    def picture_url(self) -> str:
        """The group's cover, the catalog's, or a tile. It makes no query once `game` is loaded."""
        return self.stored_picture_url() or catalog_picture_url(self.game, self.own_name)

    @property
    def small_picture_url(self) -> str:
        """For 64 pixels or fewer. Only the group's cover has a second size."""
        return self.stored_picture_url("small") or self.picture_url

    @property
    def way(self) -> PlayedAs:
        """How the group plays it. Read this, and not the game's own fields."""
        return PlayedAs.of(self.game).but(self.own_way)

    @property
    def own_designers(self) -> list[str]:
        """Empty once the catalog names any."""
        names: list[str] = self.own_facts.get("designers", [])
        return names if names and not self.game.designers.exists() else []

    @cached_property
    def taken_in(self) -> list[Game]:
        """The group's games that count as this one. `CountedGames` sets it for many at once."""
        rows = GroupGame.objects.filter(group=self.group_id, game__merged_into=self.game_id)
        return [own.game for own in rows.select_related("game")]

    @cached_property
    def facts(self) -> Game:
        """The game to read, with gaps filled from merged games and from imports."""
        figures = (getattr(self.game, field) for fields in ON_THE_BOX for field in fields)
        if not (self.taken_in or self.own_facts or 0 in figures):
            return self.game
        facts = copy(self.game)
        boxes = [self.game, *sorted(self.taken_in, key=lambda game: game.pk)]
        for field, value in Figures.fullest(boxes, self.own_facts)._asdict().items():
            setattr(facts, field, value)
        return facts


class Label(GroupRow):
    """A short text that many plays share."""

    class Kind(models.TextChoices):
        PLACE = "place"
        TAG = "tag"
        VARIANT = "variant"
        ROLE = "role"
        BOT = "bot"
        ROW = "row"

    kind = models.CharField(max_length=16, choices=Kind)
    text = models.CharField(max_length=NAME_LENGTH)
    folded = models.TextField()

    class Meta(GroupRow.Meta):
        ordering = ("folded", "pk")
        indexes = [models.Index(fields=["group", "kind", "folded"])]

    def __str__(self) -> str:
        return self.text


class Note(GroupRow):
    """A text that belongs to one play. Editing it makes another row, so undo can go back."""

    play_uuid = models.UUIDField(db_index=True)
    text = models.TextField()

    def __str__(self) -> str:
        return self.text


class Night(GroupRow):
    day = models.DateField(null=True)
    """The day on which it began; unknown only for plays that have a place but no day."""
    place = models.ForeignKey(Label, models.SET_NULL, null=True, related_name="+")
    notes = models.TextField(blank=True)
    time = models.TimeField(null=True, blank=True)
    """When a planned night is to begin, by the group's clock."""
    locked = models.BooleanField(default=False)
    """Only owners can add to its plays or correct them."""

    class Meta(GroupRow.Meta):
        ordering = (models.F("day").desc(nulls_last=True), "-pk")
        indexes = [models.Index(fields=["group", "day"])]

    def __str__(self) -> str:
        return date_format(self.day, "l j F Y") if self.day else gettext("Day unknown")

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.group.uuid, self.uuid])
