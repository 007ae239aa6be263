"""Look up what the UUIDs in a group's events stand for today."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.display.stock_text import in_own_words, in_sheet_words
from games.display.wording import Wording
from games.engines.registry import ENGINES
from ledger.events.record import Snapshot
from ledger.events.schema import Details, Seat
from ledger.events.sides import GameSides, agreed_sides, share_their_fates
from ledger.models import Campaign, Group, GroupGame, Label, Player
from ledger.store.catalog_sides import catalog_sides
from ledger.store.history import History
from ledger.store.lookups import GameRows, Lookup, Name, PlayerRows, Rows
from ledger.store.sheet_labels import games_by_stock_label, stock_labels


@dataclass(frozen=True)
class Occupant:
    """Whoever has a seat, as they should be shown."""

    name: str
    player: Player | None = None

    @property
    def colour(self) -> int | str:
        return self.player.colour if self.player else "none"


class Directory:
    """Make one for a request and pass it on: it reads a row once, when it is first needed.

    Before a list, `expect` what it names. Going through a whole mapping reads the whole table.
    """

    def __init__(self, group: Group) -> None:
        self.group = group
        self._notes: dict[UUID, str] = {}

    @cached_property
    def _players(self) -> PlayerRows:
        return PlayerRows(self.group.player_set.all())

    @cached_property
    def _games(self) -> GameRows:
        return GameRows(self.group.groupgame_set.all())

    @cached_property
    def _labels(self) -> Rows[Label]:
        return Rows(self.group.label_set.all())

    def expect(
        self, players: Iterable[Name] = (), games: Iterable[Name] = (), labels: Iterable[Name] = ()
    ) -> None:
        """By ids or keys. They come in one query for each table, once any of them is wanted."""
        self._players.expect(players)
        self._games.expect(games)
        self._labels.expect(labels)

    def player_row(self, name: Name) -> Player:
        """The row itself, though it was merged or erased."""
        return self._players[name]

    def players_at(self, keys: Sequence[int]) -> list[Player]:
        self.expect(players=keys)
        return [self.players_by_key[key] for key in keys]

    def games_at(self, keys: Sequence[int]) -> list[GroupGame]:
        self.expect(games=keys)
        return [self.games_by_key[key] for key in keys]

    def load_table(self, now: Snapshot) -> None:
        """Expect all that a play names."""
        details = now.details
        seated = (id for seat in now.seats for id in (seat.bot, *seat.roles))
        self.expect(
            players=[*(seat.player for seat in now.seats), *(details.run_by or ())],
            games=[details.game, *details.expansions],
            labels=[*details.variants, *details.tags, *(details.sides or ()), *seated],
        )

    @cached_property
    def players_by_key(self) -> Mapping[int, Player]:
        rows = self._players
        return Lookup(rows.__getitem__, lambda: [player.pk for player in rows.all()])

    @cached_property
    def players(self) -> Mapping[UUID, Player | None]:
        """Who each player counts as, after merges. An erased one is nobody."""
        rows = self._players
        return Lookup(rows.counted, lambda: [player.uuid for player in rows.all()])

    @cached_property
    def games(self) -> Mapping[UUID, GroupGame]:
        """A merged game's id gives the survivor, and is not among the keys."""
        rows = self._games
        return Lookup(rows.counted, lambda: [own.uuid for own in rows.unmerged()])

    @cached_property
    def games_by_key(self) -> Mapping[int, GroupGame]:
        """As `games`, by the key of the group's row."""
        rows = self._games
        return Lookup(rows.counted, lambda: [own.pk for own in rows.unmerged()])

    @cached_property
    def campaigns(self) -> dict[UUID, Campaign]:
        """With those that were removed."""
        return {campaign.uuid: campaign for campaign in self.group.campaign_set.all()}

    @cached_property
    def counter_names(self) -> dict[UUID, str]:
        return dict(self.group.campaigncounter_set.values_list("uuid", "name"))

    def labels(self, ids: Iterable[UUID]) -> list[str]:
        return [self._labels[id].text for id in ids]

    def row_name(self, id: str) -> str:
        """Of a score sheet's row, by the id that stands for it in events and in facts."""
        return self._labels[UUID(id)].text if id else ""

    def category_name(self, id: str, game: GroupGame | None = None) -> str:
        """A row's name in statistics, translated if the game (or any) has it from the library."""
        name = self.row_name(id)
        if (translated := in_sheet_words(name)) != name:
            games = self._games_by_stock_label.get(id, ())
            if any(game is None or self.game(each) == game for each in games):
                return translated
        return in_own_words(name)

    @cached_property
    def _games_by_stock_label(self) -> dict[str, set[UUID]]:
        return games_by_stock_label(self.group)

    def load_notes(self, plays: Iterable[UUID]) -> None:
        """Fetch the notes of many plays with one query."""
        notes = self.group.note_set.filter(play_uuid__in=list(plays))
        self._notes.update(notes.values_list("uuid", "text"))

    def note(self, id: UUID | None) -> str:
        if id and id not in self._notes:
            self._notes[id] = self.group.note_set.values_list("text", flat=True).get(uuid=id)
        return self._notes[id] if id else ""

    def game(self, id: UUID) -> GroupGame:
        return self.games[id]

    def occupant(self, seat: Seat) -> Occupant:
        if seat.bot:
            return Occupant(self._labels[seat.bot].text)
        if seat.player and (player := self.players[seat.player]):
            return Occupant(player.name, player)
        return Occupant(_("Guest %(number)d") % {"number": seat.number + 1})

    def runners(self, details: Details) -> list[Player]:
        """Those who ran the game, without anyone who has been erased."""
        return list(dict.fromkeys(filter(None, (self.players[id] for id in details.run_by or ()))))

    def side_names(self, details: Details) -> list[str]:
        """As the table gave them, from team 1 on. A team without a name has an empty one."""
        return [self._labels[id].text if id else "" for id in details.sides or ()]

    def team_sides(self, now: Snapshot) -> dict[int, str]:
        """The name of each team that has one. If the table named none, its engine or roles may."""
        if now.details.sides:
            return {n: name for n, name in enumerate(self.side_names(now.details), 1) if name}
        engine = ENGINES.get(now.referee.engine) if now.referee else None
        if engine and engine.has_sides:
            return dict(enumerate(self._sides_of_game(now).names, 1))
        teams = ((now.result_of(seat).team, seat) for seat in now.seats)
        return agreed_sides((team, self._side_by_role(now, seat)) for team, seat in teams if team)

    def seat_sides(self, now: Snapshot) -> dict[int, str]:
        """Each seat's side, if any: its team's or, in a play without teams, its role's."""
        teams = {seat.number: now.result_of(seat).team for seat in now.seats}
        if any(teams.values()):
            named = self.team_sides(now)
            return {seat: named[team] for seat, team in teams.items() if team in named}
        sides = {seat.number: self._side_by_role(now, seat) for seat in now.seats}
        winners = now.winners
        if not share_their_fates((side, seat in winners) for seat, side in sides.items()):
            return {}
        return {seat: side for seat, side in sides.items() if side}

    def _side_by_role(self, now: Snapshot, seat: Seat) -> str | None:
        if not seat.roles:
            return None
        return self._sides_of_game(now).implied_by(self.labels(seat.roles))

    def _sides_of_game(self, now: Snapshot) -> GameSides:
        return self._catalog_sides[self.game(now.details.game).game_id]

    @cached_property
    def _catalog_sides(self) -> dict[int, GameSides]:
        return catalog_sides(self.group.groupgame_set.values_list("game", flat=True))

    def occupants(self, seats: Iterable[Seat]) -> dict[int, Occupant]:
        seats = list(seats)
        self.expect(players=(seat.player for seat in seats))
        return {seat.number: self.occupant(seat) for seat in seats}

    def wording(self, history: History) -> Wording:
        assert history.engine
        self.load_table(history.record.snapshot)
        seated = self.occupants(history.record.snapshot.seats)
        names = {seat: who.name for seat, who in seated.items()}
        stock = stock_labels(history.record.snapshot.referee)

        def row_words(id: str) -> str:
            return (in_sheet_words if id in stock else in_own_words)(self.row_name(id))

        return Wording(history.engine, names, row_words)
