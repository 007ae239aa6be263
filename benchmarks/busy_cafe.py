"""A café after nearly two years: thousands of players, a few of them regulars, and every feature.

A smaller one has fewer players, games and nights. Its nights are as full, and span as long.
"""

import datetime as dt
from random import Random
from uuid import uuid4

from django.db import transaction
from django.db.models import F

from analytics.cups.next_round import Wish, deal_next
from analytics.cups.rounds import Course
from analytics.projection.refresh import rebuild
from analytics.reviews.projecting import keep_reviews
from benchmarks.club import CHUNK, Club
from benchmarks.tables import Scribe, whole_play
from games.engines.sheet.definition import Definition, Row
from games.models import Game
from ledger.campaigns.keeping import start_campaign
from ledger.models import Account, Copy, Group, GroupGame, GroupSheet, Label, Player, Role, Taste
from ledger.nights.voting import votes
from ledger.plays.nights import evening_now
from ledger.store.beginning import append_results
from ledger.store.directory import Directory
from ledger.transfer import export_jobs

PLAYERS, GAMES, PLAYS = 3_000, 1_500, 10_000
REGULARS, THEIR_SEATS = 20, 0.3
DAYS, PLAYS_A_NIGHT = 670, 15
LOGGED_MOVE_BY_MOVE = 0.005
"""So many of the plays are on a score sheet, and as many are refereed."""
REFEREED, OWNER = "cockroach-poker", "owner"
RATED, IN_THE_CUP = 5, 16


class Cafe(Club):
    def __init__(self, scale: float) -> None:
        players, games = (max(2 * REGULARS, round(size * scale)) for size in (PLAYERS, GAMES))
        super().__init__(0, 0, 0)
        group = self.group  # one at a time, its players and games would take minutes
        self.players = Player.objects.bulk_create(
            Player(group=group, name=f"Player {n}", colour=n % Player.COLOURS)
            for n in range(players)
        )
        group.player_set.update(counts_as=F("pk"))
        boxes = Game.objects.bulk_create(
            Game(name=f"Game {n}", listed=False, max_players=4 + n % 3) for n in range(games)
        )
        self.games = GroupGame.objects.bulk_create(GroupGame(group=group, game=b) for b in boxes)
        self.experience = [[0] * games for _ in range(players)]
        self.today = evening_now(group)

    def open_for(self, plays: int) -> None:
        count, places = -(-plays // PLAYS_A_NIGHT), list(map(self._place, ("Hall", "Garden")))
        nights = [
            self.group.night_set.create(
                day=self.today - dt.timedelta(1 + DAYS * left // count), place=places[left % 2]
            )
            for left in reversed(range(count))
        ]
        for done in range(0, plays, CHUNK):
            numbers = range(done, min(plays, done + CHUNK))
            tables = {uuid4(): self._table(nights[n // PLAYS_A_NIGHT]) for n in numbers}
            append_results(self.group, tables, self.actor)

    def _place(self, name: str) -> Label:
        return self.group.label_set.create(kind=Label.Kind.PLACE, text=name, folded=name.lower())

    def _company(self) -> list[int]:
        chance, size, table = self.chance, self.chance.randint(2, 5), list[int]()
        while len(table) < size:
            who = chance.randrange(REGULARS if chance.random() < THEIR_SEATS else len(self.players))
            table += [] if who in table else [who]
        return table


def build_cafe(scale: float) -> Group:
    """Its owner is its first player, and its statistics are up to date."""
    plays = max(3 * PLAYS_A_NIGHT, round(PLAYS * scale))
    pairs = max(1, round(plays * LOGGED_MOVE_BY_MOVE))
    with transaction.atomic():
        cafe = Cafe(scale)
        group, owner = cafe.group, Scribe(cafe.group, OWNER)
        owner.member.role, owner.member.player = Role.OWNER, cafe.players[0]
        owner.member.save()
        Account.objects.filter(pk=owner.account.pk).update(is_staff=True, is_superuser=True)
        cafe.open_for(plays - 2 * pairs)
        _log_moves(cafe, owner, pairs)
        _shelf_and_tastes(cafe)
        _contests(cafe, owner)
        _tonight(cafe, owner)
    export_jobs.ask_for(owner.member, "csv")
    group.export_set.update(status="failed", error="Nobody needs its file.")
    rebuild(group)
    keep_reviews(group)
    return group


def _log_moves(cafe: Cafe, owner: Scribe, pairs: int) -> None:
    chance, game = Random(0), cafe.games[0]
    sheet = GroupSheet(group=cafe.group, game=game)
    sheet.revise("Ours", Definition(rows=tuple(Row(name=f"Row {n}") for n in range(4))))
    nights = list(cafe.group.night_set.values_list("uuid", flat=True))
    for seed, night in enumerate(chance.choices(nights, k=pairs)):
        first = seed and chance.randrange(len(cafe.players) - 5)
        play = owner.log(4, first, game=game.uuid, sheet=sheet.uuid, night=night)
        cells = ({"seat": seat, "row": row} for seat in range(4) for row in range(4))
        written = [{"type": "write", "value": chance.randrange(30), **cell} for cell in cells]
        owner.move(play, [*written, {"type": "finish"}])
        owner.move(owner.begin(REFEREED, first, night=night), whole_play(REFEREED, seed))


def _shelf_and_tastes(cafe: Cafe) -> None:
    group, chance = cafe.group, cafe.chance
    Copy.objects.bulk_create(Copy(group=group, game=game) for game in cafe.games)
    Taste.objects.bulk_create(
        Taste(group=group, player=player, game=cafe.games[game], rating=chance.randint(1, 10))
        for number, player in enumerate(cafe.players)
        for game in [game for game, plays in enumerate(cafe.experience[number]) if plays][
            : None if number < REGULARS else RATED
        ]
    )


def _contests(cafe: Cafe, owner: Scribe) -> None:
    """Seasons and challenges, past and running, and a campaign for every fiftieth game."""
    group, today = cafe.group, cafe.today
    first, half = today - dt.timedelta(DAYS), today - dt.timedelta(DAYS // 2)
    group.season_set.create(name="First", since=first, until=half - dt.timedelta(1))
    group.season_set.create(name="Second", since=half, best_nights=10, turning_up_points=1)
    for player in (cafe.players[0], None):
        group.challenge_set.create(since=half, player=player, game_count=10, play_count=10)
    for game in cafe.games[1::50]:
        plays = list(group.play_set.filter(game=game).values_list("uuid", flat=True)[:12])
        start_campaign(
            group,
            {"game": game.uuid, "add_plays": plays, "counters": [{"name": "Gold"}]},
            owner.actor,
        )


def _tonight(cafe: Cafe, owner: Scribe) -> None:
    """A cup in its first round, a table in mid-play, and a vote for next week."""
    group = cafe.group
    night = group.night_set.create(day=cafe.today)
    cup = Course(group.cup_set.create(night=night), Directory(group))
    joining = list(group.player_set.order_by("pk")[:IN_THE_CUP])
    deal_next(cup, Wish(cafe.games[0], 4, joining=joining), owner.actor, Random(0))
    owner.move(owner.begin(REFEREED, IN_THE_CUP, night=night.uuid), whole_play(REFEREED, 0)[:9])
    planned = group.night_set.create(day=cafe.today + dt.timedelta(7), time=dt.time(19))
    for game, player in zip(cafe.games[:5], joining, strict=False):
        votes.suggest(planned, owner.member, game.uuid, player=player.uuid)
