"""Ready questions, worded as a player would ask them."""

from collections import Counter

from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.questions.question import read_question
from analytics.sums.scope import Scope
from games.engines.errors import Refusal
from ledger.models import Play, Player
from ledger.store.directory import Directory

SAMPLE = 250
LATELY = 1000
"""Of so many of the last scores, the game with the most is the one that is asked about."""


class ReadyQuestion(Struct, frozen=True):
    text: str
    topic: str
    parameters: dict[str, str]
    """Add them to the filters to ask it."""


def usual_questions(scope: Scope, directory: Directory, me: Player | None) -> list[ReadyQuestion]:
    group, winning = _("The group"), _("Winning")
    wanted: list[tuple[str, str, str, str, dict[str, str]]] = [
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
    if scope.reviewed.exists():
        wanted += [
            (_("Reviews"), text, measure, split, {})
            for text, measure, split in [
                (_("Whose choices cost least?"), "decision-cost", "player"),
                (_("Which mistakes do we make most?"), "mistakes", "mistake"),
                (_("Who has had the luck?"), "luck", "player"),
                (_("Who came back from furthest behind?"), "greatest-comeback", "player"),
            ]
        ]
    scored = scope.plays.filter(seats__score__isnull=False).order_by("-played")
    for top, _count in Counter(
        scored.values_list("play__game__uuid", flat=True)[:LATELY]
    ).most_common(1):
        game, where = {"game": directory.games[top].name}, {"game": str(top)}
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
            (_("Me"), text, measure, split, {"of": str(me.uuid)})
            for text, measure, split in [
                (_("Which games do I win?"), "win-rate", "game"),
                (_("Am I getting better?"), "win-rate", "year"),
                (_("Do I win more at a big table?"), "win-rate", "player-count"),
                (_("Who do I play with most?"), "plays", "company"),
                (_("Where did my rating come from?"), "rating-change", "game"),
            ]
        ]
    return [
        ReadyQuestion(text, topic, {"measure": measure, "split": split} | more)
        for topic, text, measure, split, more in wanted
    ]


def with_answers(
    questions: list[ReadyQuestion], scope: Scope, directory: Directory
) -> list[ReadyQuestion]:
    """Those that the first and the last plays can answer, so that a long history is not read."""
    keys = scope.plays.values_list("pk", flat=True)
    ends = [*keys.order_by("played")[:SAMPLE], *keys.order_by("-played")[:SAMPLE]]
    sample = Scope(scope.group, Play.objects.filter(pk__in=set(ends)).order_by())
    return [each for each in questions if _has_an_answer(each, sample, directory)]


def _has_an_answer(ready: ReadyQuestion, scope: Scope, directory: Directory) -> bool:
    """It takes two rows to compare."""
    asked = ready.parameters
    try:
        question = read_question(asked, directory)
    except Refusal:  # the group has switched it off
        return False
    scope = scope.narrowed(game__uuid=asked["game"]) if "game" in asked else scope
    return len(question.rows(scope).values("key").distinct()[:2]) == 2
