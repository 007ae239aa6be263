"""The catalog's tables. Nothing here knows about groups."""

from games.models.bgg import BggJob, BggRecord
from games.models.catalog import (
    NAME_LENGTH,
    Category,
    CategoryName,
    Cover,
    Designer,
    Game,
    GameName,
    GameRole,
    GameVariant,
    Mechanic,
    Named,
    RuleLink,
    Scoring,
    Trait,
    TraitName,
    counted_game,
)
from games.models.curation import (
    GameChange,
    GameMerge,
    GameToReview,
    IncompleteGame,
    Lookalike,
    Suggestion,
)
from games.models.library import InstalledLibrary
from games.models.search import SearchTerm
from games.models.sheets import Sheet, SheetRow

__all__ = [
    "NAME_LENGTH",
    "BggJob",
    "BggRecord",
    "Category",
    "CategoryName",
    "Cover",
    "Designer",
    "Game",
    "GameChange",
    "GameMerge",
    "GameName",
    "GameRole",
    "GameToReview",
    "GameVariant",
    "IncompleteGame",
    "InstalledLibrary",
    "Lookalike",
    "Mechanic",
    "Named",
    "RuleLink",
    "Scoring",
    "SearchTerm",
    "Sheet",
    "SheetRow",
    "Suggestion",
    "Trait",
    "TraitName",
    "counted_game",
]
