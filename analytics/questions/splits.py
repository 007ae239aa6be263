"""What a measure can be split by."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal
from uuid import UUID

from django.db.models import Case, CharField, F, Value, When
from django.db.models.functions import Coalesce, Concat
from django.utils.dates import WEEKDAYS
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.questions.measures import Measure
from analytics.reviews.over_time.counting import mistake_name
from analytics.sums.dates import Month, Weekday, Year
from analytics.sums.roster import roster
from games.display.local_names import local_names
from games.display.stock_text import in_own_words
from games.display.wording import Wording
from games.models import Category
from ledger.models import Label
from ledger.store.directory import Directory

SEASONED = 5


@dataclass(frozen=True)
class Split:
    key: str
    title: str
    of: Literal["play", "player", "seat", "move"]
    column: Callable[[str], Any]
    """Takes the way from a row to its play's facts. A row for which it is null is left out."""
    name: Callable[[Any], str] = str
    in_order: bool = False
    """Its values have an order of their own, as months do."""
    is_people: bool = False
    id: Callable[[Any], object] = str
    """What readers know a value by. The database groups by primary keys much more quickly.

    None for a player who has been erased or merged since the query."""


def splits(measure: Measure, directory: Directory) -> dict[str, Split]:
    """Those that make sense for the measure."""
    player = _people("player", _("Player"), "player", "player", directory)
    found = [player, *_of_plays(directory)]
    if measure.level == "move":
        found = [*_of_moves(measure, directory), *found]
    elif measure.level == "review":
        found += [_of_mistakes()] if measure.key == "mistakes" else []
    else:
        # Two seats of one play may share a role, and only a count of plays can allow for that.
        of_seats = _of_seats(directory) if measure.level == "seat" or measure.key == "plays" else []
        company = _people("company", _("Who else played"), "play", "fact__seats__player", directory)
        found += [*of_seats, company]
    return {each.key: each for each in found}


def part_name(measure: Measure, directory: Directory, label: str) -> str:
    """An engine labels a fact with a term or a number, and a sheet with the id of a row's name."""
    if measure.engine and label in measure.engine.terms:
        return Wording(measure.engine).term(label)
    return label if label.lstrip("-").isdecimal() else directory.category_name(label)


def _people(key: str, title: str, of: Any, column: str, directory: Directory) -> Split:
    names = roster(directory)
    return Split(
        *(key, title, of, lambda fact: F(f"{column}__counts_as")),
        name=lambda key: names.people[key].name,
        is_people=True,
        id=lambda key: who.id if (who := names.people.get(key)) else None,
    )


def _of_plays(directory: Directory) -> list[Split]:
    def label(id: UUID) -> str:
        return directory.labels([id])[0]

    def column(path: str) -> Callable[[str], F]:
        return lambda fact: F(f"{fact}play__{path}")

    def labelled(kind: str) -> Callable[[str], Case]:
        return lambda fact: Case(
            When(**{f"{fact}play__labels__kind": kind}, then=f"{fact}play__labels__uuid")
        )

    def ordered(key: str, title: str, of: Any, name: Callable[[Any], str] = str) -> Split:
        return Split(key, title, "play", of, name, in_order=True)

    def weekday(fact: str) -> Weekday:
        """A play after midnight belongs to the evening before."""
        return Weekday(Coalesce(f"{fact}play__night__day", f"{fact}play__day"))

    def table(seats: int) -> str:
        return ngettext("%d player", "%d players", seats) % seats

    names = roster(directory)
    return [
        Split(
            *("game", _("Game"), "play", column("game")),
            name=lambda key: names.games[key].name,
            id=lambda key: names.games[key].id,
        ),
        ordered("year", _("Year"), lambda fact: Year(f"{fact}play__day")),
        ordered("month", _("Month"), lambda fact: Month(f"{fact}play__day"), _month),
        ordered("weekday", _("Day of the week"), weekday, lambda day: str(WEEKDAYS[day - 1])),
        ordered("player-count", _("Player count"), column("seat_count"), table),
        Split("place", _("Place"), "play", column("night__place__uuid"), label),
        Split("tag", _("Tag"), "play", labelled(Label.Kind.TAG), label),
        Split("variant", _("Variant"), "play", labelled(Label.Kind.VARIANT), label),
        Split("category", _("Category"), "play", column("game__game__categories__name"), _category),
        Split(
            "mechanic", _("Mechanic"), "play", column("game__game__mechanics__name"), in_own_words
        ),
    ]


def _category(name: str) -> str:
    return local_names(Category, by="name").get(name, name)


def _month(first: dt.date) -> str:
    return date_format(first, "M Y")


def _of_seats(directory: Directory) -> list[Split]:
    stages = {0: _("First logged play"), 1: _("Plays 2 to 5"), SEASONED: _("Play 6 and later")}
    stage = Case(*(When(experience__gte=n, then=Value(n)) for n in sorted(stages, reverse=True)))

    def turn(number: int) -> str:
        return _("Started") if number == 1 else _("Seat %d") % number

    def role(id: UUID) -> str:
        return in_own_words(directory.labels([id])[0])

    return [
        Split("turn", _("Turn order"), "seat", lambda fact: F("turn"), turn, in_order=True),
        Split("role", _("Role or faction"), "seat", lambda fact: F("roles__role__uuid"), role),
        Split("experience", _("Experience"), "seat", lambda f: stage, stages.__getitem__, True),
    ]


def _of_mistakes() -> Split:
    kind = Concat("fact__play__engine", Value(" "), "kinds__kind", output_field=CharField())
    return Split(
        *("mistake", _("Kind of mistake"), "seat", lambda fact: kind),
        name=lambda key: mistake_name(*key.split(" ", 1)),
    )


def _of_moves(measure: Measure, directory: Directory) -> list[Split]:
    assert measure.insight
    own = {measure.insight.rows, measure.insight.columns}

    def part(key: str, title: str) -> Split:
        return Split(
            *(key, title, "move", lambda fact: Case(When(**{f"{key}__gt": ""}, then=key))),
            name=lambda label: part_name(measure, directory, label),
        )

    found = [
        part("label", _("Detail")),
        part("across", _("Second detail")),
        _people("other", _("The other player"), "move", "other", directory),
    ]
    return [each for each in found if each.key in own]
