"""Whom a game is being chosen for."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count

from games.search.matching import spell
from ledger.events.schema import MAX_SEATS
from ledger.models import Group, Membership, Night, Play, Player, Sitting
from ledger.nights.planning.habits import LATELY
from ledger.nights.planning.roll import Roll, roll_of
from ledger.people.players import people
from ledger.plays.attendance import Answer
from ledger.plays.choices import Among, Choices
from ledger.store.directory import Directory
from ledger.store.lookups import SMALL
from ledger.web.visit import Visit

REGULARS = 12


@dataclass(frozen=True)
class Company:
    """Each list is in order of name. A guest knows only the roll."""

    on_the_roll: list[Player]
    chosen: list[Player]
    regulars: list[Player]

    @property
    def present(self) -> list[Player]:
        return self.chosen or self.on_the_roll

    @property
    def is_a_crowd(self) -> bool:
        """Too many for one table, which is quicker to tick than the rest are to untick."""
        return len(self.on_the_roll) > REGULARS

    @property
    def ticked(self) -> list[Player]:
        return self.chosen if self.is_a_crowd else self.present

    @property
    def heard(self) -> list[Player]:
        """Those whose tastes and campaigns count."""
        return self.present or self.regulars


def company_of(member: Membership, night: Night | None, chosen: Collection[Player]) -> Company:
    roll = roll_of(night) if night else Roll({})
    on_the_roll = roll.present
    if member.guest:
        return Company(on_the_roll, [], [])
    regulars = [] if on_the_roll else _regulars(member.group)
    regulars = [player for player in regulars if roll.answers.get(player) != Answer.NO]
    return Company(on_the_roll, _by_name(set(chosen)), regulars)


def ticked_in_the_picker(visit: Visit) -> list[Player]:
    """For the play form. An id that names nobody here seats nobody, and nor do a guest's."""
    ticked = visit.request.GET.getlist("player")
    if visit.member.guest or not 0 < len(ticked) <= MAX_SEATS:
        return []
    ids = []
    for text in ticked:
        with suppress(ValueError):
            ids.append(UUID(text))
    visit.directory.expect(players=ids)
    return _by_name(set(filter(None, map(visit.directory.players.get, ids))))


def named_like(group: Group, typed: str) -> list[Player]:
    """A few, the best fit first."""
    directory = Directory(group)
    named = Choices(directory).find(Among.ACTIVE_PLAYERS, typed, REGULARS).options if typed else ()
    return list(filter(None, (directory.players[UUID(id)] for id in named)))


def to_choose_from(company: Company, found: list[Player]) -> list[Player]:
    """Those who are found, those who are present or else the regulars, and those who are chosen."""
    usual = _by_name((company.on_the_roll or company.regulars)[:SMALL])
    return list(dict.fromkeys([*found, *usual, *company.chosen]))


def _regulars(group: Group) -> list[Player]:
    """Those who sat in most of the last plays. In a small group, that is everyone."""
    latest = group.play_set.exclude(status=Play.Status.VOIDED).order_by("-played")[:LATELY]
    sat = Sitting.objects.filter(play__in=latest.values("pk"), player__counts_as__retired=False)
    counts = sat.values_list("player__counts_as").annotate(n=Count("pk"))
    keys = [key for key, _n in counts.order_by("-n", "player__counts_as_id")[:REGULARS]]
    active = people(group).filter(retired=False)
    newest = active.exclude(pk__in=keys).order_by("-pk").values("pk")[: REGULARS - len(keys)]
    return _by_name(list(active.filter(pk__in=keys) | active.filter(pk__in=newest)))


def _by_name(players: Collection[Player]) -> list[Player]:
    return sorted(players, key=lambda player: (spell(player.name), player.pk))
