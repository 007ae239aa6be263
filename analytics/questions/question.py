"""A question: a measure, a split, and perhaps whose it is. It finds the rows of facts to sum."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from analytics.questions.measures import Measure, measures
from analytics.questions.splits import Split, part_name, splits
from analytics.sums.scope import Scope
from games.engines.errors import Refusal
from ledger.models import Group, Play, Player
from ledger.store.directory import Directory

PARAMETERS = ("measure", "split", "of", "part")


@dataclass(frozen=True)
class Question:
    measure: Measure
    split: Split
    of: Player | None = None
    part: str = ""
    """One label of an engine's or a sheet's measure, such as a scoring category."""

    @property
    def fact(self) -> str:
        """The way from one of its rows to the play's facts."""
        is_personal = self.of or self.split.of != "play"
        return "fact__" if is_personal or self.measure.level != "play" else ""

    def rows(self, scope: Scope) -> QuerySet[Any]:
        """Each has the `key` that it is summed under."""
        # Asked for `played`, SQLite reads the plays in their order, and not all over the file.
        rows: QuerySet[Any] = scope.seats if self.fact else scope.plays.filter(played__gte="")
        if self.measure.level == "move":
            rows = scope.moves
        elif self.measure.level == "review":
            rows = scope.reviewed
        rows = rows.filter(self.measure.only(self.fact))
        if self.of:
            rows = rows.filter(player__counts_as=self.of)
        if self.part:
            rows = rows.filter(Q(label=self.part) | Q(across=self.part))
        rows = rows.annotate(key=self.split.column(self.fact)).filter(key__isnull=False)
        if self.split.key == "company":
            own = F("player__counts_as")
            rows = rows.filter(Q(key__lt=own) | Q(key__gt=own))  # `exclude` would join again
        keyed: QuerySet[Any] = rows
        return keyed

    def plays(self, scope: Scope, key: object = None) -> QuerySet[Play]:
        """The plays behind the answer, or behind one row of it."""
        rows = self.rows(scope) if key is None else self.rows(scope).filter(key=key)
        return scope.group.play_set.filter(pk__in=rows.values("fact" if self.fact else "pk"))

    def title(self, directory: Directory) -> str:
        about = [self.measure.title, *([self.of.name] if self.of else [])]
        if self.part:
            about.append(part_name(self.measure, directory, self.part))
        insight = self.measure.insight
        if self.split.key in ("label", "across") or (insight and insight.rows == self.split.key):
            return " · ".join(about)
        words = {"measure": " · ".join(about), "split": self.split.title.lower()}
        return _("%(measure)s, by %(split)s") % words

    def objection(self, group: Group) -> str:
        """Why it may not be asked, or has no sensible answer, whatever has been played."""
        measure, split = self.measure, self.split
        if measure.switch and not getattr(group, measure.switch):
            return {
                "shows_ratings": _("This group has switched ratings off."),
                "shows_decisions": _("This group has switched the judging of decisions off."),
            }[measure.switch]
        if measure.ranks and split.key == "player" and not group.shows_leaderboards:
            return _("This group has switched leaderboards off. Split it by something else.")
        if measure.ranks and split.key == "company" and not group.shows_nemeses:
            return _("This group has switched nemeses off. Split it by something else.")
        if not self.of and (split.key == "company" or (measure.zero_sum and split.of == "play")):
            return _("Say whose: this question is about one player.")
        return ""


def read_question(asked: Mapping[str, Any], directory: Directory) -> Question:
    """From its `PARAMETERS`, each of which may be left out."""
    if not (measure := measures().get(asked.get("measure") or "plays")):
        raise Refusal(_("There is no measure called “%s”.") % asked["measure"])
    usual = measure.insight.rows if measure.insight else "game" if not measure.ranks else "player"
    fitting = splits(measure, directory)
    if not (split := fitting.get(asked.get("split") or usual)):
        words = {"measure": measure.title, "split": asked["split"]}
        raise Refusal(_("“%(measure)s” cannot be split by “%(split)s”.") % words)
    of = _whose(asked.get("of"), directory)
    question = Question(measure, split, of, _part(asked.get("part"), measure, directory))
    if objection := question.objection(directory.group):
        raise Refusal(objection)
    return question


def _whose(id: str | None, directory: Directory) -> Player | None:
    if not id:
        return None
    with suppress(KeyError, ValueError):
        if player := directory.players[UUID(id)]:
            return player
    raise Refusal(_("This group has no such player."))


def _part(part: str | None, measure: Measure, directory: Directory) -> str:
    with suppress(KeyError, ValueError):
        if not part or (measure.insight and part_name(measure, directory, part)):
            return part or ""
    raise Refusal(_("“%s” has no such part.") % measure.title)
