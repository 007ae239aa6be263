"""Plays with moves for the benchmarks, logged through the real services."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.engines.registry import ENGINES
from games.engines.replay import RawMove, simulate
from games.models import Game
from ledger.access.roles import actor_of
from ledger.models import Account, Group, Play, Role
from ledger.plays.corrections import Change, record
from ledger.plays.recording import log_play
from tests.catalog_slugs import game_slug


def seats_for(slug: str) -> int:
    """Five, or as near as the game allows."""
    return min(ENGINES[slug].seat_counts, key=lambda count: abs(count - 5))


def whole_play(slug: str, seed: int) -> list[RawMove]:
    return simulate(ENGINES[slug], range(seats_for(slug)), {}, Random(seed))


class Scribe:
    """A new member, who logs."""

    def __init__(self, group: Group, name: str = "scribe") -> None:
        self.group, self.account = group, Account.objects.create_user(name)
        self.member = group.membership_set.create(account=self.account, role=Role.MEMBER)
        self.actor = actor_of(self.member)

    def begin(self, slug: str, first_player: int = 0, **entry: Any) -> Play:
        name = Game.objects.get(slug=game_slug(slug)).name
        return self.log(seats_for(slug), first_player, game_name=name, log_moves=True, **entry)

    def log(self, players: int, first_player: int = 0, **entry: Any) -> Play:
        seats = [{"name": f"Player {first_player + seat}"} for seat in range(players)]
        whole: Any = {"seats": seats, **entry}
        return self.group.play_set.get(uuid=log_play(self.group, whole, self.actor).play)

    def move(self, play: Play, moves: Sequence[RawMove]) -> None:
        changes, everyone = [Change("move", m) for m in moves], frozenset(range(play.seat_count))
        play.version = record(play, changes, self.actor, play.version, viewer=everyone).version
