"""Go through plays in played order, and note on each what the earlier ones said of it."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import QuerySet
from msgspec import Struct, field

from analytics.models import Contest, PlayFact, Rating, SeatFact
from analytics.projection.rating_model import Contender, Model, sides_of
from analytics.projection.writing import Writer
from games.plumbing.bulk import update_rows
from games.plumbing.right_of_way import give_way
from ledger.models import Group
from ledger.store.pieces import in_pieces

PLAYS = 40
"""So many plays' notes are written in one piece."""


class PlayNotes(NamedTuple):
    """These and `SeatNotes` are columns of the facts, which say what each means."""

    winners_chance: float | None = None
    even_chance: float | None = None
    upset: float | None = None
    called: float | None = None
    scored: bool = False


class SeatNotes(NamedTuple):
    experience: int | None = None
    most_experienced: bool = False
    streak: int | None = None
    chance: float | None = None
    rating_before: float | None = None
    game_rating_before: float | None = None
    rating_after: float | None = None
    deviation_after: float | None = None
    game_rating_after: float | None = None


class Memory(Struct):
    """All that earlier plays say about later ones."""

    model: Model = field(default_factory=Model)
    experience: dict[tuple[int, int], int] = field(default_factory=dict)
    streaks: dict[int, int] = field(default_factory=dict)

    def take(
        self, game: int, seats: Sequence[Contender], competitive: bool
    ) -> tuple[PlayNotes, list[SeatNotes]]:
        earlier = [self.experience.get((s.player, game), 0) if s.player else None for s in seats]
        for seat, plays in zip(seats, earlier, strict=True):
            if seat.player:
                self.experience[seat.player, game] = (plays or 0) + 1
        if not competitive:
            return PlayNotes(), [SeatNotes(plays) for plays in earlier]

        positions = sides_of(seats)
        sides = [[seats[index] for index in side] for side in positions]
        chances = self.model.chances(sides, game)
        chance_of = {index: p for side, p in zip(positions, chances, strict=True) for index in side}
        before = [self.model.standing(seat.player, game) for seat in seats]
        self.model.learn(sides, game)

        known = [plays for plays in earlier if plays is not None]
        most = max(known) if len(known) > 1 and known.count(max(known)) == 1 else -1
        notes = []
        for index, (seat, plays) in enumerate(zip(seats, earlier, strict=True)):
            if not seat.player:
                notes.append(SeatNotes(chance=chance_of[index]))
                continue
            streak = self.streaks[seat.player] = (self.streaks.get(seat.player, 0) + 1) * seat.won
            (overall, _, at_game), after = before[index], self.model.standing(seat.player, game)
            notes.append(
                SeatNotes(plays, plays == most, streak, chance_of[index], overall, at_game, *after)
            )
        return _judged(sides, chances), notes


def _judged(sides: list[list[Contender]], chances: list[float]) -> PlayNotes:
    even = 1 / len(sides)
    winning = [p for side, p in zip(sides, chances, strict=True) if any(s.won for s in side)]
    if not winning:
        return PlayNotes(even_chance=even)
    chance, seats = fmean(winning), [seat for side in sides for seat in side]
    if len(winning) > 1 or any(seat.player is None or seat.team is not None for seat in seats):
        return PlayNotes(chance, even, even / chance)
    favourites = [p for p in chances if p > max(chances) - 1e-9]
    return PlayNotes(chance, even, even / chance, (chance in favourites) / len(favourites), True)


class Changes(NamedTuple):
    """Notes that differ from those stored, by their rows' keys. Both lists go play by play."""

    plays: list[dict[int, dict[str, Any]]]
    seats: list[dict[int, dict[str, Any]]]

    def store(self, writer: Writer | None = None) -> None:
        """A play and its seats change together. Without a writer, the caller has the lock."""
        for some in in_pieces(list(zip(self.plays, self.seats, strict=True)), PLAYS):
            with writer.piece() if writer else nullcontext():
                update_rows(PlayFact, dict(row for play, _ in some for row in play.items()))
                update_rows(SeatFact, dict(row for _, seats in some for row in seats.items()))


def walk(plays: QuerySet[PlayFact], memory: Memory) -> Changes:
    """Move `memory` on through these plays, which must be the next after those it has seen."""
    tables = defaultdict(list)
    about = ("player__counts_as", *Contender._fields[1:])
    seats = SeatFact.objects.filter(fact__in=plays.values("pk")).order_by("pk")
    for play, key, *row in seats.values_list("fact", "pk", *about, *SeatNotes._fields):
        tables[play].append((key, Contender._make(row[: len(about)]), tuple(row[len(about) :])))
    changes = Changes([], [])
    rows = plays.order_by("played").values_list("pk", "play__game", "contest", *PlayNotes._fields)
    for play, game, contest, *stored in rows:
        if not (table := tables[play]):
            continue
        give_way()
        notes, of_seats = memory.take(
            game, [s for _, s, _ in table], contest == Contest.COMPETITIVE
        )
        of_play = {play: notes._asdict()} if notes != tuple(stored) else {}
        pairs = zip(table, of_seats, strict=True)
        by_seat = {key: now._asdict() for (key, _, was), now in pairs if now != was}
        if of_play or by_seat:
            changes.plays.append(of_play)
            changes.seats.append(by_seat)
    return changes


def carry_notes_over(plays: Sequence[PlayFact], seats: Sequence[SeatFact]) -> None:
    """Give the new facts of unchanged plays the old ones' notes, to show until the next walk."""
    new = {(each.pk, each.play_version): each for each in plays if each.counted}
    old = PlayFact.objects.filter(pk__in=[key for key, _version in new])
    same = []
    for key, version, *notes in old.values_list("pk", "play_version", *PlayNotes._fields):
        if fact := new.get((key, version)):
            vars(fact).update(PlayNotes(*notes)._asdict())
            same.append(key)
    seated = {(each.fact_id, each.number): each for each in seats}
    rows = SeatFact.objects.filter(fact__in=same).values_list("fact", "number", *SeatNotes._fields)
    for key, number, *notes in rows:
        if seat := seated.get((key, number)):
            vars(seat).update(SeatNotes(*notes)._asdict())


def store_ratings(group: Group, model: Model, writer: Writer | None = None) -> None:
    wanted = {(*key, b.mean, b.variance, b.plays) for key, b in model.beliefs.items()}
    columns = ("player_id", "game_id", "mean", "variance", "plays")
    (writer or Writer(group)).replace(Rating, columns, wanted)
