"""The same game again with the same people, and the results that one tap can give it."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _

from games.display.stock_text import in_own_words
from ledger.plays.entry import PlayEntry, RunnerEntry, SeatEntry
from ledger.plays.summary import PlaySummary
from ledger.plays.teams import has_even_teams
from ledger.store.directory import Occupant


@dataclass(frozen=True)
class Outcome:
    label: str
    seats: list[int]
    """The positions of those whom it marks."""
    won: bool
    note: str = ""
    colour: int | str | None = None


@dataclass(frozen=True)
class Part:
    """A seat, in the reader's words."""

    name: str
    roles: str


@dataclass(frozen=True)
class QuickRematch:
    question: str
    outcomes: list[Outcome]
    entry: PlayEntry
    id: UUID
    """With what follows, it tells of the play itself, so a phone sees one that is logged twice."""
    position: int
    minute: int | None
    """Of the day."""
    winners: list[int]
    cast: list[Part]


def seat_again(who: Occupant, is_bot: bool) -> SeatEntry:
    """For whoever sat there, as they are known today."""
    if who.player:
        return SeatEntry(kind="player", player=who.player.uuid, name=who.name)
    return SeatEntry(kind="bot", name=who.name) if is_bot else {"kind": "stranger"}


def rematch_of(play: PlaySummary) -> PlayEntry:
    """All of the play but its result, what was noted about it, and what is dealt anew."""
    is_dealt = is_dealt_anew(play)
    entry = PlayEntry(
        game=play.game.uuid,
        expansions=[each.name for each in play.expansions],
        variants=play.variants,
        sides=play.sides,
        run_by=[RunnerEntry(player=who.uuid, name=who.name) for who in play.run_by],
        seats=[
            seat_again(seat.occupant, seat.kind == "bot")
            | (SeatEntry(team=None) if is_dealt else SeatEntry(team=seat.team, roles=seat.roles))
            for seat in play.seats
        ],
    )
    if play.result:
        entry |= PlayEntry(scoring=play.result.scoring, cooperative=play.result.cooperative)
    return entry


def is_dealt_anew(play: PlaySummary) -> bool:
    """The last spies are not the next, and a role that was kept would put its seat on a side."""
    if not any(seat.team or seat.roles for seat in play.seats):
        return False
    game = play.game.game
    prefetch_related_objects([game], "roles")
    return bool(game.sides) and not has_even_teams(game)


def quick_rematch(play: PlaySummary) -> QuickRematch | None:
    """None if one tap cannot tell the result, because nobody knows who is on which side."""
    if not (play.result and play.seats):
        return None
    entry, everyone = rematch_of(play), list(range(len(play.seats)))
    if play.result.cooperative or len(everyone) == 1:
        fates = [
            Outcome(f"🏆 {_('Beat the game')}", everyone, won=True),
            Outcome(_("The game won"), everyone, won=False),
        ]
        return _asking(_("How did it end?"), fates, entry, play)
    was_in_teams = play.game.way.uses_teams or any(seat.team for seat in play.seats)
    if was_in_teams and len(everyone) > 2 and not any(seat["team"] for seat in entry["seats"]):
        return None
    won = play.result.scoring != "one_loser"
    sides: dict[tuple[str, int], list[int]] = {}
    for position, seat in enumerate(entry["seats"]):
        key = ("team", seat["team"]) if seat["team"] else ("seat", position)
        sides.setdefault(key, []).append(position)
    outcomes = [_outcome(play, each, kind == "team", won) for (kind, _n), each in sides.items()]
    return _asking(_("Who won?") if won else _("Who lost?"), outcomes, entry, play)


def _asking(
    question: str, outcomes: list[Outcome], entry: PlayEntry, play: PlaySummary
) -> QuickRematch:
    minute = None if play.time is None else 60 * play.time.hour + play.time.minute
    winners = [position for position, seat in enumerate(play.seats) if seat.won]
    cast = [
        Part(seat.occupant.name, ", ".join(map(in_own_words, again.get("roles", []))))
        for seat, again in zip(play.seats, entry["seats"], strict=True)
    ]
    return QuickRematch(question, outcomes, entry, play.id, play.position, minute, winners, cast)


def _outcome(play: PlaySummary, positions: list[int], is_team: bool, won: bool) -> Outcome:
    first = play.seats[positions[0]]
    names = ", ".join(play.seats[position].occupant.name for position in positions)
    if is_team and first.side:
        return Outcome(in_own_words(first.side), positions, won, note=names)
    return Outcome(names, positions, won, colour=None if is_team else first.occupant.colour)
