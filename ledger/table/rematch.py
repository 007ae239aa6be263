"""The same game again with the same people, and the results that one tap can give it."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _

from games.display.stock_text import in_own_words
from ledger.plays.entry import PlayEntry, RunnerEntry, SeatEntry
from ledger.plays.summary import PlaySummary
from ledger.plays.teams import has_even_teams
from ledger.store.directory import Occupant
from ledger.table.next_one import NextOne, Offer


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
    colour: int | str


@dataclass(frozen=True)
class QuickRematch:
    question: str
    outcomes: list[Outcome]
    entry: PlayEntry
    id: UUID | None = None
    """With what follows, it tells of the play itself, so a phone sees one that is logged twice."""
    position: int = 0
    minute: int | None = None
    """Of the day."""
    winners: list[int] = field(default_factory=list)
    cast: list[Part] = field(default_factory=list)
    campaign: Offer | None = None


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
    if game.engine and (game.engine.has_sides or game.engine.has_secrets):
        return True
    prefetch_related_objects([game], "roles")
    return bool(game.sides) and not has_even_teams(game)


def quick_rematch(play: PlaySummary, next_one: NextOne | None = None) -> QuickRematch | None:
    """None if one tap cannot tell the result, because nobody knows who is on which side.

    The rematch of a campaign's play is that campaign's `next_one`.
    """
    if not (play.result and play.seats):
        return None
    if next_one:
        quick = quick_next_one(next_one)
    else:
        entry = rematch_of(play)
        cast = [
            _part(seat.occupant, again)
            for seat, again in zip(play.seats, entry["seats"], strict=True)
        ]
        was_in_teams = play.game.way.uses_teams or any(seat.team for seat in play.seats)
        quick = _asking(entry, cast, was_in_teams)
    minute = None if play.time is None else 60 * play.time.hour + play.time.minute
    winners = [position for position, seat in enumerate(play.seats) if seat.won]
    return quick and replace(
        quick, id=play.id, position=play.position, minute=minute, winners=winners
    )


def quick_next_one(one: NextOne) -> QuickRematch | None:
    """None without a party, or while nobody knows who is on which side."""
    seats = zip(one.occupants, one.entry["seats"], strict=True)
    quick = _asking(one.entry, [_part(*each) for each in seats], one.game.way.uses_teams)
    return quick and replace(quick, campaign=one.offer)


def _part(who: Occupant, seat: SeatEntry) -> Part:
    return Part(who.name, ", ".join(map(in_own_words, seat.get("roles", []))), who.colour)


def _asking(entry: PlayEntry, cast: list[Part], needs_teams: bool) -> QuickRematch | None:
    if not (everyone := list(range(len(cast)))):
        return None
    if entry["cooperative"] or len(everyone) == 1:
        fates = [
            Outcome(f"🏆 {_('Beat the game')}", everyone, won=True),
            Outcome(_("The game won"), everyone, won=False),
        ]
        return QuickRematch(_("How did it end?"), fates, entry, cast=cast)
    if needs_teams and len(everyone) > 2 and not any(seat["team"] for seat in entry["seats"]):
        return None
    won, names = entry["scoring"] != "one_loser", dict(enumerate(entry.get("sides", []), 1))
    sides: dict[tuple[str, int], list[int]] = {}
    for position, seat in enumerate(entry["seats"]):
        key = ("team", seat["team"]) if seat["team"] else ("seat", position)
        sides.setdefault(key, []).append(position)
    outcomes = []
    for (kind, number), positions in sides.items():
        who = ", ".join(cast[position].name for position in positions)
        if kind == "seat":
            outcomes.append(Outcome(who, positions, won, colour=cast[number].colour))
        elif side := names.get(number):
            outcomes.append(Outcome(in_own_words(side), positions, won, note=who))
        else:
            outcomes.append(Outcome(who, positions, won))
    return QuickRematch(_("Who won?") if won else _("Who lost?"), outcomes, entry, cast=cast)
