"""What is worth telling of a whole year."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.models import Contest
from analytics.recaps.headlines import some
from analytics.recaps.highlights import NOTABLE_STREAK
from analytics.recaps.occasion import Highlight, Occasion
from analytics.seasons.challenge_poster import challenger
from analytics.seasons.challenges import progress_of_all
from analytics.seasons.saving import challenges_of
from analytics.seasons.standings import standings
from analytics.sums import pairs
from analytics.sums.naming import Person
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
    plays = len(occasion.plays)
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
    played = Counter(play.game for play, _seat, _who in occasion.contests())
    won = Counter(play.game for play, seat, _who in occasion.contests() if seat.won)
    for game in sorted(won, key=lambda game: (-won[game], played[game], game.name))[:1]:
        if won[game] > 1:
            text = _("The most wins came at %(game)s: %(wins)d out of %(plays)d.")
            said = {"game": game.name, "wins": won[game], "plays": played[game]}
            yield Highlight(
                "most-wins",
                "🎯",
                text % said,
                filters=COMPETITIVE | {"game": str(game.uuid)},
                game=game.uuid,
            )


def seasons_won(occasion: Occasion, year: int) -> Iterator[Highlight]:
    group = occasion.group
    ended = group.season_set.filter(until__year=year, until__lt=evening_now(group))
    for season in ended if occasion.filtered.only is None else []:
        table = standings(season, Scope(group), occasion.directory).table or []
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
    now, longest = Counter[Person](), Counter[Person]()
    for _play, seat, who in occasion.contests():
        now[who] = now[who] + 1 if seat.won else 0
        longest[who] = max(longest[who], now[who])
    if occasion.may_compare and (most := max(longest.values(), default=0)) >= NOTABLE_STREAK:
        said = {"names": some([who.name for who in longest if longest[who] == most]), "count": most}
        text = _("The longest streak: %(names)s won %(count)d in a row.") % said
        yield Highlight("streak", "🔥", text)


def company(occasion: Occasion) -> Iterator[Highlight]:
    if not occasion.player:
        return
    met = Counter(
        who for play in occasion.plays for who in play.people if not occasion.is_about(who)
    )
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
    nights = Counter((play.night, play.evening) for play in occasion.plays if play.evening)
    for (night, day), plays in nights.most_common(1):
        if len(nights) > 1 and plays > 2:
            said = {"day": date_format(day, "j F"), "plays": plays}
            text = _("The busiest night was %(day)s, with %(plays)d plays.") % said
            yield Highlight("busiest-night", "🌙", text, filters={"night": str(night)})


def together(occasion: Occasion) -> Iterator[Highlight]:
    plays = [play for play in occasion.plays if play.contest == Contest.COOPERATIVE]
    if occasion.player:
        won = sum(any(occasion.is_about(seat.who) for seat in play.winners) for play in plays)
    else:
        won = sum(bool(play.winners) for play in plays)
    if plays:
        text = _("Cooperative plays: %(wins)d won out of %(plays)d.")
        said, filters = {"wins": won, "plays": len(plays)}, {"counted": Counted.COOPERATIVE.value}
        yield Highlight("cooperative", "🫂", text % said, filters=filters)
