"""Which side each seat of a play is on, by what the table said or else by the seats' roles."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from games.plumbing.names import fold


@dataclass(frozen=True)
class GameSides:
    """What the catalog says of a game's sides."""

    names: Sequence[str] = ()
    """The first team's first."""
    of_roles: Mapping[str, str] = field(default_factory=dict)
    """The side that a role is always on, by the role's folded name."""

    def implied_by(self, roles: Iterable[str]) -> str | None:
        """The one side that these roles point to.

        A role that is a side's own name outranks the others: an Imp who is also "Good" has turned.
        """
        folded = set(map(fold, roles))
        sides = {side for side in self.names if fold(side) in folded}
        sides = sides or {self.of_roles[role] for role in folded & self.of_roles.keys()}
        return sides.pop() if len(sides) == 1 else None


def agreed_sides(implied: Iterable[tuple[int, str | None]]) -> dict[int, str]:
    """Takes each seat's team and the side of its roles. Gives the side of each team that has one.

    It gives nothing if a team is on two sides, or a side in two teams.
    """
    pairs = {(team, side) for team, side in implied if side}
    named = dict(pairs)
    return named if len(pairs) == len(named) == len(set(map(fold, named.values()))) else {}


def in_team_order(named: Mapping[int, str]) -> list[str]:
    """From team 1 to the last that has a name, with an empty one for each team between."""
    return [named.get(team, "") for team in range(1, max(named, default=0) + 1)]


def share_their_fates(seats: Iterable[tuple[str | None, bool]]) -> bool:
    """Takes each seat's side and whether it won. Where they do not, it was not played in sides."""
    fates = defaultdict(set)
    for side, won in seats:
        fates[side].add(won)
    return all(len(fate) == 1 for side, fate in fates.items() if side)
