"""What the players think of their games, and a weekly night with a vote."""

import datetime as dt
from collections.abc import Sequence
from decimal import Decimal
from random import Random

from config.demo.year import PLACES
from ledger.models import Attendance, Group, Player, Repeat, Taste
from ledger.nights.repeating.repeats import repeat_night
from ledger.plays import attendance
from ledger.plays.nights import plan_night
from ledger.tastes.saying import Said, say

COMING = 4
VOTES = (3, 2, 1)


def give_tastes(group: Group, players: Sequence[Player], chance: Random) -> None:
    games = list(group.groupgame_set.all())
    for player in players:
        rated = chance.sample(games, min(len(games), 8))
        for game in rated:
            say(player, game, Said(rating=Decimal(chance.randint(5, 9))))
        say(player, rated[0], Said(rating=Decimal(10), mark=Taste.Mark.WANT))
        say(player, rated[-1], Said(rating=Decimal(3), mark=Taste.Mark.NOT_AGAIN))


def plan_the_next_night(group: Group, players: Sequence[Player], chance: Random) -> None:
    night = plan_night(
        group, group.now().date() + dt.timedelta(days=4), PLACES[0], time=dt.time(19)
    )
    repeat_night(night, Repeat.Every.WEEK)
    coming = players[:COMING]
    for player in coming:
        attendance.answer(night, player, Attendance.Answer.YES)
    fitting = group.groupgame_set.filter(
        game__min_players__lte=COMING, game__max_players__gte=COMING
    )
    for game, votes in zip(fitting.exclude(tastes__mark=Taste.Mark.NOT_AGAIN), VOTES, strict=False):
        voters = chance.sample(coming, votes)
        suggestion = night.suggestions.create(group=group, game=game, by=voters[0])
        for voter in voters:
            suggestion.votes.create(group=group, player=voter)
