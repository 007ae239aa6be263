"""How often each side of a game has won."""

from collections import defaultdict

from analytics.dashboards.counts.advantages import Advantage
from analytics.dashboards.counts.scenarios import labels_of
from analytics.sums.definitions.games import SIDES, SideSum
from analytics.sums.evidence import likely_rate
from analytics.sums.stored import Sums
from games.display.stock_text import in_own_words
from games.plumbing.names import fold
from ledger.models import Label


def by_side(sums: Sums) -> list[Advantage]:
    """The most played first. A side counts as one seat in a play, however many were on it."""
    labels = labels_of(sums, Label.Kind.ROLE) if sums[SIDES] else {}
    alike: dict[str, list[tuple[str, SideSum]]] = defaultdict(list)
    for row in sorted(sums[SIDES], key=lambda row: (row.name, row.label or 0)):
        name = labels[row.label].text if row.label in labels else row.name
        alike[fold(name)].append((name, row))
    found = (_advantage(rows[0][0], [row for _name, row in rows]) for rows in alike.values())
    return sorted(found, key=lambda each: (-each.seats, each.name))


def _advantage(name: str, rows: list[SideSum]) -> Advantage:
    plays, wins = sum(row.plays for row in rows), sum(row.wins for row in rows)
    return Advantage(
        name=in_own_words(name),
        plays=plays,
        seats=plays,
        wins=wins,
        expected_wins=round(sum(row.expected for row in rows), 4),
        likely_rate=likely_rate(wins, plays),
    )
