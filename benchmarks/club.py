"""A seeded group with a history of any length."""

import datetime as dt
from collections.abc import Callable
from random import Random
from uuid import uuid4

from ledger.events.record import Snapshot
from ledger.events.schema import Details, Result, Seat, SeatResult
from ledger.models import Actor, Group, Label, Night
from ledger.people.players import create_player
from ledger.plays.games import game_named
from ledger.store.beginning import append_results

CHUNK = 500
PLAYS_A_NIGHT = 5
Edge = Callable[[int, int, int, int], float]
"""What a player, turn, role and earlier plays of the game add to a standard normal performance."""


class Club:
    """Its plays are results with scores and roles, at tables of two to five."""

    FIRST_DAY = dt.date(2015, 1, 1)

    def __init__(self, seed: int, players: int, games: int, edge: Edge = lambda *seat: 0) -> None:
        self.chance, self.edge, self.logged = Random(seed), edge, 0
        self.group = group = Group.objects.create(name=f"Club {seed}")
        self.players = [create_player(group, f"Player {n}") for n in range(players)]
        self.games = [game_named(group, f"Game {n}") for n in range(games)]
        self.roles = [
            group.label_set.create(kind=Label.Kind.ROLE, text=f"Role {n}", folded=f"role {n}")
            for n in range(5)
        ]
        self.actor = group.actor_set.create(kind=Actor.Kind.COMMAND)
        self.experience = [[0] * games for _ in range(players)]

    def play(self, times: int) -> None:
        for done in range(0, times, CHUNK):
            self._log(min(CHUNK, times - done))

    def _log(self, times: int) -> None:
        first, last = self.logged // PLAYS_A_NIGHT, (self.logged + times - 1) // PLAYS_A_NIGHT
        days = (self.FIRST_DAY + dt.timedelta(n) for n in range(first, last + 1))
        nights = Night.objects.bulk_create(Night(group=self.group, day=day) for day in days)
        tables = (self._table(nights[self.logged // PLAYS_A_NIGHT - first]) for _ in range(times))
        append_results(self.group, {uuid4(): table for table in tables}, self.actor)

    def _company(self) -> list[int]:
        everyone = range(len(self.players))
        return self.chance.sample(everyone, self.chance.randint(2, min(5, len(everyone))))

    def _table(self, night: Night) -> Snapshot:
        chance = self.chance
        self.logged += 1
        game = int(len(self.games) * chance.random() ** 2)  # a few are played the most
        table = self._company()
        roles = chance.sample(range(len(self.roles)), len(table))
        marks = [
            chance.gauss(self.edge(player, turn, roles[turn], self.experience[player][game]), 1)
            for turn, player in enumerate(table)
        ]
        seats, results = [], []
        for turn, player in enumerate(table):
            self.experience[player][game] += 1
            who, role = self.players[player].uuid, self.roles[roles[turn]].uuid
            place = 1 + sum(mark > marks[turn] for mark in marks)
            seats.append(Seat(number=turn, player=who, roles=(role,), starts=turn == 0))
            score = str(round(50 + 10 * marks[turn]))
            results.append(SeatResult(seat=turn, won=place == 1, place=place, score=score))
        played = self.games[game]
        details = Details(game=played.uuid, night=night.uuid, day=night.day, order=self.logged)
        result = Result(scoring="highest", ending="decided", seats=tuple(results))
        return Snapshot(details, tuple(seats), result=result)
