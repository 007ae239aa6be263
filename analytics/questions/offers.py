"""What a group can ask: the measures that its plays have data for, and ready questions."""

from collections import defaultdict

from django.db.models import Count
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.questions.measures import Measure, measures
from analytics.questions.ready import ReadyQuestion, usual_questions, with_answers
from analytics.questions.splits import part_name, splits
from analytics.sums.definitions.moves import INSIGHTS, InsightSum
from analytics.sums.naming import by_game
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from games.engines.registry import SHEET
from ledger.models import GroupGame, Player
from ledger.store.directory import Directory

Logged = tuple[GroupGame, InsightSum]


class MeasureOffer(Struct, frozen=True, kw_only=True):
    key: str
    title: str
    topic: str
    splits: dict[str, str]
    """Titles by key."""
    parts: dict[str, str]


class Offers(Struct, frozen=True):
    questions: list[ReadyQuestion]
    measures: list[MeasureOffer]


def offers(
    scope: Scope, directory: Directory, asker: Player | None, answerable: bool = True
) -> Offers:
    """`asker` is whom "I" stands for. Without `answerable`, no ready question is tried first."""
    logged = defaultdict(list)
    for game, row in by_game(Sums(scope)[INSIGHTS], directory):
        logged[f"{row.engine}.{row.insight}"].append((game, row))
    usual = usual_questions(scope, directory, asker and asker.counts_as)
    ready = with_answers(usual, scope, directory) if answerable else usual
    menu, known = [], measures()
    reviewed = _review_measures(scope, known)
    for key, measure in known.items():
        is_off = measure.switch and not getattr(scope.group, measure.switch)
        has_data = key in reviewed if measure.level == "review" else not measure.insight
        if not is_off and (has_data or logged[key]):
            menu.append(_offer(measure, logged[key], directory))
            ready += _insight_questions(measure, logged[key])
    return Offers(ready, menu)


def _review_measures(scope: Scope, known: dict[str, Measure]) -> set[str]:
    """Those that some play's review has a figure for."""
    own = [each for each in known.values() if each.level == "review"]
    rows = scope.reviewed.aggregate(
        **{f"n{n}": Count("pk", filter=each.only("")) for n, each in enumerate(own)}
    )
    return {each.key for n, each in enumerate(own) if rows[f"n{n}"]}


def _offer(measure: Measure, logged: list[Logged], directory: Directory) -> MeasureOffer:
    fitting = {each.key: each.title for each in splits(measure, directory).values()}
    topic = {"play": _("Plays"), "review": _("Reviews")}.get(measure.level, _("Results"))
    if measure.engine:
        is_sheet = measure.engine.slug == SHEET
        games = sorted({game.name for game, _each in logged})
        topic = _("Score sheets") if is_sheet else ", ".join(games)
        if not any(each.of_players for _game, each in logged):
            del fitting["player"]
    labels = {label for _game, each in logged for label in (each.label, each.across) if label}
    names = {label: part_name(measure, directory, label) for label in labels}
    # Numbers are padded, so that round 2 comes before round 10.
    parts = sorted(names.items(), key=lambda p: p[1].zfill(9) if p[1].isdecimal() else p[1])
    return MeasureOffer(
        key=measure.key, title=measure.title, topic=topic, splits=fitting, parts=dict(parts)
    )


def _insight_questions(measure: Measure, logged: list[Logged]) -> list[ReadyQuestion]:
    if not measure.insight:
        return []
    split = measure.insight.rows
    games = {game for game, each in logged if each.of_players or split != "player"}
    asked = {"measure": measure.key, "split": split}
    return [
        ReadyQuestion(measure.title, game.name, asked | {"game": str(game.uuid)})
        for game in sorted(games, key=str)
    ]
