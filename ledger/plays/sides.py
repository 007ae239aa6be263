"""Put an entry's seats on their sides, and name the sides."""

from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing.names import fold, tidy
from ledger.events.sides import GameSides, agreed_sides, in_team_order
from ledger.models import Group, GroupGame, Label
from ledger.plays.entry import SeatEntry
from ledger.store.catalog_sides import catalog_sides
from ledger.store.labels import label_for


def sides_of_game(game: GroupGame) -> GameSides:
    return catalog_sides([game.game_id])[game.game_id]


def take_sides(
    game: GroupGame, sides: Sequence[str], seats: Sequence[SeatEntry]
) -> list[SeatEntry]:
    """A seat that says nothing of its team joins the side of its role, if that is among these."""
    if not (sides and any(seat.get("roles") and "team" not in seat for seat in seats)):
        return list(seats)
    known, teams = sides_of_game(game), {fold(name): n for n, name in enumerate(sides, 1) if name}
    found = (teams.get(fold(known.implied_by(seat.get("roles", [])) or "")) for seat in seats)
    return [
        {"team": team, **seat} if team else seat for seat, team in zip(seats, found, strict=True)
    ]


def usual_names(game: GroupGame, seats: Sequence[SeatEntry]) -> list[str]:
    """For teams that the table did not name: the game's sides, unless the roles say otherwise."""
    if not (in_teams := [(team, seat) for seat in seats if (team := seat.get("team"))]):
        return []
    known = sides_of_game(game)
    implied = [(team, known.implied_by(seat.get("roles", []))) for team, seat in in_teams]
    in_order = dict(enumerate(known.names, 1))
    if all(side in (None, in_order.get(team)) for team, side in implied):
        return list(known.names)
    return in_team_order(agreed_sides(implied))


def seated_alike(one: Sequence[SeatEntry], other: Sequence[SeatEntry]) -> bool:
    """Whether the same roles are in the same teams."""
    return [(s.get("team"), s.get("roles")) for s in one] == [
        (s.get("team"), s.get("roles")) for s in other
    ]


def check_sides(names: Sequence[str]) -> None:
    folded = list(map(fold, names))
    if twice := next((name for name in names if tidy(name) and folded.count(fold(name)) > 1), None):
        raise Refusal(_("Two sides are called %(name)s; give each its own name.") % {"name": twice})


def side_labels(group: Group, names: Sequence[str]) -> tuple[UUID | None, ...]:
    """A side shares its label with the role of that name, as which a seat may hold it too."""
    check_sides(names)
    labels = [label_for(group, Label.Kind.ROLE, name) if tidy(name) else None for name in names]
    while labels and not labels[-1]:
        labels.pop()
    return tuple(label.uuid if label else None for label in labels)
