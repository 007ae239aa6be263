from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any, get_args

from tzlocal import get_localzone_name

from games.bgg.client import Client
from games.engines.errors import Refusal
from ledger.management.base import DatabaseCommand, existing_group, find_group
from ledger.management.progress import progress_bar
from ledger.models import Group, Import
from ledger.people.groups import create_group, time_zones
from ledger.transfer import import_jobs
from ledger.transfer.formats.choices import Blanks, Cells, Choices, Dates, DecimalMark
from ledger.transfer.formats.limits import MAX_FILE_BYTES
from ledger.transfer.formats.upload import Upload
from ledger.transfer.import_formats import Checked, check
from ledger.transfer.importing.bgg_fetching import next_page
from ledger.transfer.importing.loads import Rehearsal
from ledger.transfer.importing.preview_lines import warning_lines
from ledger.transfer.importing.printing import questions_text, report_text
from ledger.transfer.importing.tastes import taster_in
from ledger.transfer.importing.wording import ROLES

PLAIN_CHOICES = (
    "game",
    "cells",
    "dates",
    "decimal",
    "encoding",
    "sheet",
    "owner",
    "tastes_of",
    "me",
    "absent",
    "blanks",
    "confirm",
)


class Command(DatabaseCommand):
    help = (
        "Import BG Stats files, BoardGameGeek plays and collections, spreadsheets, archives or "
        "play files into a group, creating it if it is new."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", nargs="*", type=Path, metavar="FILE")
        add("--group", required=True, metavar="NAME")
        add("--bgg-user", metavar="NAME", help="fetch this account's plays; needs BGG_TOKEN")
        add("--bgg-collection", metavar="NAME", help="fetch its collection, with its ratings")
        add("--dry-run", action="store_true", help="report, and change nothing")
        add("--undo", action="store_true", help="undo the group's last import")
        add("--skip-lookalikes", action="store_true", help="leave out plays that seem logged")
        add("--owner", default="", metavar="NAME", help="whose copies: a player, or “group”")
        add("--tastes-of", default="", metavar="NAME", help="whose ratings: a player, or “nobody”")
        add = parser.add_argument_group("for a spreadsheet that leaves it open").add_argument
        add("--game", default="", metavar="NAME", help="the game of rows that name none")
        add("--cells", choices=get_args(Cells), help="what stands under players' names")
        add("--dates", choices=get_args(Dates), help="whether the day or the month comes first")
        add("--decimal", choices=get_args(DecimalMark), help="the decimal mark of scores")
        add("--encoding", default="", metavar="NAME")
        add("--sheet", default="", metavar="NAME")
        add("--me", default="", metavar="NAME", help="whose log it is, if it names only opponents")
        add("--absent", default="", metavar="TEXT", help="what stands for not having played")
        add("--blanks", choices=get_args(Blanks), help="what an empty date or game means")
        add("--confirm", action="store_true", help="take the columns as named, despite any doubt")
        fields = f"what a column holds: {', '.join(ROLES)}"
        add("--column", action="append", default=[], metavar="FIELD=HEADER", help=fields)

    def handle(self, *args: Any, **options: Any) -> None:
        paths: list[Path] = options["files"]
        account, collector = options["bgg_user"], options["bgg_collection"]
        if options["undo"]:
            if paths or account or collector or options["dry_run"]:
                raise Refusal("--undo takes no file and no --dry-run; it undoes the last import.")
            self.undo_last(existing_group(options["group"]))
            return
        if not (paths or account or collector):
            raise Refusal("Name at least one file to import, or give --bgg-user.")
        choices, group = choices_in(options), find_group(options["group"])
        with ExitStack() as open_files:
            files = [(p.name, checked(p, opened(p, open_files), choices, group)) for p in paths]
            if account:
                files.append((account, checked(account, self.fetch(account), choices)))
            if collector:
                collection = Client().collection(collector)
                files.append((collector, checked(collector, collection, choices)))
            if options["dry_run"]:
                rehearsal = Rehearsal(group, asks_the_catalog=True)
                for name, file in files:
                    seen = file.load.preview(rehearsal)
                    title = f"{name} (dry run)"
                    text = report_text(
                        title, seen.report, seen.reading, seen.tallies, seen.tastes_of
                    )
                    self.stdout.write("\n  ".join([text, *warning_lines(seen.tallies)]))
                return
            group = group or self.create(options["group"])
            for name, file in files:
                for warning in warning_lines(tallies := file.load.tallies(group)):
                    self.stderr.write(f"{name}: {warning}")
                job = run(group, name, file)
                report = import_jobs.report_of(job)
                whose = taster_in(job)
                self.stdout.write(report_text(name, report, file.load.reading, tallies, whose))

    def create(self, name: str) -> Group:
        group = create_group(name, local_time_zone(), owner=None)
        self.stdout.write(f"Created {group}. An administrator gives it an owner on the site.")
        return group

    def fetch(self, account: str) -> bytes:
        client, pages, count = Client(), b"", 0
        while page := next_page(client, account, pages, count):
            pages, count = pages + page, count + 1
            self.stderr.write(f"Fetched page {count}.")
        return pages

    def undo_last(self, group: Group) -> None:
        started = group.import_set.exclude(
            status__in=(*import_jobs.UNSTARTED, Import.Status.UNDONE)
        )
        if not (job := started.first()):
            raise Refusal(f"{group} has no import to undo.")
        if job.status != Import.Status.UNDOING:
            import_jobs.fail(job, "It was stopped halfway, to be undone.")
            import_jobs.undo(job)
        import_jobs.carry_on(job)
        report = import_jobs.report_of(job)
        self.stdout.write(f"Undid {job}: it had added {report.added} and changed {report.changed}.")


def choices_in(options: dict[str, Any]) -> Choices:
    columns = {}
    for text in options["column"]:
        field, _, header = (part.strip() for part in text.partition("="))
        if field.lower() not in ROLES or not header:
            raise Refusal(f"--column takes FIELD=HEADER, with one of: {', '.join(ROLES)}.")
        columns[header] = field.lower()
    plain = {name: options[name] for name in PLAIN_CHOICES}
    return Choices(columns=columns, skip_lookalikes=options["skip_lookalikes"], **plain)


def opened(path: Path, open_files: ExitStack) -> bytes | IO[bytes]:
    try:
        stream = open_files.enter_context(path.open("rb"))
        return stream if path.is_file() else stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None


def checked(
    name: Path | str, source: bytes | IO[bytes], choices: Choices, group: Group | None = None
) -> Checked:
    try:
        file = check(Upload(source), choices)
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    if file.load.questions:
        raise Refusal(f"{name}: {questions_text(file.load.questions, group)}")
    return file


def run(group: Group, name: str, file: Checked) -> Import:
    if not (job := import_jobs.interrupted(group, file)):
        job = import_jobs.stage(group, None, name, file)
        import_jobs.start(job, file.load)
    with progress_bar("Importing") as show:
        import_jobs.carry_on(job, lambda job: show(job.done, job.total), file.load)
    report = import_jobs.report_of(job)
    if report.error:
        raise Refusal(f"{name}: {report.error}")
    return job


def local_time_zone() -> str:
    try:
        name = get_localzone_name()
    except (LookupError, ValueError):  # the machine's settings contradict each other
        return "UTC"
    return name if name in time_zones() else "UTC"
