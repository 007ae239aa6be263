"""A cup of two rounds and a final, with some visitors."""

import datetime as dt
from collections.abc import Sequence
from random import Random

from analytics.cups.next_round import Wish, deal_next
from analytics.cups.questions import TieBreak
from analytics.cups.rounds import Course, Stage
from config.demo.year import SKILLS
from ledger.models import Actor, Cup, Group, Play, Player
from ledger.people.players import add_players
from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.games import game_named
from ledger.plays.nights import plan_night
from ledger.plays.recording import revise_play
from ledger.store.directory import Directory
from ledger.store.lock import locked

VISITORS = ("Stoat", "Toad", "Wren")
STAGES = (Stage.STANDINGS, Stage.STANDINGS, Stage.FINAL)


def hold_a_cup(group: Group, regulars: Sequence[Player], actor: Actor, chance: Random) -> None:
    night = plan_night(group, group.now().date() - dt.timedelta(days=12), "The village hall")
    cup = group.cup_set.create(night=night, points=Cup.Points.SHARE)
    game = game_named(group, "Carcassonne")
    entrants = [*regulars, *add_players(group, VISITORS)]
    for number, stage in enumerate(STAGES):
        joining = () if number else entrants
        wish = Wish(game, size=3, stage=stage, joining=joining, answers=TieBreak(by_lot=True))
        with locked(group):
            plays = deal_next(Course(cup, Directory(group)), wish, actor, chance)
        for play in plays:
            _finish(play, dt.time(19 + number), actor, chance)


def _finish(play: Play, time: dt.time, actor: Actor, chance: Random) -> None:
    """No two scores are equal, so the final has a champion."""
    directory, seats = Directory(play.group), play.snapshot.seats
    form = {seat: chance.gauss(SKILLS.get(directory.occupant(seat).name, 0), 1) for seat in seats}
    scores = sorted(chance.sample(range(55, 110), len(seats)))
    score_of = dict(zip(sorted(seats, key=form.__getitem__), scores, strict=True))
    entries = [SeatEntry(number=seat.number, score=str(score_of[seat])) for seat in seats]
    revise_play(play, PlayEntry(seats=entries, time=time, minutes=45, finished=True), actor)
