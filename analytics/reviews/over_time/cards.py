"""The cards that the reviews add to a player's page and a game's."""

from typing import NamedTuple

from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from analytics.reviews.over_time.counting import ReviewedPlayer, ReviewFigures
from analytics.web.dashboard import Dashboard
from analytics.web.sentence import listed
from games.engines.reviewing import percent

MOST_RECORDS = 12


class Line(NamedTuple):
    """A record's figures as they are printed."""

    record: ReviewedPlayer
    cost: str
    first: str
    last: str
    luck: str


def cards(page: Dashboard, figures: ReviewFigures, of_game: bool) -> list[SafeString]:
    """A game's page names the players, and a player's the games."""
    found, records = [], figures.records[:MOST_RECORDS]
    if records:
        lucks = [e.luck for e in figures.records if e.unit == "chance" and e.luck is not None]
        found.append(
            page.section(
                "analytics/reviews/_over_time.html",
                lines=[_line(each) for each in records],
                is_judged=any(each.decisions for each in records),
                has_trends=any(each.trend for each in records),
                has_points=any(each.unit == "points" for each in records),
                only_points=all(each.unit == "points" for each in records),
                left_out=len(figures.records) - len(records),
                all_luck=_signed(sum(lucks), 1) if len(lucks) > 1 and not of_game else "",
                of_game=of_game,
            )
        )
    if figures.comebacks:
        comebacks = [
            (
                each,
                listed(who.name for who in each.players) if of_game else each.game_name,
                percent(each.chance),
                reverse("review", args=[page.visit.group.uuid, each.play]),
            )
            for each in figures.comebacks
        ]
        found.append(page.section("analytics/reviews/_comebacks.html", comebacks=comebacks))
    return found


def _line(record: ReviewedPlayer) -> Line:
    """Costs are in points of chance and luck in wins, unless the game counts in its own points."""
    in_chance, trend = record.unit == "chance", record.trend

    def cost(value: float | None) -> str:
        if value is None:
            return ""
        return floatformat(100 * value, 1) if in_chance else floatformat(value, 2)

    luck = "" if record.luck is None else _signed(record.luck, 1 if in_chance else 0)
    return Line(
        record,
        cost(record.average_cost),
        cost(trend.first_average if trend else None),
        cost(trend.last_average if trend else None),
        luck if in_chance or not luck else _("%(luck)s pts") % {"luck": luck},
    )


def _signed(value: float, places: int) -> str:
    sign = "" if not round(value, places) else "+" if value > 0 else "−"
    return sign + floatformat(abs(value), places)
