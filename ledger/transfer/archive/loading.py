"""An archive as one of the formats that can be imported."""

from collections.abc import Hashable, Iterator

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.plumbing.names import fold
from ledger.models import Group, GroupGame, Import, Player
from ledger.transfer.archive import chains, layout
from ledger.transfer.archive.chains import Chains, Plan
from ledger.transfer.archive.games import in_catalog, twin_of
from ledger.transfer.archive.people import join_namesakes
from ledger.transfer.archive.play_records import PlayRecord
from ledger.transfer.archive.reading import Archive
from ledger.transfer.archive.row_records import Arrival, Record, Table
from ledger.transfer.archive.row_updates import follow, take_back
from ledger.transfer.archive.tables import AFTER_PLAYS, BEFORE_PLAYS, GAMES, PLAYERS, TABLES
from ledger.transfer.archive.unpacking import MAX_ARCHIVE_BYTES, folder_in
from ledger.transfer.formats.parsed import Remark
from ledger.transfer.formats.upload import Upload
from ledger.transfer.importing.loads import Format, Load, Preview, Rehearsal, for_one_chunk
from ledger.transfer.importing.preview_tallies import Tallies
from ledger.transfer.importing.report import Report

COUNTED = ("sheets", "copies", "seasons", "challenges", "photos", "pictures")
"""The tables whose new rows a report gives beside the plays."""
STEPS_A_CHUNK = 200
Item = tuple[Table, Record] | PlayRecord


class ArchiveLoad(Load):
    def __init__(self, upload: Upload) -> None:
        self.archive = archive = Archive(upload.stream())
        self.total = sum(archive.counts.values()) - archive.counts[layout.LEFT_OUT]
        self._reached, self._items = 0, self._items_from(0)

    def preview(self, rehearsal: Rehearsal) -> Preview:
        archive, group, report = self.archive, rehearsal.group, Report()
        self._open(report)
        if group is None:
            report.added = archive.counts[layout.PLAYS]
        else:
            ours = Chains(group)
            for play in archive.plays():
                _count(report, ours.plan(play), play)
        for table in (TABLES[name] for name in COUNTED):
            here = set(table.rows(group).values_list("uuid", flat=True)) if group else set()
            report.extras[table.name] = len(archive.ids[table.model] - here)
        new_players, known_players = self._players(group)
        return Preview(
            report,
            first_day=min(archive.days, default=None),
            last_day=max(archive.days, default=None),
            new_players=new_players,
            known_players=known_players,
            new_games=self._new_games(group),
            tallies=self.tallies(group),
        )

    def tallies(self, group: Group | None) -> Tallies:
        rows = group.player_set.select_related("counts_as") if group else ()
        here = {player.uuid: player.counts_as for player in rows}
        who: dict[Hashable, Player | str] = {}
        for record in reversed(list(self.archive.records(PLAYERS))):  # aliases come last
            if record["merged_into"]:
                self.archive.tallier.merge(record["id"], record["merged_into"])
            elif not record["erased"] and (player := here.get(record["id"], record["name"])):
                who[record["id"]] = player
        return self.archive.tallier.total(who)

    def save_chunk(self, job: Import, report: Report) -> bool:
        archive, ours = self.archive, Chains(job.group)
        arrival = Arrival(job, archive.ids, archive.members.read)
        if not job.report:
            self._open(report)
        if self._reached != job.done:  # another process has been at it, or a chunk was rolled back
            self._reached, self._items = job.done, self._items_from(job.done)
        for item in for_one_chunk(self._items):
            self._reached += 1
            if isinstance(item, PlayRecord):
                self._save_play(job, ours, item, report)
            else:
                self._save_row(arrival, *item, report)
            job.done += 1
        if job.done < self.total:
            return False
        join_namesakes(arrival)
        return True

    def _items_from(self, start: int) -> Iterator[Item]:
        for table in (*BEFORE_PLAYS, None, *AFTER_PLAYS):
            count = self.archive.counts[table.file if table else layout.PLAYS]
            if start < count and table:
                yield from ((table, record) for record in self.archive.records(table, start))
            elif start < count:
                yield from self.archive.plays(start)
            start = max(0, start - count)

    def _save_play(self, job: Import, ours: Chains, play: PlayRecord, report: Report) -> None:
        plan = ours.plan(play)
        try:
            if plan.verdict in ("added", "changed"):
                with transaction.atomic():
                    ours.bring_in(job, play, plan, self.archive.manifest.exported_at)
        except IntegrityError:
            report.skipped.append(Remark("ids-taken", _where(play)))
        else:
            _count(report, plan, play)

    def _save_row(self, arrival: Arrival, table: Table, record: Record, report: Report) -> None:
        outcome = follow(arrival, table, record, self.archive.manifest.exported_at)
        if outcome == "added" and table.name in COUNTED:
            report.extras[table.name] = report.extras.get(table.name, 0) + 1
        elif outcome == "kept":
            code = "erased-there" if record.get("erased") else "row-kept"
            if (
                remark := Remark(code, str(table.model._meta.verbose_name_plural))
            ) not in report.remarks:
                report.remarks.append(remark)

    def _open(self, report: Report) -> None:
        for play in self.archive.left_out:
            game = "".join(filter(str.isprintable, play.game[:200]))
            report.remarks.append(Remark("left-out", f"{game}, {play.day or _('day unknown')}"))

    def _players(self, group: Group | None) -> tuple[list[str], list[str]]:
        here = list(group.player_set.all()) if group else []
        ids = {player.uuid: player for player in here}
        theirs = self.archive.ids[PLAYERS.model]
        names = {fold(player.name) for player in here if player.uuid not in theirs}
        new: list[str] = []
        known: list[str] = []
        for record in self.archive.records(PLAYERS):
            if record["erased"] or record["merged_into"]:
                continue
            if record["id"] in ids:
                known.append(str(ids[record["id"]]))
            else:
                (known if fold(record["name"]) in names else new).append(record["name"])
        return sorted(new), sorted(known)

    def _new_games(self, group: Group | None) -> list[str]:
        here = set(group.groupgame_set.values_list("uuid", flat=True)) if group else set()
        return sorted(
            record["own_name"] or record["name"]
            for record in self.archive.records(GAMES)
            if not (record["id"] in here or record["merged_into"] or in_catalog(record["id"]))
            and not (group and twin_of(group, self.archive.ids[GroupGame], record))
        )


def _count(report: Report, plan: Plan, play: PlayRecord) -> None:
    if plan.verdict == "kept-ours":
        report.already_there += 1
        report.remarks.append(Remark("kept-ours", str(plan.play)))
    else:
        report.count(plan.verdict, _where(play))


def _where(play: PlayRecord) -> str:
    return _("a play logged on %(day)s") % {"day": play.events[0].recorded_at.date()}


def undo_chunk(job: Import, report: Report) -> bool:
    steps, ours = job.archive_steps.filter(undone=False), Chains(job.group)
    for step in for_one_chunk(steps.order_by("-pk")[:STEPS_A_CHUNK]):
        if step.table != chains.TABLE:
            take_back(Arrival(job), TABLES[step.table], step)
        elif play := ours.take_back(job, step):
            report.remarks.append(Remark("kept-ours", str(play)))
    job.done = steps.count()
    return not job.done


def recognises(upload: Upload) -> bool:
    """By its first file, so that one that is cut off is still known for what it was."""
    is_first = upload.head.startswith(b"PK") and upload.head[30:].startswith(
        layout.MANIFEST.encode()
    )
    return is_first or folder_in(upload.zip_names) is not None


ARCHIVE = Format(
    "archive", recognises, lambda upload, _: ArchiveLoad(upload), undo_chunk, MAX_ARCHIVE_BYTES
)
