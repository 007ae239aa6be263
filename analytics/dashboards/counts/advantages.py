"""Whether it helps to sit first, to have a certain role, or to know the game."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from analytics.dashboards.counts.scenarios import labels_of
from analytics.sums.definitions.games import EXPERIENCE, ROLES, TURNS, ExperienceSum, TurnSum
from analytics.sums.evidence import Evidence, likely_rate
from analytics.sums.stored import Sums
from games.display.stock_text import in_own_words
from ledger.models import Label


class Advantage(Struct, frozen=True, kw_only=True):
    """Competitive wins from some kind of seat, beside chance."""

    name: str
    seats: int
    wins: int
    expected_wins: float
    likely_rate: tuple[float, float]
    """The 95% interval of its win rate, taken alone."""
    clear: bool = False
    """It wins more than luck can explain, even among all that is tested in the group."""
    role: UUID | None = None
    """For a role, its id, which the list of plays takes as `role`."""
    plays: int | None = None
    """For a role, the plays that it was in. Several seats may have it in one."""


class Experience(Struct, frozen=True):
    most_experienced: Advantage | None
    """Whoever at the table had more earlier plays of the game than anyone else."""
    by_earlier_plays: list[Advantage]


def by_turn(sums: Sums, evidence: Evidence) -> list[Advantage]:
    return [
        _advantage(_("Seat %(turn)d") % {"turn": row.turn}, [row], evidence.seat_helps(row))
        for row in sorted(sums[TURNS], key=lambda row: row.turn)
    ]


def by_role(sums: Sums, evidence: Evidence) -> list[Advantage]:
    """The most played first."""
    labels = labels_of(sums, Label.Kind.ROLE) if sums[ROLES] else {}
    found = (
        Advantage(
            name=in_own_words(label.text),
            role=label.uuid,
            plays=round(row.plays),
            seats=row.seats,
            wins=row.wins,
            expected_wins=round(row.expected, 4),
            likely_rate=likely_rate(row.plays * row.wins / row.seats, row.plays),
            clear=evidence.role_helps(row),
        )
        for row in sums[ROLES]
        if (label := labels.get(row.role))
    )
    return sorted(found, key=lambda each: (-each.seats, each.name))


def by_experience(sums: Sums, evidence: Evidence) -> Experience:
    bands = {
        _("First play"): range(1),
        _("2nd or 3rd play"): range(1, 3),
        _("4th to 10th play"): range(3, 10),
        _("Later plays"): range(10, 11),
    }
    rows, most = sums[EXPERIENCE], None
    if veterans := [row for row in rows if row.most_experienced]:
        most = _advantage(_("The most experienced"), veterans)
        is_clear = evidence.experience_helps(most.wins, most.seats, most.expected_wins)
        most = replace(most, clear=is_clear)
    banded = {name: [row for row in rows if row.experience in band] for name, band in bands.items()}
    return Experience(most, [_advantage(name, alike) for name, alike in banded.items() if alike])


def _advantage(
    name: str, rows: Sequence[TurnSum | ExperienceSum], clear: bool = False
) -> Advantage:
    seats, wins = sum(row.seats for row in rows), sum(row.wins for row in rows)
    return Advantage(
        name=name,
        seats=seats,
        wins=wins,
        expected_wins=round(sum(row.expected for row in rows), 4),
        likely_rate=likely_rate(wins, seats),
        clear=clear,
    )
