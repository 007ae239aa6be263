"""The group's players and members, a page at a time, with the reader's own row on the first."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Max, TextChoices
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.search.matching import LONGEST_TEXT, Query, best_first
from ledger.models import Group, Membership, Play, Player
from ledger.web.visit import Visit

A_PAGE = 100


class PlayerOrder(TextChoices):
    PLAYS = "-plays", gettext_lazy("Most plays")
    LAST_PLAYED = "-last_played", gettext_lazy("Last at the table")
    NAME = "name", pgettext_lazy("of people", "By name")


def players_page(visit: Visit, order: PlayerOrder) -> dict[str, Any]:
    """A search finds the retired too, of whom only one page is listed."""
    group, me = visit.group, visit.member.player
    rows = list(group.player_set.values_list("pk", "counts_as", "name", "retired"))
    is_retired = {key: retired for key, counts_as, _name, retired in rows if key == counts_as}
    plays, days = _played(group, {key: counts_as for key, counts_as, *_ in rows})
    keys = list(is_retired)
    if order == PlayerOrder.PLAYS:
        keys.sort(key=lambda key: -plays[key])
    elif order == PlayerOrder.LAST_PLAYED:
        keys.sort(key=lambda key: days.get(key) or dt.date.min, reverse=True)
    keys = _found(visit, keys, (row[1:3] for row in rows if row[1]))
    active, retired = ([key for key in keys if is_retired[key] == so] for so in (False, True))
    shown, page = _page(visit, active, me.counts_as_id if me else None)
    visit.directory.expect(players=[*shown, *retired[:A_PAGE]])

    def cards(keys: list[int]) -> list[tuple[Player, int, dt.date | None]]:
        return [(visit.directory.players_by_key[key], plays[key], days.get(key)) for key in keys]

    return page | {
        "kept": {"order": order},
        "active": cards(shown),
        "retired": cards(retired[:A_PAGE]),
        "more_retired": len(retired[A_PAGE:]),
        "is_searched": page["is_searched"] or len(retired) > A_PAGE,
    }


def _played(group: Group, counts_as: dict[int, Any]) -> tuple[Counter[int], dict[int, dt.date]]:
    """Each player's counted plays and last day. Following merges here saves the database a join."""
    counted = group.play_set.filter(Play.COUNTED).order_by()
    plays, days = Counter[int](), dict[int, dt.date]()
    sums = counted.values_list("sittings__player").annotate(Count("pk"), Max("day"))
    for row, count, day in sums:
        plays[key := counts_as.get(row, 0)] += count
        if day:
            days[key] = max(day, days.get(key, day))
    return plays, days


def members_page(visit: Visit) -> tuple[list[Membership], dict[str, Any]]:
    """A search goes by the account's name, or its player's."""
    members = visit.group.membership_set
    rows = list(members.values_list("pk", "account__username", "player__counts_as__name"))
    names = ((key, name) for key, *both in rows for name in both if name)
    shown, page = _page(visit, _found(visit, [row[0] for row in rows], names), visit.member.pk)
    found = members.select_related("account", "player__counts_as").in_bulk(shown)
    return [found[key] for key in shown if key in found], page


def _typed(visit: Visit) -> str:
    return visit.request.GET.get("q", "").strip()[:LONGEST_TEXT]


def _found(visit: Visit, keys: list[int], names: Iterable[tuple[int, str]]) -> list[int]:
    if not (typed := _typed(visit)):
        return keys
    fits = Query(typed).fits(names)
    return best_first({key: fits[key] for key in keys if key in fits})


def _page(visit: Visit, keys: list[int], own: int | None) -> tuple[list[int], dict[str, Any]]:
    """The keys to show, and what `_find_a_name.html` and `_pages.html` need."""
    page, typed = Paginator(keys, A_PAGE).get_page(visit.request.GET.get("page")), _typed(visit)
    shown = list(page)
    if own and page.number == 1 and not typed and own in keys[A_PAGE:]:
        shown.insert(0, own)
    more = len(keys) - len(shown)
    return shown, {"page": page, "q": typed, "more": more, "is_searched": bool(more or typed)}
