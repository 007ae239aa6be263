"""Asking who is meant, before a name that is nearly a player's adds another player."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NoReturn

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.plumbing.names import fold, tidy
from games.search.matching import Query, best_first, spell
from ledger.errors import Question
from ledger.models import Group, Player

MOST_OFFERED = 5
Spellings = Mapping[str, str]
"""The name that is meant, by the name that was typed."""


class SimilarName(Question):
    code = "similar-name"


def check_name(group: Group, typed: str) -> None:
    """For a box that takes one name, where a part of a name or a slip is likely too.

    Even an accent is asked about, since Zoe and Zoë can be two people.
    """
    known, query = list(_known(group)), Query(typed)
    if not query.key or fold(typed) in {fold(name) for name, _meant in known}:
        return
    if places := best_first(query.fits((n, name) for n, (name, _meant) in enumerate(known))):
        _ask({tidy(typed): [known[n][1] for n in places]}, {})


def as_meant(group: Group, names: Sequence[str], said: Spellings | None) -> Sequence[str]:
    """For a list, which is mostly of new people: only a player's name or a word of it is in doubt.

    Without `said`, nothing is asked.
    """
    if said is None or not names:
        return names
    exact, whole, in_part = set(), defaultdict(list), defaultdict(list)
    for name, meant in _known(group):
        exact.add(fold(name))
        whole[_letters(name)].append(meant)
        for word in spell(name).split():
            in_part[word].append(meant)
    unknown = [name for name in names if name not in said and fold(name) not in exact]
    fitting = {name: whole[_letters(name)] + in_part[_letters(name)] for name in unknown}
    if doubts := {name: players for name, players in fitting.items() if players}:
        _ask(doubts, said)
    return [said.get(name, name) for name in names]


def _known(group: Group) -> "QuerySet[Player, tuple[str, str]]":
    """Every name that finds a player, with the name that the player has now."""
    rows = group.player_set.filter(erased=False).order_by("counts_as__retired", "pk")
    return rows.values_list("name", "counts_as__name")


def _letters(name: str) -> str:
    return spell(name).replace(" ", "")


def _ask(doubts: Mapping[str, list[str]], said: Spellings) -> NoReturn:
    """About the first of them."""
    typed, players = next(iter(doubts.items()))
    offered = list(dict.fromkeys(players))[:MOST_OFFERED]
    answers = [(name, {typed: name}) for name in offered]
    answers.append((_("Add “%(name)s” as a new player") % {"name": typed}, {typed: typed}))
    if len(doubts) > 1:
        answers.append((_("Add all unknown names as new players"), {name: name for name in doubts}))
    raise SimilarName(
        _("No player is called “%(name)s”. Who did you mean?") % {"name": typed},
        [(label, {"spellings": {**said, **answer}}) for label, answer in answers],
    )
