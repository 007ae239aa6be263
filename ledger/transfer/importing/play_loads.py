"""The load of every format whose parser gives plays."""

from collections.abc import Callable
from itertools import groupby

from ledger.events.scores import is_unreadable
from ledger.models import Group, GroupGame, Import
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.limits import MAX_NAMES, MAX_PLAYS
from ledger.transfer.formats.parsed import ParsedFile
from ledger.transfer.formats.refusals import BadFile
from ledger.transfer.formats.upload import Upload
from ledger.transfer.importing.copies_owners import with_owners_found
from ledger.transfer.importing.extras import EXTRAS
from ledger.transfer.importing.known_plays import KnownPlays
from ledger.transfer.importing.linking import GameLinker, link_players, linked_games, unlink_names
from ledger.transfer.importing.loads import Format, Load, Preview, Rehearsal, for_one_chunk
from ledger.transfer.importing.preview import matches, preview_of, tallies_of
from ledger.transfer.importing.preview_tallies import Tallies
from ledger.transfer.importing.report import Report
from ledger.transfer.importing.saving import Saver
from ledger.transfer.importing.tastes import games_left_behind, without_games

EXTRAS_A_CHUNK = 50
STEPS_A_CHUNK = 200


def of_plays(
    name: str, recognises: Callable[[Upload], bool], parse: Callable[[Upload, Choices], ParsedFile]
) -> Format:
    return Format(
        name, recognises, lambda file, choices: PlayLoad(parse(file, choices), choices), undo_chunk
    )


class PlayLoad(Load):
    def __init__(self, file: ParsedFile, choices: Choices) -> None:
        if len(file.plays) > MAX_PLAYS:
            raise BadFile("too-many-plays", limit=MAX_PLAYS)
        if max(len(file.players), len(file.games)) > MAX_NAMES:
            raise BadFile("too-many-names", limit=MAX_NAMES)
        file.remarks += [
            play.remark("score-unreadable")
            for play in file.plays
            if any(is_unreadable(seat.score) for seat in play.content.seats)
        ]
        self.file, self.choices = file, choices
        self.extras = [(code, item) for code, items in file.extras.items() for item in items]
        self.total = len(file.plays) + len(self.extras)
        self.reading, self._linker = file.reading, GameLinker(file, choices)
        self._lookalikes: set[str] = set()
        self._games: dict[str, GroupGame] = {}

    def preview(self, rehearsal: Rehearsal) -> Preview:
        return preview_of(self.file, self.choices, rehearsal)

    def tallies(self, group: Group | None) -> Tallies | None:
        return tallies_of(self.file, self.choices, group) if self.file.plays else None

    def prepare(self, job: Import) -> None:
        if self.file.plays and job.group.play_set.exists():
            *_, self._lookalikes = matches(
                job.group, self.file, self.choices, KnownPlays(job.group)
            )

    def save_chunk(self, job: Import, report: Report) -> bool:
        file, skipping = self.file, self.choices.skip_lookalikes
        if not job.report:
            link_players(job, file, self.choices)
            report.open(file, self._lookalikes, skipping)
        if job.games_linked < len(file.games):
            self._linker.link_chunk(job, games_left_behind(job.group, file, self._found(job)))
            if job.games_linked < len(file.games):
                return False
        saver = Saver(job, report, file.revision)
        if job.done < len(file.plays):
            for play in for_one_chunk(saver.ready(file.plays[job.done :])):
                if not (skipping and play.key in self._lookalikes):
                    saver.save(play)
                job.done += 1
            saver.flush()
        else:
            self._save_extras(job, report)
        if job.done < self.total:
            return False
        saver.known.load([], file.deleted)
        for key, when in file.deleted.items():
            saver.delete(key, when)
        return True

    def _save_extras(self, job: Import, report: Report) -> None:
        self._games = self._games or linked_games(job.group)
        choices, unused = self._found(job), self._unused_games(job)
        start = job.done - len(self.file.plays)
        for code, pairs in groupby(self.extras[start : start + EXTRAS_A_CHUNK], lambda p: p[0]):
            items = [item for _, item in pairs]
            if taken := without_games(items, unused):
                new = EXTRAS[code].save(job, taken, self._games, choices, report)
                report.extras[code] = report.extras.get(code, 0) + new
            job.done += len(items)

    def _unused_games(self, job: Import) -> set[str]:
        left = games_left_behind(job.group, self.file, self._found(job))
        return left | (self.file.only_rated - self._games.keys())

    def _found(self, job: Import) -> Choices:
        """Once the file's players are linked."""
        keys = self.file.players.keys() & {self.choices.owner, self.choices.tastes_of}
        links = job.group.sourcename_set.filter(key__in=keys)
        return with_owners_found(self.choices, self.file, {each.key: each.player for each in links})


def undo_chunk(job: Import, report: Report) -> bool:
    saver = Saver(job, report, 0)
    steps = job.steps.select_related("source__play").order_by("-pk")[:STEPS_A_CHUNK]
    for step in for_one_chunk(steps):
        saver.undo(step)
    job.done = job.steps.count()
    if job.done or not all(extra.undo(job) for extra in EXTRAS.values()):
        return False
    unlink_names(job)
    return True
