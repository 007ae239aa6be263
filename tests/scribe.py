"""Short ways for a test to log plays and read figures, all through the real services."""

import datetime as dt

from analytics.dashboards.counts.game import game_figures
from analytics.dashboards.counts.overview import overview
from analytics.dashboards.counts.player import player_figures
from analytics.projection.refresh import refresh
from analytics.sums.scope import Scope
from games.models import Game
from ledger.access.roles import actor_of, membership_of
from ledger.campaigns.keeping import start_campaign
from ledger.plays.corrections import Change, record
from ledger.plays.recording import log_play, revise_play
from ledger.plays.summary import summarize
from ledger.plays.visible import VisiblePlay
from ledger.store.directory import Directory
from ledger.store.history import history_of
from tests.catalog_slugs import game_slug

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo")


def seats(**said):
    """`Ann=12` is a score, `Ann=True` a win, `Ann=None` nothing, and a dict is the seat itself."""

    def seat(value):
        if isinstance(value, dict):
            return value
        if isinstance(value, bool):
            return {"won": value}
        return {} if value is None else {"score": str(value)}

    return [{"name": name, **seat(value)} for name, value in said.items()]


class Scribe:
    def __init__(self, group, account):
        self.group, self.actor = group, actor_of(membership_of(account, group.uuid))
        self.url, self.api = group.get_absolute_url(), f"/api/v1/groups/{group.uuid}/"

    def log(self, game="Catan", seats=(), **entry):
        if isinstance(entry.get("day"), str):
            entry["day"] = dt.date.fromisoformat(entry["day"])
        receipt = log_play(self.group, {"game_name": game, "seats": seats, **entry}, self.actor)
        return self.group.play_set.get(uuid=receipt.play)

    def begin(self, slug, players=3, moves=(), **options):
        game = Game.objects.get(slug=game_slug(slug)).name
        named = [{"name": n} for n in NAMES[:players]]
        play = self.log(game, named, log_moves=True, options=options)
        if moves:
            self.move(play, *moves)
        return play

    def record(self, play, *changes, anyway=False):
        """As a phone that holds every seat."""
        play.refresh_from_db()
        receipt = record(
            play, changes, self.actor, play.version, anyway, frozenset(range(play.seat_count))
        )
        play.refresh_from_db()
        return receipt

    def move(self, play, *moves, anyway=False):
        return self.record(play, *(Change("move", move) for move in moves), anyway=anyway)

    def revise(self, play, **changes):
        revise_play(play, changes, self.actor)

    def campaign_of(self, plays, name=""):
        entry = {"name": name, "add_plays": [play.uuid for play in plays]}
        return start_campaign(self.group, entry, self.actor)

    def visible(self, play):
        play.refresh_from_db()
        return VisiblePlay(history_of(play), Directory(self.group))

    def summary(self, play):
        play.refresh_from_db()
        return summarize(play, Directory(self.group))

    def winners(self, play):
        return [seat.occupant.name for seat in self.summary(play).winners]

    def player(self, name):
        return self.group.player_set.get(name=name)

    def overview(self):
        refresh(self.group.pk)
        return overview(Scope(self.group), Directory(self.group))

    def figures_of(self, name):
        refresh(self.group.pk)
        return player_figures(Scope(self.group), self.player(name), Directory(self.group))

    def game_figures(self, name="Catan"):
        refresh(self.group.pk)
        game = self.group.groupgame_set.get(game__name=name)
        return game_figures(Scope(self.group), game, Directory(self.group))
