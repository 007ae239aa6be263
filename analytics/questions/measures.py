"""What a question can measure. Engines and sheets add theirs by defining insights."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from django.db.models import Count, F, Max, Min, Q, Sum
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from analytics.models import Contest
from games.engines.insights import Insight
from games.engines.registry import REFEREES, SHEET, AnyEngine

Level = Literal["play", "seat", "move", "review"]
Form = Literal["total", "average", "rate"]


@dataclass(frozen=True)
class Measure:
    """`value` and `only` take the way from a row to its play's facts, since a measure of plays is
    summed over seats when it is asked of players."""

    key: str
    title: str
    level: Level
    form: Form
    """An average or a rate is the value over the count."""
    value: Callable[[str], Any]
    only: Callable[[str], Q] = lambda fact: Q()
    count: Any = field(default_factory=lambda: Count("pk"))
    expected: Any = None
    note: str = ""
    ranks: bool = False
    """Split by player, it is a leaderboard."""
    zero_sum: bool = False
    """Over a whole table it always comes to the same, so it has to be somebody's."""
    of_one_game: bool = False
    switch: str = ""
    engine: AnyEngine | None = None
    insight: Insight | None = None
    lowest_first: bool = False
    in_words: str = ""
    """A value in a sentence, where the bare number would puzzle."""


def measures() -> dict[str, Measure]:
    """Made for each request, in its language."""
    return {
        each.key: each for each in (*_of_plays(), *_of_seats(), *_of_reviews(), *_of_insights())
    }


def _of_plays() -> list[Measure]:
    def timed(fact: str) -> Q:
        return Q(**{f"{fact}minutes__gt": 0})

    def different(key: str, title: str, column: str) -> Measure:
        return Measure(key, title, "play", "total", lambda f: Count(f + column, distinct=True))

    return [
        different("plays", _("Plays"), "play"),
        different("games", _("Different games"), "play__game"),
        different("nights", _("Nights"), "play__night"),
        Measure(
            *("hours", _("Hours played"), "play", "total"),
            value=lambda fact: Sum(f"{fact}minutes") / 60.0,
            only=timed,
            note=_("Of the plays that were timed."),
        ),
        Measure(
            *("minutes", _("Minutes a play"), "play", "average"),
            value=lambda fact: Sum(f"{fact}minutes"),
            only=timed,
            note=_("The average of the plays that were timed."),
        ),
        Measure(
            *("cooperative-win-rate", _("Cooperative win rate"), "play", "rate"),
            # Winning is per seat even here: there may be a traitor.
            value=lambda fact: Count("pk", filter=Q(won=True) if fact else Q(has_winner=True)),
            only=lambda fact: Q(**{f"{fact}contest": Contest.COOPERATIVE}),
        ),
    ]


def _of_seats() -> list[Measure]:
    competitive, scored = Q(fact__contest=Contest.COMPETITIVE), Q(score__isnull=False)
    wins, lowest_wins = Count("pk", filter=Q(won=True)), Q(fact__lowest_wins=True)
    best = Coalesce(Max("score", filter=~lowest_wins), Min("score", filter=lowest_wins))

    def measure(key: str, title: str, form: Form, value: Any, only: Q, **more: Any) -> Measure:
        return Measure(
            key, title, "seat", form, lambda f: value, lambda f: only, ranks=True, **more
        )

    of_wins = {"expected": Sum("expected"), "zero_sum": True, "note": _("Competitive plays only.")}
    return [
        measure("wins", _("Wins"), "total", wins, competitive, **of_wins),
        measure("win-rate", _("Win rate"), "rate", wins, competitive, **of_wins),
        measure(
            *("place", _("Average place"), "average", Sum("place")),
            only=competitive & Q(place__isnull=False),
            zero_sum=True,
            lowest_first=True,
            note=_("1 is first. Larger tables give larger numbers."),
        ),
        measure("score", _("Average score"), "average", Sum("score"), scored, of_one_game=True),
        measure(
            *("winning-score", _("Average winning score"), "average", Sum("score")),
            only=scored & Q(won=True),
            of_one_game=True,
        ),
        measure("best-score", _("Best score"), "total", best, scored, of_one_game=True),
        measure(
            *("rating-change", _("Rating points gained"), "total"),
            value=Sum(F("rating_after") - F("rating_before")),
            only=Q(rating_after__isnull=False, rating_before__isnull=False),
            zero_sum=True,
            switch="shows_ratings",
        ),
    ]


def _of_reviews() -> list[Measure]:
    def measure(key: str, title: str, form: Form, value: Any, only: Q, **more: Any) -> Measure:
        return Measure(
            key, title, "review", form, lambda f: value, lambda f: only, ranks=True, **more
        )

    in_chance, in_points = Q(unit="chance"), Q(unit="points")
    judged, lucky, came_back = Q(decisions__gt=0), Q(luck__isnull=False), Q(comeback__isnull=False)
    of_costs: dict[str, Any] = {
        "count": Sum("decisions"),
        "switch": "shows_decisions",
        "lowest_first": True,
    }
    mistakes = Sum("kinds__count")
    return [
        measure(
            *("decision-cost", _("Points of chance lost a decision"), "average"),
            value=100 * Sum("cost"),
            only=judged & in_chance,
            note=_("Against the best choice. Some games put more at stake in each than others."),
            in_words=_("%(value)s points of chance a decision"),
            **of_costs,
        ),
        measure(
            *("decision-cost-points", _("Points lost a decision"), "average", Sum("cost")),
            only=judged & in_points,
            **of_costs,
        ),
        measure(
            *("mistakes", _("Mistakes"), "total", mistakes, Q(mistakes__gt=0)),
            count=mistakes,
            switch="shows_decisions",
            note=_("Decisions that clearly cost something."),
        ),
        measure(
            *("luck", _("Wins gained by luck"), "total", Sum("luck"), lucky & in_chance),
            note=_("What the dice did to the chances. A hundred points of chance are one win."),
            in_words=_("%(value)s wins by luck"),
        ),
        measure("luck-points", _("Points gained by luck"), "total", Sum("luck"), lucky & in_points),
        measure(
            *("comebacks", _("Comebacks"), "total", Count("fact", distinct=True), came_back),
            note=_("Wins after losing half of the chance that the play began with."),
        ),
        measure(
            *("greatest-comeback", _("Longest odds beaten"), "total"),
            value=1.0 / Min("comeback"),
            only=came_back,
            note=_("20 is a win from a chance of 1 in 20."),
            in_words=_("a win from a chance of 1 in %(value)s"),
        ),
    ]


def _of_insights() -> list[Measure]:
    def measure(engine: AnyEngine, insight: Insight) -> Measure:
        return Measure(
            *(f"{engine.slug}.{insight.key}", _(insight.title), "move", insight.measure),
            value=lambda fact: Sum("value"),
            only=lambda fact: Q(fact__play__engine=engine.slug, insight=insight.key),
            count=Sum("count"),
            expected=Sum("expected"),
            note=_(insight.note),
            of_one_game=engine.slug == SHEET,
            engine=engine,
            insight=insight,
        )

    return [measure(engine, each) for engine in REFEREES.values() for each in engine.insights]
