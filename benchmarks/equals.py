"""How many seeded groups of equals are told that someone is better, or has an advantage."""

import datetime as dt
from collections.abc import Callable, Iterator
from random import Random

from analytics.counts.game import game_figures
from analytics.counts.overview import overview
from analytics.counts.scope import Scope
from analytics.refresh import refresh
from benchmarks.harness import Ratio, fresh_database
from ledger.directory import Directory
from ledger.events.codec import canonical
from ledger.events.record import Snapshot
from ledger.events.schema import Details, Result, Seat, SeatResult
from ledger.models import Group, Label, Night, Play, Sitting
from ledger.people.players import create_player
from ledger.plays.games import game_named
from ledger.store.lock import changing
from ledger.store.rows import played_key

GROUPS = 200
PLAYS_A_NIGHT = 5
Edge = Callable[[int, int, int, int], float]
"""What a player, turn, role and earlier plays of the game add to a standard normal performance."""


class Club:
    """A seeded group whose plays are rows with snapshots, which is all that results need.

    Leaving out the events makes a long history in seconds; from the projector on, all is real.
    """

    def __init__(self, seed: int, players: int, games: int, edge: Edge = lambda *seat: 0) -> None:
        self.chance, self.edge, self.logged = Random(seed), edge, 0
        self.group = group = Group.objects.create(name=f"Club {seed}")
        self.players = [create_player(group, f"Player {n}") for n in range(players)]
        self.games = [game_named(group, f"Game {n}") for n in range(games)]
        self.roles = [
            group.label_set.create(kind=Label.Kind.ROLE, text=f"Role {n}", folded=f"role {n}")
            for n in range(5)
        ]
        self.experience = [[0] * games for _ in range(players)]

    def play(self, times: int) -> None:
        first = self.logged // PLAYS_A_NIGHT
        last = (self.logged + times - 1) // PLAYS_A_NIGHT
        days = (dt.date(2015, 1, 1) + dt.timedelta(n) for n in range(first, last + 1))
        with changing(self.group):
            nights = Night.objects.bulk_create(Night(group=self.group, day=day) for day in days)
            tables = [self._table(nights, first) for _ in range(times)]
            Play.objects.bulk_create(play for play, _ in tables)
            Sitting.objects.bulk_create(
                Sitting(play=play, player=self.players[n]) for play, table in tables for n in table
            )

    def _table(self, nights: list[Night], first: int) -> tuple[Play, list[int]]:
        chance, night = self.chance, nights[self.logged // PLAYS_A_NIGHT - first]
        self.logged += 1
        game = int(len(self.games) * chance.random() ** 2)  # a few are played the most
        table = chance.sample(
            range(len(self.players)), chance.randint(2, min(5, len(self.players)))
        )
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
        row = Play(
            group=self.group,
            version=1,
            snapshot_json=canonical(Snapshot(details, tuple(seats), result=result)),
            status=Play.Status.FINISHED,
            game=played,
            night=night,
            day=night.day,
            played=played_key(details),
            seat_count=len(table),
        )
        return row, table


def claims(group: Group) -> set[str]:
    """All that the group's pages would claim. A player's page repeats some of these."""
    refresh(group.pk)
    scope, directory = Scope(group), Directory(group)
    whole = overview(scope, directory)
    told = {f"{each.name} is better" for each in whole.players if each.better_than_chance}
    for each in whole.head_to_head or []:
        beaten = (rival for rival in each.rivals if rival.decided and rival.above > rival.below)
        told |= {f"{each.player.name} outplays {rival.name}" for rival in beaten}
    if whole.forecast and whole.forecast.verdict == "better":
        told.add("Forecasts work")
    for game in directory.games.values():
        figures = game_figures(scope, game, directory)
        told |= {f"{p.name} is better at {game}" for p in figures.players if p.better_than_chance}
        kinds = [*figures.seats, *figures.roles, figures.experience.most_experienced]
        told |= {f"{kind.name} helps at {game}" for kind in kinds if kind and kind.clear}
    return told


def misled(seed: int, lengths: tuple[int, ...]) -> bool:
    chance = Random(-seed)
    club = Club(seed, players=chance.randint(3, 9), games=chance.randint(1, 6))
    club.play(chance.choice(lengths))
    return bool(claims(club.group))


def measure(scale: float) -> Iterator[Ratio]:
    groups = max(1, round(GROUPS * scale))
    with fresh_database():
        told = sum(misled(seed, (20, 60, 150, 400)) for seed in range(groups))
    yield Ratio("Groups of equals that hear any claim", told, groups, 0.05, "groups")
