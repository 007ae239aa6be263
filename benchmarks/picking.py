"""What shall we play?, in a club and in a café, as the history grows tenfold."""

from collections.abc import Iterator
from functools import partial

from django.db import transaction
from django.test import Client

from benchmarks.club import Club
from benchmarks.databases import fresh_database
from benchmarks.harness import Ratio, side_by_side
from benchmarks.tables import Scribe
from games.models import Game
from ledger.models import Copy, GroupGame, Taste

PLAYS, RATED = 10_000, 20
LOADS = 4
"""In a turn. With one, the garbage collector's rounds can all fall to the same side."""
GROUPS = {"A club": (12, 60), "A café": (3_000, 1_500)}
"""Players and games."""


def furnished(seed: int, players: int, games: int, plays: int) -> Club:
    """Every game is on the shelf, and each player has rated some."""
    with transaction.atomic():
        club = Club(seed, players, 0)
        group, chance = club.group, club.chance
        boxes = Game.objects.bulk_create(  # one at a time, they would take a minute
            Game(name=f"Game {n}", listed=False, max_players=2 + n % 5) for n in range(games)
        )
        club.games = GroupGame.objects.bulk_create(GroupGame(group=group, game=b) for b in boxes)
        club.experience = [[0] * games for _ in range(players)]
        club.play(plays)
        club.experience.clear()  # or the garbage collector would walk it while pages are timed
        Copy.objects.bulk_create(Copy(group=group, game=game) for game in club.games)
        Taste.objects.bulk_create(
            Taste(group=group, player=player, game=game, rating=chance.randint(1, 10))
            for player in club.players
            for game in chance.sample(club.games, min(RATED, games))
        )
    return club


def measure(scale: float) -> Iterator[Ratio]:
    long = round(PLAYS * scale)
    for name, sizes in GROUPS.items():
        players, games = (max(12, round(size * scale)) for size in sizes)
        with fresh_database() as database:
            clubs = [
                furnished(n, players, games, each) for n, each in enumerate((long, long // 10))
            ]
            browsers = [_signed_in(club) for club in clubs]
            database.settle()
            for whom, count in (("four people", 4), ("the whole group", 0)):
                pages = map(partial, [_pick] * 2, browsers, clubs, [count] * 2)
                more, fewer = side_by_side(next(pages), next(pages), 5)
                said = f"{name}, for {whom}: {long:,} plays against {long // 10:,}"
                yield Ratio(said, 1000 * more / LOADS, 1000 * fewer / LOADS, 3, "ms")


def _signed_in(club: Club) -> Client:
    browser, account = Client(SERVER_NAME="localhost"), Scribe(club.group, club.group.name).account
    browser.force_login(account, "django.contrib.auth.backends.ModelBackend")
    return browser


def _pick(browser: Client, club: Club, count: int) -> None:
    chosen = {"player": [str(player.uuid) for player in club.players[:count]]}
    for _ in range(LOADS):
        assert browser.get(f"{club.group.get_absolute_url()}pick/", chosen).status_code == 200
