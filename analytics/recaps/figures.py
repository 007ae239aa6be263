"""The figures of a night or a year, for the group or for one player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from analytics.dashboards.counts.overview import GameCount, leaderboard
from analytics.feats.feed import News
from analytics.recaps import firsts, highlights, of_year
from analytics.recaps.best_moments import best_moments
from analytics.recaps.headlines import cup_headline, night_headline, year_headline
from analytics.recaps.occasion import Highlight, Occasion
from analytics.sums.definitions.seats import PLAYERS
from analytics.sums.naming import Person
from analytics.sums.results import Played
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import PlayerTally, h_index, most_active_first, player_tally
from ledger.models import GroupGame, Night, Player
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


def night_recap(
    night: Night, scope: Scope, directory: Directory, player: Player | None = None
) -> NightRecap:
    occasion = Occasion(scope, directory, player, {"night": night})
    return replace(of_a_night(night, occasion), feats=[deed.told() for deed in occasion.deeds])


def of_a_night(night: Night, occasion: Occasion) -> NightRecap:
    """Without its feats."""
    tallies, new = _tallies(occasion), firsts.new_games(occasion)
    came = sorted((each for each in tallies if each.competitive_plays), key=_most_wins)
    return NightRecap(
        **_shared(occasion, tallies, came, new),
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
    return replace(of_a_year(occasion, year), feats=[deed.told() for deed in occasion.deeds])


def of_a_year(occasion: Occasion, year: int) -> YearReview:
    """Without its feats."""
    plays, tallies = occasion.plays, _tallies(occasion)
    ranked, apart = leaderboard(tallies)
    shared = _shared(occasion, tallies, ranked, firsts.new_games(occasion))
    unranked = sorted((each for each in apart if each.competitive_plays), key=_most_wins)
    by_month = Counter(play.day.month for play in plays if play.day)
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
        nights=len({play.night for play in plays if play.night}),
        h_index=h_index(game.plays for game in shared["games"]).value,
        months=[by_month[month] for month in range(1, 13)],
        unranked=None if shared["leaderboard"] is None else unranked,
    )


def _tallies(occasion: Occasion) -> list[PlayerTally]:
    is_better = occasion.evidence.is_better_at if occasion.group.shows_leaderboards else None
    rows = roster(occasion.directory).by_player(Sums(occasion.scope)[PLAYERS])
    return most_active_first(player_tally(*each, is_better) for each in rows)


def _most_wins(tally: PlayerTally) -> tuple[int, float, str]:
    return -tally.competitive_wins, -tally.above_chance, tally.name


def _shared(
    occasion: Occasion,
    tallies: Sequence[PlayerTally],
    ranked: list[PlayerTally],
    new: Iterable[GroupGame],
) -> dict[str, Any]:
    plays, player = occasion.plays, occasion.player
    games, new_ids = _most_played(plays), {game.uuid for game in new}
    return {
        "player": next((each for each in tallies if player and each.id == player.uuid), None),
        "plays": len(plays),
        "minutes": sum(play.minutes or 0 for play in plays),
        "games": games,
        "new_games": [game for game in games if game.id in new_ids],
        "people": sorted({who for play in plays for who in play.people}, key=lambda p: p.name),
        "leaderboard": ranked if occasion.group.shows_leaderboards and not player else None,
        "feats": [],
    }


def _most_played(plays: Sequence[Played]) -> list[GameCount]:
    counts = Counter(play.game for play in plays)
    games = (GameCount(id=game.uuid, name=game.name, plays=count) for game, count in counts.items())
    return sorted(games, key=lambda game: (-game.plays, game.name))
