from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress
from tzlocal import get_localzone_name

from games.engines.errors import Refusal
from ledger.importers import jobs
from ledger.importers.choices import Choices
from ledger.importers.formats import Checked, check
from ledger.importers.loads import Rehearsal
from ledger.importers.report import Report
from ledger.importers.upload import Upload
from ledger.management.base import DatabaseCommand, existing_group, find_group
from ledger.models import Group, Import
from ledger.people.groups import create_group, time_zones


class Command(DatabaseCommand):
    help = "Import BG Stats exports or play files into a group, creating it if it is new."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
        parser.add_argument("--group", required=True, metavar="NAME")
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")
        parser.add_argument("--undo", action="store_true", help="undo the group's last import")

    def handle(self, *args: Any, **options: Any) -> None:
        paths: list[Path] = options["files"]
        if options["undo"]:
            if paths or options["dry_run"]:
                raise Refusal("--undo takes no file and no --dry-run; it undoes the last import.")
            self.undo_last(existing_group(options["group"]))
            return
        if not paths:
            raise Refusal("Name at least one file to import.")
        with ExitStack() as open_files:
            files = [checked(path, Choices(), open_files) for path in paths]
            self.import_all(paths, files, options)

    def import_all(self, paths: list[Path], files: list[Checked], options: dict[str, Any]) -> None:
        group = find_group(options["group"])
        if options["dry_run"]:
            rehearsal = Rehearsal(group)
            for path, file in zip(paths, files, strict=True):
                self.print_report(f"{path.name} (dry run)", file.load.preview(rehearsal).report)
            return
        if group is None:
            group = create_group(options["group"], local_time_zone(), owner=None)
            self.stdout.write(f"Created {group}. An administrator gives it an owner on the site.")
        for path, file in zip(paths, files, strict=True):
            self.print_report(path.name, self.run_import(group, path, file))

    def undo_last(self, group: Group) -> None:
        at_rest = (Import.Status.DONE, Import.Status.FAILED)
        if not (job := group.import_set.filter(status__in=at_rest).first()):
            raise Refusal(f"{group} has no import to undo.")
        jobs.undo(job)
        jobs.carry_on(job)
        report = jobs.report_of(job)
        self.stdout.write(f"Undid {job}: it had added {report.added} and changed {report.changed}.")

    def run_import(self, group: Group, path: Path, file: Checked) -> Report:
        job = jobs.stage(group, None, path.name, file)
        jobs.start(job)
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Importing", total=job.total)
            jobs.carry_on(job, lambda job: bar.update(task, completed=job.done), file.load)
        report = jobs.report_of(job)
        if report.error:
            raise Refusal(f"{path}: {report.error}")
        return report

    def print_report(self, title: str, report: Report) -> None:
        lines = [
            f"{title}: {report.added} added, {report.already_there} already there, "
            f"{report.changed} changed, {len(report.skipped)} skipped"
        ]
        for heading, findings in (
            ("Skipped", report.skipped_findings),
            ("Note", report.remark_findings),
        ):
            lines += [f"  {heading}: {where}: {f.text}" for f in findings for where in f.where]
        lines += [f"  Also added: {f.text}: {f.count}" for f in report.extra_findings]
        lines += [f"  Not imported: {f.text}: {f.count}" for f in report.left_behind_findings]
        self.stdout.write("\n".join(lines))


def checked(path: Path, choices: Choices, open_files: ExitStack) -> Checked:
    try:
        stream = open_files.enter_context(path.open("rb"))
        return check(Upload(stream if stream.seekable() else stream.read()), choices)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def local_time_zone() -> str:
    try:
        name = get_localzone_name()
    except (LookupError, ValueError):  # the machine's settings contradict each other
        return "UTC"
    return name if name in time_zones() else "UTC"
