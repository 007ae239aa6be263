"""What Home tells above the history: tonight, the last night, and what is new."""

import datetime as dt
from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from analytics.feats.feed import News, feed
from analytics.models import PlayFact
from analytics.recaps.figures import NightRecap, of_a_night
from analytics.recaps.occasion import Occasion
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from ledger.models import Copy, GroupGame, Night, Play
from ledger.plays.summary import PlaySummary, summarize_all, with_nights
from ledger.store.directory import Directory

MOST_GOING = 4
MOST_FEATS = 3
MOST_ARRIVALS = 5
NEW_FOR = dt.timedelta(days=60)


@dataclass(frozen=True)
class Tonight:
    night: Night
    going: list[PlaySummary]
    more_going: int
    finished: list[PlaySummary]


@dataclass(frozen=True)
class LastNight:
    night: Night
    recap: NightRecap


def under_way(directory: Directory, evening: dt.date) -> list[Tonight]:
    """This evening's nights that have a play. A group can meet in several places at once."""
    rows = directory.group.play_set.filter(night__day=evening).exclude(status=Play.Status.VOIDED)
    plays = summarize_all(with_nights(rows), directory)
    found = []
    for night in dict.fromkeys(play.night for play in plays if play.night):
        there = [play for play in plays if play.night == night]
        going = [play for play in there if play.status == Play.Status.GOING]
        finished = [play for play in there if play.status == Play.Status.FINISHED]
        found.append(Tonight(night, going[:MOST_GOING], len(going[MOST_GOING:]), finished))
    return found


def last_night(directory: Directory, evening: dt.date) -> LastNight | None:
    """The last before this evening that has a counted play."""
    group = directory.group
    counted = Exists(PlayFact.objects.filter(play__night=OuterRef("pk"), counted=True))
    nights = group.night_set.select_related("place", "cup")
    if night := nights.filter(counted, day__lt=evening).first():
        occasion = Occasion(Scope(group), directory, None, {"night": night})
        return LastNight(night, of_a_night(night, occasion))
    return None


def latest_feats(directory: Directory) -> list[News]:
    return feed(Scope(directory.group), directory, most=MOST_FEATS)


def new_on_the_shelf(directory: Directory, today: dt.date) -> list[GroupGame]:
    copies = directory.group.copy_set.filter(
        status=Copy.Status.OWNED, removed=False, acquired_on__range=(today - NEW_FOR, today)
    )
    keys = copies.order_by("-acquired_on", "-pk").values_list("game", flat=True)
    ids = list(dict.fromkeys(roster(directory).games[key].id for key in keys))[:MOST_ARRIVALS]
    directory.expect(games=ids)
    return [directory.games[id] for id in ids]
