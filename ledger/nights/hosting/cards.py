"""A play as the host's screen shows it: its result, or the fields for entering one."""

from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID
from zlib import crc32

from msgspec.structs import replace

from games.engines.errors import Refusal
from ledger.events.clock import Clock
from ledger.events.codec import Unreadable
from ledger.events.schema import ResultAgreed
from ledger.models import Night, Play
from ledger.nights.hosting.rounds import tables_of
from ledger.plays.entry import PlayEntry, SeatEntry, entry_of
from ledger.plays.recording import editable_result
from ledger.plays.so_far import entry_so_far
from ledger.plays.summary import PlaySummary, SeatSummary, summarize_all, with_nights
from ledger.plays.usual_scoring import way_at_the_table, with_lowest_sheets
from ledger.plays.visible import VisiblePlay
from ledger.store.directory import Directory
from ledger.store.history import History, history_of


@dataclass(frozen=True)
class Card:
    play: PlaySummary
    round: int
    """0 for a play that was not dealt."""
    number: int
    clock: Clock | None = None
    entry: PlayEntry | None = None
    """What the fields start from: the result that the table entered, or after Undo its last."""
    results: int = 0
    """It changes with each result. What a device entered before the latest is out of date."""
    standing: list[tuple[SeatSummary, str]] | None = None
    """In place of fields, where the table is writing on a sheet or logging moves: the scores."""
    chosen: UUID | None = None
    """The player whom the host chose to go on from a table without a single winner."""

    @property
    def finishers(self) -> list[tuple[SeatSummary, bool]]:
        """In order, each with whether they get the trophy."""
        if not self.chosen:
            return [(seat, bool(seat.won)) for seat in self.play.by_place]
        seats = [
            (seat, bool((who := seat.occupant.player) and who.uuid == self.chosen))
            for seat in self.play.by_place
        ]
        return sorted(seats, key=lambda pair: not pair[1])

    @property
    def method(self) -> str:
        """How its result is entered."""
        if not self.entry:
            return ""
        return "together" if self.entry["cooperative"] else self.entry["scoring"]

    @property
    def seats(self) -> list[tuple[SeatSummary, SeatEntry]]:
        return list(zip(self.play.seats, self.entry["seats"], strict=True)) if self.entry else []

    @property
    def counts_points(self) -> bool:
        return self.method in ("highest", "lowest")

    @property
    def has_scores(self) -> bool:
        return self.counts_points or any(said["score"] for _, said in self.seats)

    @property
    def has_places(self) -> bool:
        return self.method == "places" or any(said["place"] for _, said in self.seats)


def cards_of(night: Night, directory: Directory) -> list[Card]:
    """The latest round first, and last of all the plays that were not dealt."""
    plays = list(with_nights(night.plays.exclude(status=Play.Status.VOIDED)))
    summaries = summarize_all(plays, directory)
    dealt = {table.play_id: (table.round, table.number) for table in tables_of(night)}
    lowest = with_lowest_sheets(night.group, {s.game.game_id for s in summaries if not s.result})

    def card_of(play: Play, summary: PlaySummary) -> Card:
        round, number = dealt.get(play.pk, (0, 0))
        if result := (now := play.snapshot).result:
            if result.source != "table":
                return Card(summary, round, number)
            bare = replace(now, details=replace(now.details, notes=None))  # a note costs a query
            saved = entry_of(bare, result, directory)
            return Card(summary, round, number, None, saved, crc32(repr(result).encode()))
        history = history_of(play)
        if history.record.moves:
            standing = list(zip(summary.seats, _scores(history, directory), strict=True))
            return Card(summary, round, number, history.clock(), standing=standing)
        entry = _entry(history, directory, summary.game.game_id in lowest)
        results = sum(isinstance(event.body, ResultAgreed) for event in history.events)
        return Card(summary, round, number, history.clock(), entry, results)

    return sorted(map(card_of, plays, summaries), key=lambda card: (-card.round, card.number))


def _scores(history: History, directory: Directory) -> list[str]:
    seats = entry_of(history.record.snapshot, None, directory)["seats"]
    with suppress(Refusal, Unreadable):  # a damaged play must not hide the other tables
        seats = entry_so_far(VisiblePlay(history, directory), seats)["seats"]
    return [seat["score"] or "" for seat in seats]


def _entry(history: History, directory: Directory, has_lowest_sheet: bool) -> PlayEntry:
    """It is scored as it was before Undo, or else as its sheet or engine, or its game, has it."""
    record = history.record
    last = editable_result(record.snapshot, record.last_result)
    entry = entry_of(record.snapshot, last, directory)
    if last or record.snapshot.referee:
        return entry
    game = directory.games[record.snapshot.details.game]
    return {**entry, "scoring": way_at_the_table(game, has_lowest_sheet).scoring}
