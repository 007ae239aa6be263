"""How a play compares with the group's earlier counted plays of its game.

Later plays are never looked at, so what was a record stays one on that play's page.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from django.db.models import Count, F, Max, Min, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Abs
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.feats.feed import feats_in, in_words
from analytics.feats.wording import points
from analytics.models import Contest, PlayFact, SeatFact
from analytics.models.feats import RECORDS, TITLES
from analytics.reviews.new_high import LEAST_EARLIER, new_high
from analytics.reviews.stale import revision_for
from analytics.sums.scope import Scope
from analytics.web.sentence import listed
from games.engines.registry import REFEREES
from games.engines.reviewing import percent
from games.review.parts import Review
from ledger.models import Play
from ledger.store.directory import Directory, Occupant

MOST, MOST_FEATS = 3, 2
LEAST_DEFEATS = 2


class Comparison(NamedTuple):
    emoji: str
    text: str


def compared(
    play: Play, review: Review, seats: Mapping[int, Occupant], directory: Directory
) -> list[Comparison]:
    """The grandest few. Nothing is asked for once there are enough."""
    if not (fact := PlayFact.objects.filter(play=play, counted=True).first()):
        return []
    counted = PlayFact.objects.filter(group=play.group_id, play__game=play.game_id, counted=True)
    it = Comparing(play, fact, review, seats, directory, counted.filter(played__lt=fact.played))
    found = chain(it.feats(), it.comeback(), it.first_win(), it.finish(), it.length(), it.high())
    return list(islice(found, MOST))


@dataclass(frozen=True)
class Comparing:
    play: Play
    fact: PlayFact
    review: Review
    seats: Mapping[int, Occupant]
    directory: Directory
    earlier: QuerySet[PlayFact]

    def feats(self) -> Iterator[Comparison]:
        feats = feats_in(Scope(self.directory.group)).filter(
            play=self.play, game=self.play.game_id, kind__in=TITLES + RECORDS
        )
        for news in in_words(feats, self.directory)[:MOST_FEATS]:
            yield Comparison(news.emoji, news.text)

    def comeback(self) -> Iterator[Comparison]:
        """Only once all the earlier plays have their reviews, as any may hold a greater one."""
        if not (low := self.review.comeback):
            return
        is_reviewed = Q(
            play__review__body__gt="",
            play__review__play_version=F("play_version"),
            play__review__revision=revision_for(self.play.engine),
        )
        before = self.earlier.filter(play__engine=self.play.engine, moves__gt=0).aggregate(
            plays=Count("pk"),
            reviewed=Count("pk", filter=is_reviewed),
            lowest=Min("play__review__comeback", default=1.0),
        )
        if LEAST_EARLIER <= before["plays"] == before["reviewed"] and low.chance < before["lowest"]:
            text = _(
                "The greatest comeback of your %(plays)d reviewed plays: "
                "%(name)s, from a chance of %(chance)d%%."
            )
            said = {"plays": before["plays"] + 1, "chance": percent(low.chance)}
            is_joint = len(self.review.winners or ()) == len(self.seats)
            who = {"name": _("Everyone") if is_joint else self.seats[low.seat].name}
            yield Comparison("🚀", text % (said | who))

    def first_win(self) -> Iterator[Comparison]:
        if self.fact.contest == Contest.NONE or not self.review.winners:
            return
        alike = self.earlier.filter(contest=self.fact.contest)
        if self.fact.contest == Contest.COOPERATIVE:
            before = alike.aggregate(plays=Count("pk"), wins=Count("pk", filter=Q(has_winner=True)))
            if (count := before["plays"]) >= LEAST_DEFEATS and not before["wins"]:
                text = ngettext(
                    "Your first win at this game, after %(count)d defeat.",
                    "Your first win at this game, after %(count)d defeats.",
                    count,
                )
                yield Comparison("🎉", text % {"count": count})
            return
        winners = (self.seats[seat].player for seat in self.review.winners)
        names = {player.pk: player.name for player in winners if player}
        luckless = (
            SeatFact.objects.filter(fact__in=alike, player__counts_as__in=names)
            .values_list("player__counts_as")
            .annotate(plays=Count("fact", distinct=True), wins=Count("pk", filter=Q(won=True)))
            .filter(wins=0, plays__gte=LEAST_DEFEATS)
        )
        if waits := {key: plays for key, plays, _wins in luckless}:
            longest = max(waits.values())
            who = listed(name for key, name in names.items() if waits.get(key) == longest)
            text = ngettext(
                "A first win at this game for %(names)s, after %(count)d play without one.",
                "A first win at this game for %(names)s, after %(count)d plays without one.",
                longest,
            )
            yield Comparison("🎉", text % {"names": who, "count": longest})

    def finish(self) -> Iterator[Comparison]:
        """By the gap between the two best scores, where everyone played for themselves."""
        seats = SeatFact.objects.filter(fact=OuterRef("pk"), score__isnull=False, team=None)
        scores = seats.order_by("score" if self.fact.lowest_wins else "-score").values("score")
        plays = (self.earlier | PlayFact.objects.filter(pk=self.fact.pk)).filter(
            contest=Contest.COMPETITIVE, lowest_wins=self.fact.lowest_wins
        )
        this = Q(pk=self.fact.pk)
        gaps = plays.annotate(gap=Abs(Subquery(scores[:1]) - Subquery(scores[1:2]))).aggregate(
            own=Max("gap", filter=this),
            plays=Count("gap", filter=~this),
            least=Min("gap", filter=~this),
            most=Max("gap", filter=~this),
        )
        if gaps["own"] is None or gaps["plays"] < LEAST_EARLIER:
            return
        own, least, most = (round(gaps[each], 2) for each in ("own", "least", "most"))
        if own == 0 < least:
            text = _("Your first tie for the top score. The smallest gap had been %(before)s.")
            yield Comparison("🤏", text % {"before": points(least)})
        elif own < least:
            text = _(
                "Your closest finish yet: a gap of %(gap)s between the top two, "
                "where the closest had been %(before)s."
            )
            yield Comparison("🤏", text % {"gap": points(own), "before": points(least)})
        elif own > most:
            text = _(
                "Your widest margin yet: a gap of %(gap)s between the top two, "
                "where the widest had been %(before)s."
            )
            yield Comparison("💪", text % {"gap": points(own), "before": points(most)})

    def length(self) -> Iterator[Comparison]:
        """Only by the clock, since the number of moves depends on how much was logged."""
        if not self.review.finished or not (own := self.fact.minutes):
            return
        before = self.earlier.filter(minutes__gt=0).aggregate(
            plays=Count("pk"), least=Min("minutes"), most=Max("minutes")
        )
        if before["plays"] < LEAST_EARLIER or before["least"] <= own <= before["most"]:
            return
        length = ngettext("%(count)d minute", "%(count)d minutes", own) % {"count": own}
        if own > before["most"]:
            text = _("Your longest play yet: %(length)s. The longest before took %(before)d.")
            yield Comparison("⏳", text % {"length": length, "before": before["most"]})
        else:
            text = _("Your shortest play yet: %(length)s. The shortest before took %(before)d.")
            yield Comparison("⚡", text % {"length": length, "before": before["least"]})

    def high(self) -> Iterator[Comparison]:
        if text := new_high(REFEREES[self.play.engine], self.fact, self.earlier, self.directory):
            yield Comparison("📈", text)
