"""Each seat's chance: at a table that is about to play, or as it stood before a finished play."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any, Literal, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.models import Contest, PlayFact
from analytics.projection.rating_model import AVERAGE, Contender, Model, sides_of
from analytics.ratings.standings import model_of
from analytics.ratings.teams import fairest_split
from analytics.ratings.upsets import is_shared_win, is_upset
from games.engines.errors import Refusal
from games.engines.registry import ENGINES
from ledger.models import Group, GroupGame, Play
from ledger.plays.summary import team_letter
from ledger.store.directory import Directory, Occupant


class Entrant(NamedTuple):
    who: Occupant
    team: int | None = None
    first_play: bool = False


class SideMember(Struct, frozen=True, kw_only=True):
    position: int
    """Among the seats, from 0."""
    id: UUID | None
    name: str
    colour: int | None
    rating_change: int | None = None
    """What a finished play did to the overall rating."""


class SideChance(Struct, frozen=True, kw_only=True):
    """A team, or a seat that plays for itself. Ratings are null where they are switched off."""

    team: int | None
    members: list[SideMember]
    chance: float
    rating: int | None
    """At this game; for a team, the average of its members'."""
    deviation: int | None = None
    won: bool | None = None

    @property
    def team_letter(self) -> str:
        return team_letter(self.team) if self.team else ""


class Forecast(Struct, frozen=True, kw_only=True):
    sides: list[SideChance]
    """Empty with fewer than two seats."""
    fairest_teams: list[SideChance] | None = None


class PlayForecast(Struct, frozen=True, kw_only=True):
    state: Literal["going", "finished", "catching_up", "none"]
    """There is none for a play that does not count in competitive win rates."""
    sides: list[SideChance] = []
    upset: float | None = None
    """How many times less likely the winners were than if all sides had the same chance."""
    is_upset: bool = False
    """Never where several sides shared the win."""


def require_forecasts(group: Group) -> None:
    if not group.shows_forecasts:
        raise Refusal(_("This group has switched forecasts off."))


def forecast(
    group: Group, game: GroupGame | None, entrants: Sequence[Entrant], teams: int | None = None
) -> Forecast:
    """With `teams`, also the fairest split into that many."""
    if len(entrants) < 2:
        return Forecast(sides=[])
    seats = [Contender(getattr(e.who.player, "pk", None), e.team, e.first_play) for e in entrants]
    model, at = model_of(group, game, [seat.player for seat in seats]), game.pk if game else None

    def rated(sides: list[list[int]], numbers: Sequence[int | None]) -> list[SideChance]:
        chances = model.chances([[seats[index] for index in side] for side in sides], at)
        return [
            SideChance(
                team=number,
                members=[_member(index, entrants[index].who) for index in side],
                chance=round(chance, 4),
                **_rating(group, model, [seats[index].player for index in side], at),
            )
            for side, number, chance in zip(sides, numbers, chances, strict=True)
        ]

    sides, fairest = sides_of(seats), None
    if teams:
        split = fairest_split([model.strength([seat], at) for seat in seats], teams)
        fairest = rated(split, range(1, teams + 1))
    return Forecast(sides=rated(sides, [seats[s[0]].team for s in sides]), fairest_teams=fairest)


def forecast_of(play: Play, directory: Directory) -> PlayForecast:
    now = play.snapshot
    directory.load_table(now)
    if now.voided or now.details.excluded or now.details.no_win_stats or len(now.seats) < 2:
        return PlayForecast(state="none")
    if now.result:
        return _as_it_stood(play, directory)
    game = directory.games[now.details.game]
    if ENGINES[play.engine].cooperative if play.engine in ENGINES else game.way.cooperative:
        return PlayForecast(state="none")
    entrants = [Entrant(directory.occupant(s), s.team, s.first_play) for s in now.seats]
    return PlayForecast(state="going", sides=forecast(directory.group, game, entrants).sides)


def _as_it_stood(play: Play, directory: Directory) -> PlayForecast:
    fact = PlayFact.objects.filter(play=play, play_version=play.version).first()
    if fact and fact.contest != Contest.COMPETITIVE:
        return PlayForecast(state="none")
    rows = list(fact.seats.order_by("pk")) if fact and fact.even_chance else []
    if not fact or not rows:
        return PlayForecast(state="catching_up")
    occupants, rates = directory.occupants(play.snapshot.seats), directory.group.shows_ratings
    sides = []
    for side in sides_of([Contender(None, row.team) for row in rows]):
        members = []
        for index in side:
            before, after = rows[index].rating_before, rows[index].rating_after
            change = round(after) - round(before) if rates and before and after else None
            members.append(_member(index, occupants[rows[index].number], change))
        ratings = [rows[index].game_rating_before or AVERAGE for index in side]
        sides.append(
            SideChance(
                team=rows[side[0]].team,
                members=members,
                chance=round(rows[side[0]].chance or 0, 4),
                rating=round(fmean(ratings)) if rates else None,
                won=any(rows[index].won for index in side),
            )
        )
    return PlayForecast(
        state="finished",
        sides=sides,
        upset=fact.upset and round(fact.upset, 2),
        is_upset=is_upset(fact.winners_chance, fact.even_chance)
        and not is_shared_win((row.team, row.won) for row in rows),
    )


def _member(position: int, who: Occupant, rating_change: int | None = None) -> SideMember:
    return SideMember(
        position=position,
        id=who.player.uuid if who.player else None,
        name=who.name,
        colour=who.player.colour if who.player else None,
        rating_change=rating_change,
    )


def _rating(
    group: Group, model: Model, players: list[int | None], game: int | None
) -> dict[str, Any]:
    if not group.shows_ratings:
        return {"rating": None}
    points = model.rating(players, game)
    return {"rating": round(points.value), "deviation": round(points.deviation)}
