"""A game's facts, as words for people and as a set that a merge can give and take back."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Game, GameVariant
from games.plumbing.names import fold

Fact = tuple[Any, ...]
"""A field's name, then its value, a related row's key, or a row's columns."""

SINGLE = (
    *("summary", "bgg_id", "year", "min_players", "max_players", "min_minutes", "max_minutes"),
    *("min_age", "weight", "text_dependence", "engine_slug", "cover", "run_as"),
)
LINKS = ("designers", "mechanics", "categories", "traits", "expands", "expansions")
ROWS = {
    "other_names": ("language", "name"),
    "roles": ("name",),
    "variants": ("kind", "name"),
    "rule_links": ("language", "url"),
}
SIDE = True
"""Stands before the name in the fact of a role that names a team.

A role that is always on one side has that side's name there.
"""
ALWAYS_SET = ("name", "slug", "listed", "left_private", "scoring", "cooperative", "uses_teams")
SHOWN = (*ALWAYS_SET, "campaign", "is_expansion", *SINGLE, *ROWS, *LINKS)
RANGES = ({"min_players", "max_players"}, {"min_minutes", "max_minutes"})

_LABELS = {
    "other_names": _("other names"),
    "roles": _("roles"),
    "variants": _("boards and scenarios"),
    "rule_links": _("links to the rules"),
    "expansions": _("expansions"),
    "sheet_note": _("a sheet’s note for the table"),
    "sheet_unchecked": _("a sheet is not checked against a rulebook"),
    "merged": _("took in"),
    "merged_into": _("merged into"),
    "id": _("in the catalog"),
}


def label(field: str) -> str:
    return capfirst(str(_LABELS.get(field) or Game._meta.get_field(field).verbose_name))  # type: ignore[union-attr]


def with_facts(games: QuerySet[Game], fields: Iterable[str] = SHOWN) -> QuerySet[Game]:
    return games.prefetch_related(*(field for field in fields if field in LINKS or field in ROWS))


def in_words(game: Game, field: str) -> str:
    """Empty for a fact that is not known."""
    if field == "cover":
        return (game.cover_id or "")[:8]
    value = getattr(game, field)
    if field in ROWS or field in LINKS:
        return ", ".join(map(_row_in_words, value.all()))
    if isinstance(value, bool):
        return gettext("Yes") if value else gettext("No")
    if display := getattr(game, f"get_{field}_display", None):
        return str(display())
    return "" if value is None else str(value)


def facts_of(game: Game) -> list[Fact]:
    """All that it could give. To another game, its name is one more name."""
    facts: list[Fact] = [("other_names", "", game.name)]
    for field in (*SINGLE, "curated"):
        if (value := game.serializable_value(field)) != _unknown(field):
            facts.append((field, value))
    for field, columns in ROWS.items():
        for row in getattr(game, field).all():
            mark = [SIDE] if getattr(row, "is_side", False) else []
            mark = mark or ([row.side] if getattr(row, "side", "") else [])
            facts.append((field, *mark, *(getattr(row, column) for column in columns)))
    for field in LINKS:
        facts += [(field, key) for key in getattr(game, field).values_list("pk", flat=True)]
    return facts


def lacking(game: Game, giver: Game) -> list[Fact]:
    """The giver's facts that the game can take without giving up any of its own."""
    own = facts_of(game)
    filled = {fact[0] for fact in own if fact[0] not in ROWS and fact[0] not in LINKS}
    filled.update(*(ends for ends in RANGES if ends & filled))  # half of each may not fit
    known = {_sameness(fact) for fact in own}
    known |= {(field, each.pk) for field in ("expands", "expansions") for each in (game, giver)}
    new = {_sameness(fact): fact for fact in facts_of(giver) if fact[0] not in filled}
    return [fact for sameness, fact in new.items() if sameness not in known]


def give(game: Game, facts: Iterable[Fact]) -> None:
    for field, *value in facts:
        if field in ROWS:
            getattr(game, field).create(**_columns(field, value))
        elif field in LINKS:
            getattr(game, field).add(*value)
        else:
            _set(game, field, *value)
    game.save()


def take_back(game: Game, facts: Iterable[Fact]) -> None:
    """A fact that has been edited since it was given stays as it is now."""
    for field, *value in facts:
        if field in ROWS:
            getattr(game, field).filter(**_columns(field, value)).delete()
        elif field in LINKS:
            getattr(game, field).remove(*value)
        elif [game.serializable_value(field)] == value:
            _set(game, field, _unknown(field))
    game.save()


def by_field(facts: Iterable[Fact], giver: Game) -> dict[str, str]:
    """Some of the giver's facts in words, under their labels."""
    words = defaultdict(list)
    for field, *value in facts:
        if field in ROWS:
            words[field].append(value[-1])
        elif field in LINKS:
            words[field] += map(str, getattr(giver, field).filter(pk__in=value))
        elif field != "curated":
            words[field].append(in_words(giver, field))
    return {label(field): ", ".join(each) for field, each in words.items()}


def _row_in_words(row: Any) -> str:
    """With all that can be edited, since the history knows a change by its words."""
    remark = getattr(row, "language", "")
    if isinstance(row, GameVariant):
        remark = row.get_kind_display()
    elif getattr(row, "is_side", False):
        remark = gettext("names a team")
    elif side := getattr(row, "side", ""):
        remark = side
    return f"{row} ({remark})" if remark else str(row)


def _columns(field: str, value: list[Any]) -> dict[str, Any]:
    if field == "roles":
        side = value[0] if len(value) > 1 and value[0] is not SIDE else ""
        return {"name": value[-1], "is_side": value[0] is SIDE, "side": side}
    return dict(zip(ROWS[field], value, strict=True))


def _set(game: Game, field: str, value: Any) -> None:
    setattr(game, "cover_id" if field == "cover" else field, value)


def _unknown(field: str) -> Any:
    return Game().serializable_value(field)


def _sameness(fact: Fact) -> Fact:
    return (fact[0], fold(fact[-1])) if fact[0] in ("other_names", "roles") else fact
