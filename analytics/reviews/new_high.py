"""The first count or rate of a game's insights in which a player went higher than anyone had."""

from collections import defaultdict

from django.db.models import Count, Max, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from analytics.feats.wording import points
from analytics.models import MoveFact, PlayFact
from analytics.web.sentence import listed, percent
from games.engines.insights import Insight
from games.engines.registry import AnyEngine
from ledger.store.directory import Directory

LEAST_EARLIER = 3
"""With fewer to beat, most plays would be the most something."""
LEAST_TRIES = 5


def new_high(
    engine: AnyEngine, fact: PlayFact, earlier: QuerySet[PlayFact], directory: Directory
) -> str | None:
    if not (insights := {each.key: each for each in engine.insights if _can_be_beaten(each)}):
        return None
    facts = MoveFact.objects.filter(
        insight__in=insights, player__counts_as__isnull=False, count__gt=0
    )
    seats = facts.values("insight", "fact", "player__counts_as").annotate(
        total=Sum("value"), tries=Sum("count"), rate=Sum("value") / Sum("count")
    )
    highs = seats.filter(fact__in=earlier).aggregate(
        plays=Count("fact", distinct=True),
        **{f"top_{key}": Max(it.measure, filter=Q(insight=key)) for key, it in insights.items()},
    )
    if highs["plays"] < LEAST_EARLIER:
        return None
    figures = defaultdict[str, dict[int, float]](dict)
    for row in seats.filter(fact=fact):
        if insights[key := row["insight"]].measure == "total":
            figures[key][row["player__counts_as"]] = row["total"]
        elif row["tries"] >= LEAST_TRIES:
            figures[key][row["player__counts_as"]] = row["rate"]
    for key, insight in insights.items():
        top, before = max(figures[key].values(), default=0), highs[f"top_{key}"]
        shown = percent if insight.measure == "rate" else points
        if figures[key] and before is not None and top > before and shown(top) != shown(before):
            best = (player for player, figure in figures[key].items() if figure == top)
            return _(
                "A new high in “%(insight)s” for %(names)s: %(value)s, beating %(before)s."
            ) % {
                "insight": _(insight.title),
                "names": listed(sorted(directory.players_by_key[each].name for each in best)),
                "value": shown(top),
                "before": shown(before),
            }
    return None


def _can_be_beaten(insight: Insight) -> bool:
    """An average may be better when it is low, and one of pairs means little when added up."""
    return insight.rows == "player" and insight.columns != "other" and insight.measure != "average"
