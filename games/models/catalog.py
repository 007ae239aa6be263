"""Games, and what the catalog says of them."""

from typing import Any
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.display.local_names import local_names
from games.display.stock_text import in_own_words
from games.display.wording import Wording
from games.engines.catalog_entry import FurtherEntry
from games.engines.messages import say
from games.engines.registry import ENGINES, PACKAGES, AnyEngine
from games.plumbing.names import search_key

NAME_LENGTH = 200
LANGUAGE_HELP = _("A tag such as en, de, cs or zh-Hant.")


class Scoring(models.TextChoices):
    HIGHEST = "highest", _("Highest score wins")
    LOWEST = "lowest", _("Lowest score wins")
    NO_POINTS = "no_points", _("No points")
    ONE_LOSER = "one_loser", _("One loser")
    PLACES = "places", _("Places")


class Named(models.Model):
    name = models.CharField(_("name"), max_length=NAME_LENGTH, unique=True)

    class Meta:
        abstract = True
        ordering = ("name",)

    def __str__(self) -> str:
        return self.name


class Designer(Named):
    pass


class Mechanic(Named):
    @property
    def local_name(self) -> str:
        return in_own_words(self.name)


class Category(Named):
    slug = models.SlugField(_("slug"), unique=True)

    class Meta(Named.Meta):
        verbose_name_plural = _("categories")

    @property
    def local_name(self) -> str:
        return local_names(Category).get(self.pk, self.name)


class Trait(Named):
    """What a game is good for, such as "Nobody sits out"."""

    slug = models.SlugField(_("slug"), unique=True)

    @property
    def local_name(self) -> str:
        return local_names(Trait).get(self.pk, self.name)


def counted_game(path: str) -> Coalesce:
    """For a query: the key of the `Game` at this path or, if it was merged, of its survivor."""
    return Coalesce(f"{path}__merged_into", path)


class Cover(models.Model):
    """A picture as `games.curation.covers` encoded it. Its key is its hash, so it never changes."""

    digest = models.CharField(max_length=64, primary_key=True)
    webp = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class Game(models.Model):
    """A game in the catalog or, while it is not `listed`, one that a group typed or imported.

    An unlisted game waits for review until a curator lists it, merges it or leaves it private.
    """

    class Text(models.TextChoices):
        NONE = "none", _("No reading")
        LITTLE = "little", _("A little reading")
        MUCH = "much", _("Much reading")

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    search_key = models.TextField(editable=False)
    slug = models.SlugField(_("slug"), max_length=NAME_LENGTH, unique=True, null=True, blank=True)
    listed = models.BooleanField(_("listed"), default=True, help_text=_("Shown to every group."))
    left_private = models.BooleanField(_("left private"), default=False, editable=False)
    curated = models.BooleanField(_("curated"), default=False, editable=False, db_index=True)
    """A starting game, or one that a curator has edited or approved: not the bulk of an import."""
    fame = models.PositiveSmallIntegerField(null=True, blank=True, editable=False, db_index=True)
    """Only a game of the library has it. The lower it is, the sooner the game is offered."""
    summary = models.TextField(_("summary"), blank=True)
    bgg_id = models.PositiveIntegerField(
        _("BoardGameGeek id"), null=True, blank=True, db_index=True
    )
    bgg_rank = models.PositiveIntegerField(
        _("BoardGameGeek rank"), null=True, blank=True, db_index=True, editable=False
    )
    year = models.SmallIntegerField(_("year"), null=True, blank=True)
    min_players = models.PositiveSmallIntegerField(_("fewest players"), null=True, blank=True)
    max_players = models.PositiveSmallIntegerField(_("most players"), null=True, blank=True)
    min_minutes = models.PositiveSmallIntegerField(_("fewest minutes"), null=True, blank=True)
    max_minutes = models.PositiveSmallIntegerField(_("most minutes"), null=True, blank=True)
    min_age = models.PositiveSmallIntegerField(_("minimum age"), null=True, blank=True)
    weight = models.FloatField(
        _("weight"), null=True, blank=True, help_text=_("From 1, light, to 5, heavy.")
    )
    text_dependence = models.CharField(_("reading"), max_length=8, choices=Text, blank=True)
    scoring = models.CharField(
        _("scoring"), max_length=16, choices=Scoring, default=Scoring.HIGHEST
    )
    cooperative = models.BooleanField(_("cooperative"), default=False)
    uses_teams = models.BooleanField(_("played in teams"), default=False)
    campaign = models.BooleanField(_("played as a campaign"), default=False)
    is_expansion = models.BooleanField(_("expansion"), default=False)
    run_as = models.CharField(
        _("run by"),
        max_length=NAME_LENGTH,
        blank=True,
        default="",
        db_default="",
        help_text=_("What the game calls someone who runs it without playing, such as Moderator."),
    )
    designers = models.ManyToManyField(Designer, blank=True, verbose_name=_("designers"))
    mechanics = models.ManyToManyField(Mechanic, blank=True, verbose_name=_("mechanics"))
    categories = models.ManyToManyField(Category, blank=True, verbose_name=_("categories"))
    traits = models.ManyToManyField(Trait, blank=True, verbose_name=_("traits"))
    expands = models.ManyToManyField(
        "self", symmetrical=False, blank=True, related_name="expansions", verbose_name=_("expands")
    )
    cover = models.ForeignKey(
        Cover, models.SET_NULL, null=True, blank=True, editable=False, verbose_name=_("cover")
    )
    engine_slug = models.SlugField(_("engine"), blank=True)
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, editable=False, related_name="merged"
    )
    """The game that this one counts as, which is never itself merged. A merged game is unlisted."""

    class Meta:
        ordering = ("search_key", "pk")
        indexes = [models.Index(fields=["search_key", "id"], name="games_in_order")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.search_key = search_key(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("catalog-game", args=[self.slug or self.uuid])

    def clean(self) -> None:
        for low, high in (("min_players", "max_players"), ("min_minutes", "max_minutes")):
            if 0 < (getattr(self, high) or 0) < (getattr(self, low) or 0):
                raise ValidationError({high: _("The most cannot be less than the fewest.")})
        if self.weight is not None and not 1 <= self.weight <= 5:
            raise ValidationError({"weight": _("A weight runs from 1 to 5.")})

    @property
    def engine(self) -> AnyEngine | None:
        return ENGINES.get(self.engine_slug)

    @property
    def why_moves(self) -> str:
        """What paper or counting its engine replaces, if any. Then moves are the first choice."""
        if (engine := self.engine) and "replaces" in engine.phrases:
            return Wording(engine).text(say("replaces"))
        return ""

    @property
    def further_entry(self) -> FurtherEntry | None:
        """What its engine's package says of it, unless it is the engine's first game."""
        entry = package.entry if (package := PACKAGES.get(self.engine_slug)) else None
        return entry.further(self.uuid, self.bgg_id) if entry else None

    @property
    def engine_options(self) -> dict[str, Any]:
        """What its plays start with, in place of the engine's defaults."""
        return further.options if (further := self.further_entry) else {}

    @property
    def local_name(self) -> str:
        return local_names(Game).get(self.pk, self.name)

    @property
    def name_and_year(self) -> str:
        return f"{self.name} ({self.year})" if self.year else self.name

    @property
    def sides(self) -> list[str]:
        """The names of its teams, the first team's first."""
        return [role.name for role in self.roles.all() if role.is_side]

    @property
    def seat_roles(self) -> list[str]:
        return [role.name for role in self.roles.all() if not role.is_side]

    @property
    def role_sides(self) -> dict[str, str]:
        """The side of each role that is always on the same one."""
        return {role.name: role.side for role in self.roles.all() if role.side}

    @property
    def boards(self) -> list[str]:
        return [each.name for each in self.variants.all() if each.kind == each.Kind.BOARD]

    @property
    def scenarios(self) -> list[str]:
        return [each.name for each in self.variants.all() if each.kind == each.Kind.SCENARIO]

    @property
    def survivor(self) -> "Game":
        return self.merged_into or self

    @property
    def cover_url(self) -> str | None:
        return reverse("cover", args=[self.cover_id]) if self.cover_id else None


class OtherName(models.Model):
    language = models.CharField(_("language"), max_length=16, blank=True, help_text=LANGUAGE_HELP)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)

    class Meta:
        abstract = True
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name


class CategoryName(OtherName):
    category = models.ForeignKey(Category, models.CASCADE, related_name="other_names")


class TraitName(OtherName):
    trait = models.ForeignKey(Trait, models.CASCADE, related_name="other_names")


class GameName(OtherName):
    game = models.ForeignKey(Game, models.CASCADE, related_name="other_names")
    search_key = models.TextField(editable=False)

    class Meta(OtherName.Meta):
        indexes = [models.Index(fields=["language"], name="game_names_by_language")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.search_key = search_key(self.name)
        super().save(*args, **kwargs)


class GameRole(models.Model):
    """A faction, side or character that a seat can have."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="roles")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    is_side = models.BooleanField(_("names a team"), default=False)
    side = models.CharField(
        _("always on the side"), max_length=NAME_LENGTH, blank=True, default="", db_default=""
    )

    class Meta:
        ordering = ("pk",)
        verbose_name = _("role")

    def __str__(self) -> str:
        return self.name


class GameVariant(models.Model):
    """A board or a scenario, which is chosen for the whole table."""

    class Kind(models.TextChoices):
        BOARD = "board", _("Board")
        SCENARIO = "scenario", _("Scenario")

    game = models.ForeignKey(Game, models.CASCADE, related_name="variants")
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)

    class Meta:
        ordering = ("pk",)
        verbose_name = _("board or scenario")
        verbose_name_plural = _("boards and scenarios")

    def __str__(self) -> str:
        return self.name


class RuleLink(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rule_links")
    language = models.CharField(_("language"), max_length=16, help_text=LANGUAGE_HELP)
    url = models.CharField(
        _("address"), max_length=500, validators=[URLValidator(schemes=["https", "http"])]
    )

    class Meta:
        ordering = ("language", "pk")
        verbose_name = _("link to the rules")
        verbose_name_plural = _("links to the rules")

    def __str__(self) -> str:
        return self.url
