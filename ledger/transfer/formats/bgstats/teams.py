"""The teams of a BG Stats play.

In a play with teams, the app keeps a team's name in each member's `role`, and the member's own
role in `teamRole`.
"""

from ledger.events.sides import agreed_sides, in_team_order
from ledger.transfer.formats.bgstats.records import parts_of
from ledger.transfer.formats.loose_json import Fields


class Teams:
    def __init__(self, play: Fields, rows: list[Fields], ours: Fields) -> None:
        """`ours` is what our own export adds to a play. It says what it has put in `role`."""
        uses_teams = play.flag("usesTeams")  # without it, `team` is left over from other plays
        self._codes = sorted({row.text("team") for row in rows} - {""}) if uses_teams else []
        are_named = ours.flag("namesTeams") if ours.data else len(self._codes) > 1
        self._names = self._agreed_names(rows) if are_named else {}
        if not ours.data and any(map(str.isdecimal, self._names.values())):
            self._names = {}  # the field was used for something else, such as a count
        self._names_are_roles = ours.flag("namesAreRoles") or not ours.data

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(in_team_order(self._names))

    def of(self, row: Fields) -> int | None:
        return self._codes.index(code) + 1 if (code := row.text("team")) in self._codes else None

    def roles_of(self, row: Fields) -> tuple[str, ...]:
        is_only_a_name = self.of(row) in self._names and not self._names_are_roles
        return (() if is_only_a_name else parts_of(row, "role")) + parts_of(row, "teamRole")

    def _agreed_names(self, rows: list[Fields]) -> dict[int, str]:
        """None, unless every team's members all say one thing, or all say nothing."""
        said = {(team, parts_of(row, "role")) for row in rows if (team := self.of(row))}
        if len(said) > len(self._codes) or any(len(parts) > 1 for _team, parts in said):
            return {}
        return agreed_sides((team, parts[0]) for team, parts in said if parts)
