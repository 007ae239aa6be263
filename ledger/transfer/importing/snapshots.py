"""A parsed play in the group's own ids. It adds nights, labels and notes, so it needs the lock."""

from collections.abc import Sequence
from functools import cache, partial
from uuid import UUID

from msgspec import UNSET
from msgspec.structs import replace

from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.models import Group, Label
from ledger.plays import nights
from ledger.plays.entry import SeatEntry
from ledger.plays.seating import carry_over, mark_of, seat_of
from ledger.plays.sides import side_labels
from ledger.store.labels import label_ids, note_id
from ledger.transfer.formats.parsed import ParsedPlay
from ledger.transfer.importing.days import Days
from ledger.transfer.importing.report import Report
from ledger.transfer.importing.results import result_of


class Snapshots:
    """It remembers what it has looked up, so make one for each spell under the lock."""

    def __init__(self, group: Group, report: Report, days: Days | None = None) -> None:
        """Whoever gives it `days` must `store` them."""
        self.group, self.report, self._days = group, report, days or Days(group, waits=False)
        self.players: dict[str, tuple[UUID, int | None]] = {}
        self.games: dict[str, tuple[UUID, str, bool]] = {}
        self._labels = cache(partial(label_ids, group))
        self._sides = cache(partial(side_labels, group))
        self._place = cache(partial(nights.place_named, group))

    def load(self, plays: Sequence[ParsedPlay]) -> None:
        """Fetch the players and games of the plays that will be asked for."""
        links, contents = self.group.sourcename_set, [play.content for play in plays]
        self._days.load(play.day for play in contents)
        seated = {seat.player for play in contents for seat in play.seats if seat.player}
        if keys := seated.union(*(play.run_by for play in contents)) - self.players.keys():
            rows = links.filter(key__in=keys).values_list(
                "key", "player__uuid", "player__counts_as"
            )
            self.players |= {key: (id, person) for key, id, person in rows}
        if keys := {key for p in contents for key in (p.game, *p.expansions)} - self.games.keys():
            for link in links.filter(key__in=keys).select_related("game__game"):
                if own := link.game:
                    self.games[link.key] = (own.uuid, own.way.scoring, own.way.cooperative)

    def forget(self) -> None:
        """After a rollback, which may have taken the labels and nights that it added."""
        for remembered in (self._labels, self._sides, self._place):
            remembered.cache_clear()
        self._days.forget_nights()

    def of(
        self,
        parsed: ParsedPlay,
        id: UUID,
        base: Snapshot | None = None,
        next_seat: int = 0,
        after: int = -1,
    ) -> Snapshot:
        """`base` is the play as its source last described it, whose seats keep their numbers.

        It keeps its order within the day too, if that is higher than `after`.
        """
        group, play = self.group, parsed.content
        game, scoring, cooperative = self.games[play.game]
        night = self._days.night(play.day, play.time, self._place(play.place))
        stays = base is not None and base.details.day == play.day and base.details.order > after
        details = ev.Details(
            game=game,
            night=night,
            day=play.day,
            time=play.time,
            order=base.details.order if base and stays else self._days.next_order(play.day),
            minutes=play.minutes,
            rounds=play.rounds,
            expansions=tuple(dict.fromkeys(self.games[key][0] for key in play.expansions)),
            variants=self._labels(Label.Kind.VARIANT, play.variants),
            tags=self._labels(Label.Kind.TAG, play.tags),
            notes=note_id(group, id, play.notes),
            excluded=play.excluded,
            no_win_stats=play.no_win_stats,
            sides=self._sides(play.sides) or UNSET,
            run_by=self._runners(parsed) or UNSET,
        )
        existing = [
            SeatEntry(number=s.number, player=s.player, kind="bot" if s.bot else "stranger")
            for s in (base.seats if base else ())
        ]
        seats = carry_over(group, self._seat_entries(parsed), existing, next_seat, bool(play.sheet))
        result = result_of(play, [mark_of(group, id, seat) for seat in seats], scoring, cooperative)
        return Snapshot(details, tuple(map(self._seat, seats)), result=result)

    def _seat(self, entry: SeatEntry) -> ev.Seat:
        if not entry["roles"]:
            return seat_of(self.group, entry)
        roles = self._labels(Label.Kind.ROLE, tuple(entry["roles"]))
        return replace(seat_of(self.group, {**entry, "roles": []}), roles=roles)

    def _runners(self, parsed: ParsedPlay) -> tuple[UUID, ...]:
        if not parsed.content.run_by:
            return ()
        seated = {self.players[s.player][1] for s in parsed.content.seats if s.player} - {None}
        runners = [self.players[key] for key in parsed.content.run_by]
        if any(person in seated for _id, person in runners):
            self.report.remarks.append(parsed.remark("plays-and-runs"))
        return tuple(dict.fromkeys(id for id, person in runners if person not in seated))

    def _seat_entries(self, parsed: ParsedPlay) -> list[SeatEntry]:
        entries, seated = [], set()
        for seat in parsed.content.seats:
            kind = seat.kind
            player, person = self.players[seat.player] if seat.player else (None, None)
            if person and person in seated:
                kind, player = "stranger", None
                self.report.remarks.append(parsed.remark("sits-twice"))
            seated.add(person)
            entries.append(
                SeatEntry(
                    kind=kind,
                    player=player,
                    name=seat.bot_name,
                    roles=list(seat.roles),
                    team=seat.team,
                    starts=seat.starts,
                    first_play=seat.first_play,
                    score=seat.score,
                    won=seat.won,
                    place=seat.place,
                    tie_break=None if seat.tie_break is UNSET else seat.tie_break,
                )
            )
        return entries
