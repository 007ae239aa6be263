"""Sum a question's rows in SQL, and put the sums in order."""

from typing import Any

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.questions.measures import Form
from analytics.questions.question import Question
from analytics.questions.verdict import verdict_on
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from games.engines.errors import Refusal
from ledger.store.directory import Directory

FEW = 5


class AnswerRow(Struct, frozen=True, kw_only=True):
    key: str
    """As `row`, it finds the plays behind this row."""
    name: str
    colour: int | None
    """A player's."""
    value: float
    """A rate runs from 0 to 1."""
    count: int
    """The plays, seats or moves that the value is made of."""
    expected: float | None
    """What chance would give."""
    plays: int
    few: bool
    """A rate or an average of fewer than five. In a ranking such rows come last."""


class Answer(Struct, frozen=True, kw_only=True):
    title: str
    note: str
    measure: str
    split: str
    form: Form
    ranked: bool
    """The rows are in order of value, and not in an order of their own."""
    rows: list[AnswerRow]
    verdict: str
    """For wins: whether any row differs from chance by more than luck explains."""


def answer(question: Question, scope: Scope, directory: Directory) -> Answer:
    measure, rows = question.measure, question.rows(scope)
    if measure.of_one_game and question.split.key != "game" and _mixes_games(rows):
        raise Refusal(_("Scores of different games cannot be mixed. Pick a game."))
    fact, split = question.fact, question.split
    by_score = measure.level == "seat" and measure.of_one_game and split.key != "game"
    sums = rows.values("key").annotate(
        total=measure.value(fact),
        tries=measure.count,
        tables=Count(f"{fact}play", distinct=True),
        **({"lowest": Count("pk", filter=Q(fact__lowest_wins=True))} if by_score else {}),
        **({"chance": measure.expected} if measure.expected else {}),
    )
    people = roster(directory).people if split.is_people else {}
    keyed = {
        each["key"]: _row(question, each, str(id), people.get(each["key"]))
        for each in sums
        if each["tries"] and (id := split.id(each["key"])) is not None
    }
    ranked = _is_ranked(question, list(keyed), directory)
    if ranked:
        low_first = measure.lowest_first or (by_score and all(each["lowest"] for each in sums))
        sign = 1 if low_first else -1
        found = sorted(keyed.values(), key=lambda r: (r.few, sign * r.value, -r.count, r.name))
    elif split.is_people or split.key == "game":
        found = sorted(keyed.values(), key=lambda row: row.name)
    else:
        found = [keyed[key] for key in sorted(keyed, key=_number_or_itself)]
    return Answer(
        title=question.title(directory),
        note=measure.note,
        measure=measure.key,
        split=split.key,
        form=measure.form,
        ranked=ranked,
        rows=found,
        verdict=verdict_on(question, scope, directory)
        if found and measure.key in ("wins", "win-rate")
        else "",
    )


def key_of(question: Question, scope: Scope, row: str) -> Any:
    """A row's key as the database has it."""
    keys = question.rows(scope).values_list("key", flat=True).distinct()
    id = question.split.id
    if (key := next((each for each in keys if str(id(each)) == row), None)) is None:
        raise Refusal(_("The answer has no such row."))
    return key


def _mixes_games(rows: QuerySet[Any]) -> bool:
    return len(rows.values("fact__play__game").distinct()[:2]) > 1


def _row(question: Question, sums: dict[str, Any], id: str, player: Person | None) -> AnswerRow:
    is_total = question.measure.form == "total"
    per, chance = 1 if is_total else sums["tries"], sums.get("chance")
    # Rounded, because a sum of floats depends on the order in which the database adds them.
    return AnswerRow(
        key=id,
        name=question.split.name(sums["key"]),
        colour=player.colour if player else None,
        value=round(float(sums["total"]) / per, 4),
        count=sums["tries"],
        expected=None if chance is None else round(chance / per, 4),
        plays=sums["tables"],
        few=not is_total and sums["tries"] < FEW,
    )


def _is_ranked(question: Question, keys: list[Any], directory: Directory) -> bool:
    split, measure = question.split, question.measure
    if split.is_people:
        return directory.group.shows_leaderboards
    if split.of == "move":
        return not all(isinstance(_number_or_itself(key), int) for key in keys)
    return not split.in_order and not (measure.of_one_game and split.key == "game")


def _number_or_itself(key: Any) -> Any:
    return int(key) if isinstance(key, str) and key.lstrip("-").isdecimal() else key
