"""Bringing a history in."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from ledger.importers import jobs
from ledger.models import Role
from ledger.pages.visit import Visit, in_group


@in_group(Role.MEMBER)
def imports(visit: Visit) -> HttpResponse:
    return visit.render("ledger/imports.html", jobs=visit.group.import_set.all())


@in_group(Role.MEMBER)
def one_import(visit: Visit, id: UUID) -> HttpResponse:
    job = get_object_or_404(visit.group.import_set, uuid=id)
    preview = jobs.preview(job)
    report = preview.report if preview else jobs.report_of(job)
    return visit.render("ledger/import.html", job=job, preview=preview, report=report)
