"""What a group can ask: the measures that its plays have data for, and ready questions."""

from collections import defaultdict
from typing import Any

from django.db.models import Count, Max
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.counts.scope import Scope
from analytics.questions.measures import Measure, measures
from analytics.questions.question import read_question
from analytics.questions.splits import part_name, splits
from games.engines.errors import Refusal
from games.engines.registry import SHEET
from ledger.directory import Directory
from ledger.models import Player


class ReadyQuestion(Struct, frozen=True):
    text: str
    topic: str
    parameters: dict[str, str]
    """Add them to the filters to ask it."""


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


def offers(scope: Scope, directory: Directory, asker: Player | None) -> Offers:
    """`asker` is the player whom "I" stands for."""
    known = measures()
    of_moves = scope.moves.values_list("fact__play__engine", "insight", "fact__play__game__uuid")
    seen = defaultdict(list)
    for engine, insight, game, players in of_moves.annotate(Count("player__counts_as")):
        if (key := f"{engine}.{insight}") in known:
            seen[key].append((directory.games[game], bool(players)))
    parts = _parts(scope, known, directory)
    menu, ready = [], _ready_questions(scope, directory, asker and asker.counts_as)
    for key, measure in known.items():
        if measure.switch and not getattr(scope.group, measure.switch):
            continue
        fitting = {each.key: each.title for each in splits(measure, directory).values()}
        topic = _("Plays") if measure.level == "play" else _("Results")
        if measure.insight and measure.engine:
            if key not in seen:
                continue
            if not any(has_players for game, has_players in seen[key]):
                del fitting["player"]
            topic = _("Score sheets") if measure.engine.slug == SHEET else seen[key][0][0].name
            for game, has_players in seen[key]:
                if has_players or measure.insight.rows != "player":
                    asked = {"measure": key, "split": measure.insight.rows, "game": str(game.uuid)}
                    ready.append(ReadyQuestion(measure.title, game.name, asked))
        menu.append(
            MeasureOffer(
                key=key, title=measure.title, topic=topic, splits=fitting, parts=parts[key]
            )
        )
    return Offers(ready, menu)


def _parts(
    scope: Scope, known: dict[str, Measure], directory: Directory
) -> dict[str, dict[str, str]]:
    parts: dict[str, dict[str, str]] = defaultdict(dict)
    rows = scope.moves.values_list("fact__play__engine", "insight", "label", "across").distinct()
    for engine, insight, *labels in sorted(rows, key=lambda row: (len(row[2]), row)):
        if measure := known.get(f"{engine}.{insight}"):
            parts[measure.key] |= {x: part_name(measure, directory, x) for x in labels if x}
    return parts


def _ready_questions(scope: Scope, directory: Directory, me: Player | None) -> list[ReadyQuestion]:
    group, winning = _("The group"), _("Winning")
    wanted: list[tuple[str, str, str, str, dict[str, Any]]] = [
        (group, _("What do we play most?"), "plays", "game", {}),
        (group, _("Who turns up most?"), "nights", "player", {}),
        (group, _("Who has tried the most games?"), "games", "player", {}),
        (group, _("Are we playing more than we used to?"), "plays", "month", {}),
        (group, _("Which day is game day?"), "plays", "weekday", {}),
        (group, _("Where do we play?"), "plays", "place", {}),
        (group, _("Which games take us longest?"), "minutes", "game", {}),
        (group, _("Where do our hours go?"), "hours", "game", {}),
        (winning, _("Who wins most often?"), "win-rate", "player", {}),
        (winning, _("Does going first help?"), "win-rate", "turn", {}),
        (winning, _("Does knowing the game help?"), "win-rate", "experience", {}),
        (winning, _("Which games do we beat together?"), "cooperative-win-rate", "game", {}),
    ]
    scored = scope.seats.exclude(score=None).values_list("fact__play__game__uuid")
    tables = scored.annotate(n=Count("fact", distinct=True), last=Max("fact__played"))
    if top := tables.order_by("-n", "-last").first():
        game, where = {"game": directory.games[top[0]].name}, {"game": top[0]}
        wanted += [
            (winning, text % game, measure, split, where)
            for text, measure, split in [
                (_("What does each of us score at %(game)s?"), "score", "player"),
                (_("What does it take to win %(game)s?"), "winning-score", "player-count"),
                (_("Is there a strongest side in %(game)s?"), "win-rate", "role"),
            ]
        ]
    if me:
        wanted += [
            (_("Me"), text, measure, split, {"of": me.uuid})
            for text, measure, split in [
                (_("Which games do I win?"), "win-rate", "game"),
                (_("Am I getting better?"), "win-rate", "year"),
                (_("Do I win more at a big table?"), "win-rate", "player-count"),
                (_("Who do I play with most?"), "plays", "company"),
                (_("Where did my rating come from?"), "rating-change", "game"),
            ]
        ]
    ready = []
    for topic, text, measure, split, more in wanted:
        asked = {"measure": measure, "split": split} | {k: str(v) for k, v in more.items()}
        if _has_an_answer(asked, scope, directory):
            ready.append(ReadyQuestion(text, topic, asked))
    return ready


def _has_an_answer(asked: dict[str, str], scope: Scope, directory: Directory) -> bool:
    """It takes two rows to compare."""
    try:
        question = read_question(asked, directory)
    except Refusal:  # the group has switched it off
        return False
    scope = scope.narrowed(game__uuid=asked["game"]) if "game" in asked else scope
    return len(question.rows(scope).values("key").distinct()[:2]) == 2
