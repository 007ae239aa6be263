"""The cards that the reviews add to a player's page and a game's."""

from collections.abc import Iterator

from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.reviews.over_time.counting import ReviewedPlayer, ReviewFigures
from analytics.web.dashboard import Dashboard
from analytics.web.sentence import listed
from games.engines.reviewing import Unit
from games.review.curve import percent

MOST_RECORDS = 12


def cards(page: Dashboard, figures: ReviewFigures, of_game: bool) -> list[SafeString]:
    """A game's page names the players, and a player's the games."""
    found, records = [], figures.records[:MOST_RECORDS]
    if records:
        lucky = [
            each for each in figures.records if each.unit == "chance" and each.luck is not None
        ]
        in_all = _luck(sum(e.luck or 0 for e in lucky), "chance", sum(e.plays for e in lucky))
        found.append(
            page.section(
                "analytics/reviews/_over_time.html",
                records=[(each, list(_told(each))) for each in records],
                left_out=len(figures.records) - len(records),
                in_all=in_all if len(lucky) > 1 and not of_game else "",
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


def _told(record: ReviewedPlayer) -> Iterator[tuple[str, str]]:
    if record.average_cost is not None:
        yield "🎯", " ".join(_costs(record, record.average_cost))
    if mistake := record.commonest_mistake:
        said = {"kind": mistake.name, "count": mistake.count}
        yield "🙈", _("Commonest mistake: %(kind)s (%(count)d times).") % said
    if record.luck is not None:
        yield "🍀", _luck(record.luck, record.unit, record.plays)


def _costs(record: ReviewedPlayer, average: float) -> Iterator[str]:
    def shown(cost: float) -> str:
        return floatformat(cost * (100 if record.unit == "chance" else 1), 1)

    if record.unit == "chance":
        text = _("A decision cost %(cost)s points of chance on average, over %(count)d.")
    else:
        text = _("A decision cost %(cost)s points on average, over %(count)d.")
    yield text % {"cost": shown(average), "count": record.decisions}
    if not (trend := record.trend):
        return
    text = _(
        "The average went from %(first)s in the first %(n)d plays to %(last)s in the last %(n)d."
    )
    first, last = shown(trend.first_average), shown(trend.last_average)
    if first != last:
        yield text % {"n": trend.stretch, "first": first, "last": last}
    if trend.falling:
        yield "★ " + _("Improving, by more than luck can explain.")
    elif first != last:
        yield _("That may be luck.")


def _luck(luck: float, unit: Unit, plays: int) -> str:
    """A hundred points of chance are one win."""
    said = {"size": floatformat(abs(luck), 1 if unit == "chance" else 0), "plays": plays}
    if abs(luck) < (0.05 if unit == "chance" else 0.5):
        text = ngettext(
            "Luck evened out in %(plays)d play.", "Luck evened out over %(plays)d plays.", plays
        )
    elif unit == "chance":
        text = ngettext(
            "Luck was worth %(size)s wins in %(plays)d play.",
            "Luck was worth %(size)s wins over %(plays)d plays.",
            plays,
        )
    else:
        text = ngettext(
            "Luck was worth %(size)s points in %(plays)d play.",
            "Luck was worth %(size)s points over %(plays)d plays.",
            plays,
        )
    return text % (said | {"size": f"{'+' if luck > 0 else '−'}{said['size']}"})
