"""What a game's `catalog.toml` may say. A fact that is not known is left out."""

from typing import Annotated, Any, Literal
from uuid import UUID, uuid5

from msgspec import Meta, Struct

from games.engines.contract import Scoring

NAMESPACE = UUID("0b6c1f0e-7d54-4a8b-9f37-52c8e1d6a4b9")
LIBRARY_NAMESPACE = UUID("c1a3f3f4-52b0-4f0c-8d0b-6e7a4f9d2b15")

Slug = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=200)]
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Language = Annotated[str, Meta(max_length=16)]
Small = Annotated[int, Meta(ge=0, le=32_767)]


class CatalogEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Name
    uuid: UUID | None = None
    """Events name the game by it, so it never changes. Without it, it follows from the slug."""
    other_names: dict[Language, list[Name]] = {}
    summary: str = ""
    bgg_id: Annotated[int, Meta(ge=1, lt=2**31)] | None = None
    year: Annotated[int, Meta(ge=-32_768, le=32_767)] | None = None
    designers: list[Name] = []
    min_players: Small | None = None
    max_players: Small | None = None
    min_minutes: Small | None = None
    max_minutes: Small | None = None
    min_age: Small | None = None
    weight: Annotated[float, Meta(ge=1, le=5)] | None = None
    text_dependence: Literal["", "none", "little", "much"] = ""
    scoring: Scoring = "highest"
    cooperative: bool = False
    uses_teams: bool = False
    categories: list[str] = []
    """Slugs, as are `traits`. Those that the catalog lacks are passed over."""
    traits: list[str] = []
    mechanics: list[Name] = []
    roles: list[Name] = []

    def id(self, slug: str) -> UUID:
        """The same in every installation."""
        return self.uuid or uuid5(NAMESPACE, slug)


class RefereedEntry(CatalogEntry, frozen=True, kw_only=True):
    library: Slug | None = None
    """The key of the library's entry for this game, which then gives it its id and its facts."""

    def __post_init__(self) -> None:
        if self.library and self.uuid:
            raise ValueError("a game of the `library` has its id from there, and takes no `uuid`")

    def id(self, slug: str) -> UUID:
        return uuid5(LIBRARY_NAMESPACE, self.library) if self.library else super().id(slug)


class FurtherEntry(RefereedEntry, frozen=True, kw_only=True):
    """Another game that the same rules can referee."""

    options: dict[str, Any] = {}
    """What its plays start with, in place of the engine's defaults."""


class PackageEntry(RefereedEntry, frozen=True, kw_only=True):
    """The whole file."""

    also: dict[Slug, FurtherEntry] = {}
    options_by_name: dict[Name, dict[str, Any]] = {}
    """For the names of editions: the options that someone who types that name means."""

    def further(self, uuid: UUID, bgg_id: int | None) -> FurtherEntry | None:
        """The one of `also` that a catalog's game is, by our id or by BoardGameGeek's."""
        for slug, entry in self.also.items():
            if entry.id(slug) == uuid or (bgg_id and entry.bgg_id == bgg_id):
                return entry
        return None
