"""What is worth telling of a whole year."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from heapq import nsmallest

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.recaps.headlines import some
from analytics.recaps.highlights import NOTABLE_STREAK
from analytics.recaps.occasion import Highlight, Occasion
from analytics.seasons.challenge_poster import challenger
from analytics.seasons.challenges import progress_of_all
from analytics.seasons.saving import challenges_of
from analytics.seasons.standings import standings
from analytics.sums import pairs
from analytics.sums.keys import Keys
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import PlayerTally
from analytics.web.poster import number
from ledger.plays.nights import evening_now
from ledger.web.play_filters import Counted

COMPETITIVE = {"counted": Counted.COMPETITIVE.value}


def beside_last_year(occasion: Occasion, year: int) -> Iterator[Highlight]:
    if year == dt.MINYEAR:
        return
    plays = occasion.gist.plays
    before = replace(occasion, when={"day__year": year - 1}).scope.plays.count()
    if before and plays > before:
        text = ngettext(
            "%(more)d more play than in %(year)d.",
            "%(more)d more plays than in %(year)d.",
            plays - before,
        )
        yield Highlight("growth", "📅", text % {"more": plays - before, "year": year - 1})


def wins(occasion: Occasion, own: PlayerTally | None) -> Iterator[Highlight]:
    if own is None or not own.competitive_plays:
        return
    said = {"name": own.name, "wins": own.competitive_wins, "plays": own.competitive_plays}
    text = ngettext(
        "%(name)s won %(wins)d of %(plays)d competitive play. Chance would give %(expected)s.",
        "%(name)s won %(wins)d of %(plays)d competitive plays. Chance would give %(expected)s.",
        own.competitive_plays,
    )
    said["expected"] = number(own.expected_wins, 1)
    yield Highlight("wins", "🏆", text % said, filters=COMPETITIVE)
    titles = roster(occasion.directory).games
    won = [(game, titles[key]) for key, game in occasion.gist.games.items() if game.wins > 1]
    for best, game in nsmallest(1, won, key=lambda e: (-e[0].wins, e[0].contests, e[1].name)):
        text = _("The most wins came at %(game)s: %(wins)d out of %(plays)d.")
        said = {"game": game.name, "wins": best.wins, "plays": best.contests}
        filters = COMPETITIVE | {"game": str(game.id)}
        yield Highlight("most-wins", "🎯", text % said, filters=filters, game=game.id)


def seasons_won(occasion: Occasion, year: int) -> Iterator[Highlight]:
    group = occasion.group
    ended = group.season_set.filter(until__year=year, until__lt=evening_now(group))
    for season in ended if occasion.filtered.only is None else []:
        table = standings(season, Scope(group), occasion.directory, top=1).table or []
        best = [row.player for row in table if row.rank == 1]
        if any(map(occasion.is_about, best)):
            said = {"names": some([who.name for who in best]), "season": season}
            text = _("%(names)s won the season “%(season)s”.") % said
            yield Highlight("season", "🏁", text, about=season.uuid)


def challenges_done(occasion: Occasion, year: int) -> Iterator[Highlight]:
    if occasion.filtered.only is not None:
        return
    directory = occasion.directory
    begun = (
        challenges_of(occasion.group).filter(since__year__lte=year).exclude(until__year__lt=year)
    )
    own = [each for each in begun if challenger(each, directory) == occasion.player]
    for each, made in zip(own, progress_of_all(own, Scope(occasion.group), directory), strict=True):
        if made.done_on and made.done_on.year == year:
            said = {"challenge": each, "day": date_format(made.done_on, "j F")}
            text = _("The challenge “%(challenge)s” was done on %(day)s.") % said
            yield Highlight("challenge", "✅", text, about=each.uuid)


def longest_streak(occasion: Occasion) -> Iterator[Highlight]:
    """Within the year, so one that began in December counts from January."""
    longest = {key: form.longest_streak for key, form in occasion.gist.forms.items()}
    if occasion.may_compare and (most := max(longest.values(), default=0)) >= NOTABLE_STREAK:
        people = roster(occasion.directory).people
        names = [people[key].name for key in longest if longest[key] == most and key in people]
        said = {"names": some(names), "count": most}
        text = _("The longest streak: %(names)s won %(count)d in a row.") % said
        yield Highlight("streak", "🔥", text)


def company(occasion: Occasion) -> Iterator[Highlight]:
    if not occasion.player:
        return
    people = roster(occasion.directory).people
    met = {
        people[key]: own.plays
        for key, own in occasion.gist.players.items()
        if key in people and key != occasion.player.pk
    }
    if (most := max(met.values(), default=0)) > 1:
        closest = [who for who in met if met[who] == most]
        said = {"names": some([who.name for who in closest]), "plays": most}
        text = _("Most often at the same table: %(names)s, for %(plays)d plays.") % said
        filters = {"with_players": str(closest[0].id)} if len(closest) == 1 else {}
        yield Highlight("company", "🤝", text, filters=filters)


def nemesis(occasion: Occasion) -> Iterator[Highlight]:
    if not (occasion.player and occasion.group.shows_nemeses):
        return
    sums = Sums(occasion.scope, occasion.player)
    for own in pairs.head_to_head(sums, occasion.directory, occasion.evidence):
        if rival := pairs.nemesis(own.rivals):
            said = {"rival": rival.name, "name": own.player.name}
            text = _("The nemesis: %(rival)s finished above %(name)s, %(lost)d to %(won)d.")
            counts = {"lost": rival.below, "won": rival.above}
            filters = COMPETITIVE | {"opponents": f"{own.player.id},{rival.id}"}
            yield Highlight("nemesis", "😈", text % (said | counts), filters=filters)


def busiest_night(occasion: Occasion) -> Iterator[Highlight]:
    counts = occasion.gist.nights
    among = occasion.group.night_set.filter(pk__in=Keys.of(counts)).order_by()
    dated = {key: (id, day) for key, id, day in among.values_list("pk", "uuid", "day") if day}
    nights = Counter({key: plays for key, plays in counts.items() if key in dated})
    for key, plays in nights.most_common(1):
        if len(nights) > 1 and plays > 2:
            night, day = dated[key]
            said = {"day": date_format(day, "j F"), "plays": plays}
            text = _("The busiest night was %(day)s, with %(plays)d plays.") % said
            yield Highlight("busiest-night", "🌙", text, filters={"night": str(night)})


def together(occasion: Occasion) -> Iterator[Highlight]:
    if plays := occasion.gist.cooperative_plays:
        text = _("Cooperative plays: %(wins)d won out of %(plays)d.")
        said = {"wins": occasion.gist.cooperative_wins, "plays": plays}
        filters = {"counted": Counted.COOPERATIVE.value}
        yield Highlight("cooperative", "🫂", text % said, filters=filters)
