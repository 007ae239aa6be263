"""A small group with something to show on every page, and a table of each engine in mid-play."""

import datetime as dt
from random import Random

from analytics.cups.next_round import Wish, deal_next
from analytics.cups.rounds import Course
from games.curation.duplicates import find_duplicates
from games.curation.suggestions import suggest
from games.engines.registry import ENGINES
from games.engines.replay import simulate
from games.engines.sheet.definition import Definition, Row
from games.models import Game
from ledger.campaigns.counters import set_changes
from ledger.campaigns.keeping import start_campaign
from ledger.curation.merging import merge_games
from ledger.models import Account, GroupSheet
from ledger.nights.hosting.rounds import deal_round
from ledger.nights.repeating.repeats import repeat_night
from ledger.nights.voting import votes
from ledger.people.groups import create_group
from ledger.people.players import change_player, claim, people
from ledger.photos.storing import add_photo
from ledger.pictures.keeping import set_picture
from ledger.plays.claims import claim_seat
from ledger.store.directory import Directory
from ledger.transfer import export_jobs as exports
from tests.games.engines.playing import play_file
from tests.ledger.pictures import picture
from tests.ledger.transfer.importing.exports import bring_in, export
from tests.scribe import Scribe, seats

DEVICE = "the-owners-phone"
LONG_NAME = "Maximiliana Featherstonehaugh"


class Furniture:
    def __init__(self):
        self.owner = Account.objects.create_superuser("olive", "olive@example.org", "a password")
        self.group = group = create_group("Tuesday Club", "UTC", self.owner)
        self.scribe = scribe = Scribe(group, self.owner)
        create_group("Imported Club", "UTC", None)
        for number in range(6):
            scores = seats(Ann=10 - number, Bo=5 + number, Cy=4, **{LONG_NAME: number})
            self.result = scribe.log("Catan", scores, minutes=60, notes="Close", tags=["league"])
        self.play = play = scribe.begin(
            "cockroach-poker", 3, play_file("cockroach-poker", "typical").moves
        )
        self.refereed = [self._half_played(engine) for engine in ENGINES.values()]
        game, ann, member = self.result.game, scribe.player("Ann"), self.owner.memberships.get()
        sheet = GroupSheet(group=group, game=game)
        sheet.revise("Ours", Definition(rows=(Row(name="Cities", times=2), Row(name="Roads"))))
        self.on_sheet = scribe.log("Catan", seats(Ann=None, Bo=None), sheet=sheet.uuid)
        scribe.move(self.on_sheet, {"type": "write", "seat": 0, "row": 0, "value": 3})
        self.planned = group.night_set.create(day=play.day + dt.timedelta(7), time=dt.time(19))
        deal_round(play.night, 1, game, list(people(group)), 3, scribe.actor)
        cup = Course(group.cup_set.create(night=play.night), Directory(group))
        deal_next(cup, Wish(game, 2, joining=list(people(group))[-5:]), scribe.actor)
        claim(member, ann)
        repeat_night(self.planned, "week")
        for night in (play.night, self.planned):
            votes.suggest(night, self.owner.memberships.get(), game_name="Birds")
        add_photo(play, picture(), scribe.actor)
        for row in (play.game, ann):
            set_picture(row, picture(), scribe.actor)
        change_player(scribe.player("Bo"), emoji="🦊")
        saga = {"add_plays": [self.result.uuid], "counters": [{"name": "Gold"}]}
        campaign = start_campaign(group, saga, scribe.actor)
        set_changes(self.result, {campaign.counters.get().uuid: "5"}, scribe.actor)
        self.rows = {
            "campaigns": campaign,
            "plays": play,
            "reviews": play,
            "nights": play.night,
            "games": play.game,
            "players": ann,
            "sheets": sheet,
            "copies": group.copy_set.create(game=game, owner=ann),
            "seasons": group.season_set.create(name="Winter", since=play.day),
            "challenges": group.challenge_set.create(since=play.day, game_count=2, play_count=7),
            "imports": bring_in(group, export()),
            "exports": exports.ask_for(member, "csv"),
        }
        group.taste_set.create(player=ann, game=play.game, rating="7.5", mark="want")
        exports.write(self.rows["exports"].pk)
        self._work_for_curators(game.game)

    def _half_played(self, engine):
        players = engine.seat_counts[-1]
        moves = simulate(engine, range(players), {}, Random(players))
        play = self.scribe.begin(engine.slug, players)
        if engine.has_secrets:
            claim_seat(play, 0, f"cookie:{DEVICE}")
        self.scribe.move(play, *moves[: min(len(moves) // 2, 40)])
        return play

    def _work_for_curators(self, catan):
        self.scribe.log("Our own game", seats(Ann=True, Bo=None))
        suggest(catan, self.owner.pk, "The box says so", year=1996)
        Game.objects.create(name="Sabotuer")
        merge_games(Game.objects.create(name="Settlers"), catan, self.owner.pk)
        find_duplicates()
