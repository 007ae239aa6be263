"""The figures of a night or a year, for the group or for one player."""

from collections.abc import Sequence
from typing import Any, TypeVar
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict, replace

from analytics.dashboards.counts.overview import GameCount, leaderboard
from analytics.feats.feed import News
from analytics.recaps import firsts, highlights, of_year
from analytics.recaps.best_moments import best_moments
from analytics.recaps.headlines import cup_headline, night_headline, year_headline
from analytics.recaps.occasion import Highlight, Occasion
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.tally import PlayerTally, h_index, most_active_first
from games.plumbing.right_of_way import give_way
from ledger.models import Night, Player
from ledger.store.directory import Directory


class Recap(Struct, frozen=True, kw_only=True):
    player: PlayerTally | None
    """Null in the group's own recap, and for a player who was not there."""
    headline: str
    plays: int
    minutes: int
    """Of the plays that were timed."""
    games: list[GameCount]
    new_games: list[GameCount]
    """Their first counted play, by the group or by the player, is among these."""
    people: list[Person]
    leaderboard: list[PlayerTally] | None
    """Null in a player's recap, and where the group has switched leaderboards off."""
    highlights: list[Highlight]
    feats: list[News]


class NightRecap(Recap, frozen=True, kw_only=True):
    play_ids: list[UUID]
    """In played order."""


class YearReview(Recap, frozen=True, kw_only=True):
    nights: int
    h_index: int
    months: list[int]
    """Plays, from January."""
    unranked: list[PlayerTally] | None = None
    """Who had too few competitive plays for the leaderboard. Null where that is."""


R = TypeVar("R", bound=Recap)


def night_recap(
    night: Night, scope: Scope, directory: Directory, player: Player | None = None
) -> NightRecap:
    occasion = Occasion(scope, directory, player, {"night": night})
    return _in_full(of_a_night(night, occasion), occasion)


def of_a_night(night: Night, occasion: Occasion) -> NightRecap:
    """Without what `_in_full` adds."""
    tallies, new = _tallies(occasion), firsts.new_games(occasion)
    came = sorted((each for each in tallies if each.competitive_plays), key=_most_wins)
    return NightRecap(
        **_shared(occasion, tallies, came),
        headline=cup_headline(occasion, night) or night_headline(occasion, came),
        highlights=[
            *highlights.upsets(occasion, most=2),
            *best_moments(occasion),
            *highlights.runs(occasion),
            *highlights.closest_finish(occasion),
            *firsts.first_wins(occasion),
            *firsts.newcomers(occasion),
            *firsts.new_to_the_table(new),
            *highlights.rating_change(occasion),
        ],
        play_ids=[play.id for play in occasion.plays],
    )


def year_review(
    year: int, scope: Scope, directory: Directory, player: Player | None = None
) -> YearReview:
    occasion = Occasion(scope, directory, player, {"day__year": year})
    review = of_a_year(occasion, year)
    unranked = review.unranked and [_judged(each, occasion) for each in review.unranked]
    return replace(_in_full(review, occasion), unranked=unranked)


def of_a_year(occasion: Occasion, year: int) -> YearReview:
    """Without what `_in_full` adds."""
    gist, tallies = occasion.gist, _tallies(occasion)
    ranked, apart = leaderboard(tallies)
    shared = _shared(occasion, tallies, ranked)
    unranked = sorted((each for each in apart if each.competitive_plays), key=_most_wins)
    return YearReview(
        **shared,
        headline=year_headline(year, occasion, shared["games"]),
        highlights=[
            *of_year.beside_last_year(occasion, year),
            *of_year.wins(occasion, shared["player"]),
            *of_year.seasons_won(occasion, year),
            *of_year.challenges_done(occasion, year),
            *highlights.upsets(occasion, most=1),
            *of_year.longest_streak(occasion),
            *highlights.rating_change(occasion),
            *of_year.company(occasion),
            *of_year.nemesis(occasion),
            *highlights.closest_finish(occasion),
            *of_year.busiest_night(occasion),
            *of_year.together(occasion),
        ],
        nights=len(gist.nights),
        h_index=h_index(game.plays for game in shared["games"]).value,
        months=gist.months,
        unranked=None if shared["leaderboard"] is None else unranked,
    )


def _in_full(recap: R, occasion: Occasion) -> R:
    """For programs. A poster words few of the feats, and shows nothing of the rest."""
    people = filter(None, map(roster(occasion.directory).people.get, occasion.gist.players))
    return replace(
        recap,
        player=recap.player and _judged(recap.player, occasion),
        leaderboard=recap.leaderboard and [_judged(each, occasion) for each in recap.leaderboard],
        people=sorted(people, key=lambda who: who.name),
        feats=[deed.told() for deed in occasion.deeds],
    )


def _judged(tally: PlayerTally, occasion: Occasion) -> PlayerTally:
    if not occasion.group.shows_leaderboards:
        return tally
    return replace(tally, better_than_chance=occasion.evidence.is_better_at(tally))


def _tallies(occasion: Occasion) -> list[PlayerTally]:
    """In a player's own recap, only theirs."""
    people, tallies = roster(occasion.directory).people, []
    for key, own in occasion.gist.players.items():
        give_way()
        if (who := people.get(key)) and occasion.is_about(who):
            tally = asdict(own)
            tally["expected_wins"] = round(own.expected_wins, 4)
            tallies.append(PlayerTally(id=who.id, name=who.name, colour=who.colour, **tally))
    return most_active_first(tallies)


def _most_wins(tally: PlayerTally) -> tuple[int, float, str]:
    return -tally.competitive_wins, -tally.above_chance, tally.name


def _shared(
    occasion: Occasion, tallies: Sequence[PlayerTally], ranked: list[PlayerTally]
) -> dict[str, Any]:
    gist, player, names = occasion.gist, occasion.player, roster(occasion.directory)
    games = [
        GameCount(id=game.id, name=game.name, plays=tabled.plays)
        for key, tabled in gist.games.items()
        if (game := names.games.get(key))
    ]
    games.sort(key=lambda game: (-game.plays, game.name))
    new = {game.id for game in map(names.games.get, firsts.keys_of_new_games(occasion)) if game}
    return {
        "player": tallies[0] if player and tallies else None,
        "plays": gist.plays,
        "minutes": gist.minutes,
        "games": games,
        "new_games": [game for game in games if game.id in new],
        "people": [],
        "leaderboard": ranked if occasion.group.shows_leaderboards and not player else None,
        "feats": [],
    }
