"""What a listed game ought to have."""

from django.db.models import Exists, OuterRef, Q

from games.curation.facts import in_words
from games.models import Game

NUMBERS = ("year", "min_players", "min_minutes", "min_age", "weight", "cover")
RELATIONS = ("designers", "categories", "mechanics", "rule_links", "expands")
EXPECTED = (*NUMBERS, "summary", *RELATIONS)


def lacks(field: str) -> Q:
    if field not in RELATIONS:
        return Q(**{field: None if field in NUMBERS else ""})
    has = Exists(Game.objects.filter(pk=OuterRef("pk"), **{f"{field}__isnull": False}))
    return Q(~has, is_expansion=True) if field == "expands" else Q(~has)


def lacks_anything() -> Q:
    return Q(*map(lacks, EXPECTED), _connector=Q.OR)


def gaps_in(game: Game) -> list[str]:
    expected = (field for field in EXPECTED if field != "expands" or game.is_expansion)
    return [field for field in expected if not in_words(game, field)]
