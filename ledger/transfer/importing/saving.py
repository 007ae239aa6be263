"""Save parsed plays as events. Everything here runs under the group's lock."""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from uuid import UUID, uuid4

import msgspec
from django.db import transaction
from msgspec.structs import replace

from games.engines.errors import Refusal
from games.plumbing.bulk import insert_all, insert_rows, unsaved
from games.plumbing.chunks import chunks
from ledger.events import schema as ev
from ledger.events.codec import canonical
from ledger.events.record import Snapshot
from ledger.models import Import, ImportStep, Play, Role, SourcePlay
from ledger.plays.recording import events_between
from ledger.store.append import Draft, append
from ledger.store.beginning import append_results
from ledger.store.history import history_of
from ledger.transfer.formats.parsed import ParsedPlay, Remark
from ledger.transfer.importing.days import Days
from ledger.transfer.importing.first_events import opening_events
from ledger.transfer.importing.known_plays import DELETED, KnownPlays, Verdict, is_newly_deleted
from ledger.transfer.importing.plays_merge import merge
from ledger.transfer.importing.report import Report
from ledger.transfer.importing.reseating import (
    runners_seated_again,
    same_table,
    table_events,
    with_new_numbers,
)
from ledger.transfer.importing.sheets import sheet_changes, sheet_undone
from ledger.transfer.importing.snapshots import Snapshots

BATCH = 100


class NightLocked(Refusal):
    """The play is in a locked night, or would be, and the import is not an owner's."""


class Saver:
    def __init__(self, job: Import, report: Report, revision: int) -> None:
        self.job, self.group, self.report, self.revision = job, job.group, report, revision
        self.known = KnownPlays(self.group)
        self._waiting: dict[UUID, tuple[Snapshot, SourcePlay]] = {}
        self._days = Days(self.group)
        self.snapshots = Snapshots(self.group, report, self._days)
        self._locked = _nights_locked_to(job)
        self._orders: dict[dt.date | None, int] = {}

    def ready(self, plays: Sequence[ParsedPlay]) -> Iterator[ParsedPlay]:
        """The same plays, with what `save` needs fetched a batch ahead."""
        for batch in chunks(plays, BATCH):
            self.known.load(batch)
            self.snapshots.load(batch)
            yield from batch

    def save(self, parsed: ParsedPlay) -> None:
        """It must be `ready`, and `flush` must follow the last."""
        outcome, source = self.known.judge(parsed, self.revision)
        if source and parsed.bgg_id and not source.bgg_id:  # it has been posted there since
            source.bgg_id = parsed.bgg_id
            source.save(update_fields=["bgg_id"])
        try:
            if outcome in ("added", "changed") and source:
                with self._all_or_nothing():
                    outcome = self._update(source, parsed)
            elif outcome == "added":
                self._add(parsed)
        except NightLocked:
            self.report.skipped.append(parsed.remark("locked-night"))
        except Refusal:
            self.report.skipped.append(parsed.remark("refused"))
        else:
            self.report.count(outcome, parsed.where, parsed.row)
        if len(self._waiting) >= BATCH:
            self.flush()

    def flush(self) -> None:
        """Store the new plays that are waiting to be stored together."""
        self._days.store()
        if waiting := self._waiting:
            self._waiting = {}
            plays = {id: now for id, (now, _) in waiting.items()}
            for play in append_results(self.group, plays, self.job.actor):
                waiting[play.uuid][1].play = play
            self._keep([source for _, source in waiting.values()])

    def delete(self, key: str, when: str) -> None:
        source = self.known.by_key.get(key)
        if not (source and is_newly_deleted(source, when)):
            return
        if source.play and source.play.snapshot.details.night in self._locked:
            self.report.remarks.append(Remark("locked-night", str(source.play)))
        else:
            self._remember(source)
            theirs = replace(_snapshot(source.snapshot_json), voided=True)
            source.digest, source.modified = DELETED, when
            self.report.changed += self._bring_in(source, theirs, str(source.play))

    def undo(self, step: ImportStep) -> None:
        source, play = step.source, step.source.play
        assert play is not None  # a purge takes a play's steps with it
        if not step.added:
            source.digest, source.modified = step.digest_before, step.modified_before
            before, bodies = _snapshot(step.snapshot_before), sheet_undone(play, self.job.actor)
            if same_table(now := play.snapshot, _snapshot(source.snapshot_json)):
                if not play.engine:
                    before = with_new_numbers(before, now, history_of(play).record.next_seat)
                elif bodies and len(now.seats) < len(before.seats):
                    bodies += table_events(before) + runners_seated_again(before, now)
            self._try(play, bodies, str(play))
            play.refresh_from_db()
            self._bring_in(source, before, str(play))
        elif not play.snapshot.voided:
            self._append(play.uuid, [ev.Voided()])
            source.withdrawn = True
            source.save()
        step.delete()

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        self._days.store()  # or a refusal would take other plays' nights with it
        try:
            with transaction.atomic():
                yield
        except Refusal:
            self.snapshots.forget()
            raise

    def _add(self, parsed: ParsedPlay) -> None:
        id = parsed.id or uuid4()
        now = self.snapshots.of(parsed, id)
        self._check_lock(now)
        self._orders[now.details.day] = now.details.order
        source = unsaved(
            SourcePlay,
            group=self.group,
            key=parsed.key,
            bgg_id=parsed.bgg_id,
            digest=parsed.content.digest,
            revision=self.revision,
            modified=parsed.modified,
            snapshot_json=canonical(now),
        )
        bodies = opening_events(self.group, id, parsed, now)
        if bodies[0] == ev.PlayStarted(now.details, now.seats):  # so it has no engine
            self._waiting[id] = now, source
        else:
            self._append(id, bodies)
            source.play = self.group.play_set.get(uuid=id)
            self._keep([source])
        self.known.note(parsed, source)

    def _check_lock(self, *versions: Snapshot) -> None:
        if any(each.details.night in self._locked for each in versions):
            raise NightLocked

    def _keep(self, added: list[SourcePlay]) -> None:
        insert_all(added, with_keys=True)
        steps = [(source.pk,) for source in added]
        insert_rows(ImportStep, ["source_id"], steps, job=self.job, added=True)

    def _update(self, source: SourcePlay, parsed: ParsedPlay) -> Verdict:
        play, returning = source.play, source.withdrawn
        assert play is not None
        after = self._last_order(parsed.content.day) if returning else -1
        self._remember(source)
        base, next_seat = _snapshot(source.snapshot_json), history_of(play).record.next_seat
        theirs = self.snapshots.of(parsed, play.uuid, base, next_seat, after)
        if returning:
            self._orders[theirs.details.day] = theirs.details.order
        self._check_lock(play.snapshot, theirs)
        if returning and play.snapshot.voided:
            self._append(play.uuid, [ev.Restored()])
            play.refresh_from_db()
        reseated = self._reseat(play, source, parsed)
        theirs = reseated or theirs
        source.digest, source.revision = parsed.content.digest, self.revision
        source.modified, source.withdrawn = parsed.modified, False
        self.known.note(parsed, source)
        changed = self._bring_in(source, theirs, parsed.where or str(play)) or bool(reseated)
        if sheet := parsed.content.sheet:
            play.refresh_from_db()
            changed |= self._try(play, sheet_changes(play, sheet, theirs.seats), parsed.where)
        return "added" if returning else "changed" if changed else "already_there"

    def _last_order(self, day: dt.date | None) -> int:
        """Of the plays that this import has added on that day. One that comes back follows them."""
        if day in self._orders:
            return self._orders[day]
        steps = ImportStep.objects.filter(source__play__group=self.group, source__play__day=day)
        rows = steps.values_list("job", "added", "source__play__played")
        ours = (int(played[-10:]) for job, added, played in rows if added and job == self.job.pk)
        return max(ours, default=-1)

    def _reseat(self, play: Play, source: SourcePlay, parsed: ParsedPlay) -> Snapshot | None:
        """A score sheet's seats are numbered without gaps, so for one to go, the seats and the
        entries must change together. Gives the parsed play as it is numbered then."""
        base, sheet = _snapshot(source.snapshot_json), parsed.content.sheet
        is_fewer = len(parsed.content.seats) < len(base.seats)
        if not (sheet and is_fewer and play.engine and same_table(play.snapshot, base)):
            return None
        theirs = self.snapshots.of(parsed, play.uuid, replace(base, seats=()))
        if (bodies := sheet_changes(play, sheet, theirs.seats)) is not None:
            with suppress(Refusal):
                self._append(play.uuid, bodies + table_events(theirs))
                play.refresh_from_db()
                return theirs
        return None

    def _remember(self, source: SourcePlay) -> None:
        self.job.steps.create(
            source=source,
            added=source.withdrawn,
            digest_before=source.digest,
            modified_before=source.modified,
            snapshot_before=source.snapshot_json,
        )

    def _bring_in(self, source: SourcePlay, theirs: Snapshot, where: str) -> bool:
        play: Play | None = source.play
        assert play is not None
        ours = play.snapshot
        merged, conflict = merge(_snapshot(source.snapshot_json), ours, theirs)
        changed = False
        if bodies := events_between(ours, merged):
            try:
                self._append(play.uuid, bodies)
                changed = True
            except Refusal:  # the two versions do not fit together
                conflict = True
        if conflict:
            self.report.remarks.append(Remark("kept-ours", where))
        source.snapshot_json = canonical(theirs)
        source.save()
        return changed

    def _try(self, play: Play, bodies: list[ev.Body] | None, where: str) -> bool:
        """Changes to a score sheet; None where they would undo what was written here."""
        with suppress(Refusal):
            if bodies:
                self._append(play.uuid, bodies)
            if bodies is not None:
                return bool(bodies)
        self.report.remarks.append(Remark("kept-ours", where))
        return False

    def _append(self, play: UUID, bodies: list[ev.Body]) -> None:
        drafts = [Draft(body) for body in bodies]
        self._days.store()
        append(self.group, play, drafts, self.job.actor, expected_version=None, record_anyway=True)


def _nights_locked_to(job: Import) -> set[UUID]:
    """A command's import has no account, and is as free as an owner's."""
    account, group = job.actor.account_id, job.group
    if not account or group.membership_set.filter(account=account, role=Role.OWNER).exists():
        return set()
    return set(group.night_set.filter(locked=True).values_list("uuid", flat=True))


def _snapshot(text: str) -> Snapshot:
    return msgspec.json.decode(text, type=Snapshot)
