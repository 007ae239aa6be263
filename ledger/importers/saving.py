"""Save parsed plays as events. Everything here runs under the group's lock."""

from uuid import UUID, uuid4

import msgspec
from django.db import transaction
from msgspec.structs import replace

from games.engines.errors import Refusal
from ledger.events import schema as ev
from ledger.events.codec import canonical
from ledger.events.record import Snapshot
from ledger.events.results import decide
from ledger.importers.identity import DELETED, KnownPlays, Verdict, is_newly_deleted
from ledger.importers.merging import merge
from ledger.importers.opening import opening_events
from ledger.importers.report import Report
from ledger.importers.source import ParsedPlay, Remark
from ledger.models import Import, ImportStep, Label, Play, SourcePlay
from ledger.plays import nights
from ledger.plays.details import next_order
from ledger.plays.entry import SeatEntry
from ledger.plays.recording import events_between
from ledger.plays.seating import carry_over, mark_of, seat_of
from ledger.store.append import Draft, append
from ledger.store.history import history_of
from ledger.texts import label_ids, note_id


class Saver:
    def __init__(self, job: Import, report: Report, revision: int) -> None:
        self.job, self.group, self.report, self.revision = job, job.group, report, revision
        self.known = KnownPlays(self.group)
        links = self.group.sourcename_set
        rows = links.filter(player__isnull=False)
        self.players = {
            key: (id, person)
            for key, id, person in rows.values_list("key", "player__uuid", "player__counts_as")
        }
        self.games = dict(links.filter(game__isnull=False).values_list("key", "game__uuid"))

    def save(self, parsed: ParsedPlay) -> None:
        """`known` must have loaded it."""
        outcome, source = self.known.judge(parsed, self.revision)
        if source and parsed.bgg_id and not source.bgg_id:  # it has been posted there since
            source.bgg_id = parsed.bgg_id
            source.save(update_fields=["bgg_id"])
        try:
            if outcome in ("added", "changed"):
                with transaction.atomic():
                    outcome = self._update(source, parsed) if source else self._add(parsed)
        except Refusal:
            self.report.skipped.append(Remark("refused", parsed.where))
        else:
            self.report.count(outcome, parsed.where)

    def delete(self, key: str, when: str) -> None:
        source = self.known.by_key.get(key)
        if source and is_newly_deleted(source, when):
            self._remember(source)
            theirs = replace(_snapshot(source.snapshot_json), voided=True)
            source.digest, source.modified = DELETED, when
            self.report.changed += self._bring_in(source, theirs, str(source.play))

    def undo(self, step: ImportStep) -> None:
        source, play = step.source, step.source.play
        assert play is not None  # a purge takes a play's steps with it
        if not step.added:
            source.digest, source.modified = step.digest_before, step.modified_before
            self._bring_in(source, _snapshot(step.snapshot_before), str(play))
        elif not play.snapshot.voided:
            self._append(play.uuid, [ev.Voided()])
            source.withdrawn = True
            source.save()
        step.delete()

    def _add(self, parsed: ParsedPlay) -> Verdict:
        id = parsed.id or uuid4()
        now = self._snapshot_of(parsed, id, None, 0)
        self._append(id, opening_events(self.group, id, parsed, now))
        source = self.group.sourceplay_set.create(
            key=parsed.key,
            bgg_id=parsed.bgg_id,
            play=self.group.play_set.get(uuid=id),
            digest=parsed.content.digest,
            revision=self.revision,
            modified=parsed.modified,
            snapshot_json=canonical(now),
        )
        self.job.steps.create(source=source, added=True)
        return "added"

    def _update(self, source: SourcePlay, parsed: ParsedPlay) -> Verdict:
        play, returning = source.play, source.withdrawn
        assert play is not None
        self._remember(source)
        base, next_seat = _snapshot(source.snapshot_json), history_of(play).record.next_seat
        theirs = self._snapshot_of(parsed, play.uuid, base, next_seat)
        if returning and play.snapshot.voided:
            self._append(play.uuid, [ev.Restored()])
            play.refresh_from_db()
        source.digest, source.revision = parsed.content.digest, self.revision
        source.modified, source.withdrawn = parsed.modified, False
        self.known.note(parsed, source)
        changed = self._bring_in(source, theirs, parsed.where)
        return "added" if returning else "changed" if changed else "already_there"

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

    def _append(self, play: UUID, bodies: list[ev.Body]) -> None:
        drafts = [Draft(body) for body in bodies]
        append(self.group, play, drafts, self.job.actor, expected_version=None, record_anyway=True)

    def _snapshot_of(
        self, parsed: ParsedPlay, id: UUID, base: Snapshot | None, next_seat: int
    ) -> Snapshot:
        group, play = self.group, parsed.content
        place = nights.place_named(group, play.place)
        night = nights.night_for(group, play.day, play.time, place)
        same_day = base is not None and base.details.day == play.day
        details = ev.Details(
            game=self.games[play.game],
            night=night.uuid if night else None,
            day=play.day,
            time=play.time,
            order=base.details.order if base and same_day else next_order(group, play.day),
            minutes=play.minutes,
            rounds=play.rounds,
            expansions=tuple(dict.fromkeys(self.games[key] for key in play.expansions)),
            variants=label_ids(group, Label.Kind.VARIANT, play.variants),
            tags=label_ids(group, Label.Kind.TAG, play.tags),
            notes=note_id(group, id, play.notes),
            excluded=play.excluded,
            no_win_stats=play.no_win_stats,
        )
        existing = [
            SeatEntry(number=s.number, player=s.player, kind="bot" if s.bot else "stranger")
            for s in (base.seats if base else ())
        ]
        seats = carry_over(group, self._seat_entries(parsed), existing, next_seat)
        marks = [mark_of(group, id, seat) for seat in seats]
        result = None if play.going else decide(marks, play.scoring, play.cooperative, play.ending)
        return Snapshot(details, tuple(seat_of(group, seat) for seat in seats), result=result)

    def _seat_entries(self, parsed: ParsedPlay) -> list[SeatEntry]:
        entries, seated = [], set()
        for seat in parsed.content.seats:
            kind = seat.kind
            player, person = self.players[seat.player] if seat.player else (None, None)
            if person and person in seated:
                kind, player = "stranger", None
                self.report.remarks.append(Remark("sits-twice", parsed.where))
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
                    tie_break=None if seat.tie_break is msgspec.UNSET else seat.tie_break,
                )
            )
        return entries


def _snapshot(text: str) -> Snapshot:
    return msgspec.json.decode(text, type=Snapshot)
