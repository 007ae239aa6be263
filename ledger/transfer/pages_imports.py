"""Bringing a history in."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from games.bgg.client import is_set_up
from ledger.models import Group, Role
from ledger.plays.choices import Among, Choices, Menu
from ledger.transfer import import_jobs as jobs
from ledger.transfer.formats.questions import Reading
from ledger.transfer.importing import asking, wording
from ledger.transfer.importing.tastes import taster_in
from ledger.web.visit import Visit, in_group


@in_group(Role.MEMBER)
def imports(visit: Visit) -> HttpResponse:
    jobs = visit.group.import_set.defer("report")
    return visit.render("ledger/imports.html", jobs=jobs, can_ask_bgg=is_set_up())


@in_group(Role.MEMBER)
def one_import(visit: Visit, id: UUID) -> HttpResponse:
    job = get_object_or_404(visit.group.import_set, uuid=id)
    preview = jobs.preview(job)
    report = preview.report if preview else jobs.report_of(job)
    return visit.render(
        "ledger/import.html",
        job=job,
        preview=preview,
        report=report,
        count=report.added + report.already_there + report.changed,
        tastes_of=preview.tastes_of if preview else taster_in(job),
        choices=jobs.choices_of(job),
        choices_mark=jobs.mark_of_choices(job),
        owners=_owners(visit, jobs.choices_of(job).owner),
        tasters=_owners(visit, jobs.choices_of(job).tastes_of),
        **_in_words(preview.reading, visit.group) if preview and preview.reading else {},
    )


def _owners(visit: Visit, chosen: str | None) -> Menu:
    player = None
    with suppress(ValueError):  # it may be the group, or someone new
        player = visit.directory.players.get(UUID(str(chosen)))
    return Choices(visit.directory).menu(Among.PLAYERS, "owner", "", player)


def _in_words(reading: Reading, group: Group) -> dict[str, Any]:
    return {
        "reading": reading,
        "layout": wording.LAYOUTS[reading.layout] if reading.layout else "",
        "columns_used": sum(column.role != "ignore" for column in reading.columns),
        "asks_for_columns": any(q.choice == "columns" and not q.answers for q in reading.questions),
        "roles": wording.ROLES,
        "answers": wording.ANSWERS,
        "questions": [
            (each.choice, wording.worded(each), asking.answers_to(each, group))
            for each in reading.questions
        ],
    }
