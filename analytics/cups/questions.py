"""What a cup asks its host, where going on would be a guess."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.cups.rounds import Round, Table
from analytics.sums.naming import Person
from ledger.errors import Question

MOST_NAMED = 12


class NoResult(Question):
    code = "no-result"

    def __init__(self, tables: Sequence[tuple[Round, Table]], may_go_on: bool) -> None:
        text = _("There is no result yet at %(tables)s.") % {"tables": tables_named(tables)}
        if may_go_on:
            text += " " + _("If you deal now, it counts as soon as it is entered.")
        super().__init__(text, [(_("Deal anyway"), {"anyway": True})] if may_go_on else [])


class StillPlaying(Question):
    code = "no-result"

    def __init__(self, tables: Sequence[tuple[Round, Table]]) -> None:
        super().__init__(no_champion_yet(tables), [(_("End it anyway"), {"anyway": True})])


class Unsettled(Question):
    code = "unsettled"

    def __init__(self, tables: Sequence[tuple[Round, Table]]) -> None:
        text = _("There is no single winner at %(tables)s. Choose who goes on.")
        super().__init__(text % {"tables": tables_named(tables)})


@dataclass(frozen=True)
class TieBreak:
    """The host's answers so far."""

    prefer: Sequence[UUID] = field(default_factory=list)
    by_lot: bool = False


class Tied(Question):
    code = "tied"

    def __init__(self, level: Sequence[Person], seats: int, answers: TieBreak) -> None:
        text = ngettext(
            "%(names)s are level in points, opponents’ strength and score, and %(count)d seat is "
            "left. Choose who gets it, or draw lots.",
            "%(names)s are level in points, opponents’ strength and score, and %(count)d seats are "
            "left. Choose who gets them, or draw lots.",
            seats,
        )
        ways = [(who.name, {"prefer": [*answers.prefer, who.id]}) for who in level[:MOST_NAMED]]
        lots = (_("Draw lots"), {"by_lot": True})
        super().__init__(text % {"names": named(level), "count": seats}, [lots, *ways])


def no_champion_yet(tables: Sequence[tuple[Round, Table]]) -> str:
    text = _("There is no result yet at %(tables)s.") % {"tables": tables_named(tables)}
    return text + " " + _("The cup has no champion until every play has a result or is voided.")


def named(people: Iterable[Person]) -> str:
    return _listed([who.name for who in people])


def tables_named(tables: Sequence[tuple[Round, Table]]) -> str:
    text = _("table %(table)d of round %(round)d")
    return _listed([text % {"table": t.number, "round": each.number} for each, t in tables])


def _listed(words: list[str]) -> str:
    if (more := len(words) - MOST_NAMED) > 1:
        words = [*words[:MOST_NAMED], f"… (+{more})"]
    return str(get_text_list([*words], _("and")))
