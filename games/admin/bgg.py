"""Importing from BoardGameGeek, in the admin: a file, or a look-up by name or id."""

import re
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.bgg import jobs
from games.bgg.client import is_set_up
from games.bgg.files import LARGEST_FILE
from games.bgg.records import Contents
from games.bgg.saving import Batch
from games.engines.errors import Refusal
from games.models import NAME_LENGTH, BggJob, Game
from games.tasks import wake_worker

CHUNKS_AT_ONCE = 5
"""A longer file goes to the worker."""
_ID = r"(?:\S*boardgamegeek\.com/\w+/|#)(\d{1,9})\b\S*"


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        required=False,
        help_text=_("Things or a collection as XML, a collection as CSV, or the ranks dump."),
    )
    look_up = forms.CharField(
        label=_("Or look up"),
        required=False,
        max_length=10 * NAME_LENGTH,
        help_text=_("A game’s name, the addresses of games’ pages, or ids such as #13 #822."),
    )
    upload: bytes
    contents: Contents

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        if not is_set_up():
            self.fields["look_up"].disabled = True
            self.fields["look_up"].help_text = _("This needs BGG_TOKEN on the server.")

    def clean_file(self) -> Any:
        if file := self.cleaned_data["file"]:
            self.upload = file.read(LARGEST_FILE + 1)
            try:
                self.contents = jobs.check_file(self.upload)
            except Refusal as why:
                raise forms.ValidationError(str(why)) from None
        return file

    def clean(self) -> None:
        if not self.errors and sum(map(bool, self.cleaned_data.values())) != 1:
            raise forms.ValidationError(_("Give either a file or something to look up."))

    def start(self) -> BggJob:
        if file := self.cleaned_data["file"]:
            batch, job = Batch(self.contents), jobs.file_job(file.name, self.contents, self.upload)
            if len(batch.things) <= CHUNKS_AT_ONCE * batch.chunk:
                list(jobs.save_all(batch, job))
        else:
            text = self.cleaned_data["look_up"]
            ids = [] if re.sub(_ID, "", text).strip(" ,") else re.findall(_ID, text)
            kind = BggJob.Kind.IDS if ids else BggJob.Kind.NAME
            job = BggJob(kind=kind, subject=text, ids=sorted(set(map(int, ids))))
        return _hand_over(job)


def _hand_over(job: BggJob) -> BggJob:
    job.save()
    if job.status == BggJob.Status.WAITING:
        transaction.on_commit(wake_worker)
    return job


@admin.register(BggJob)
class BggJobAdmin(admin.ModelAdmin[BggJob]):
    list_display = ("subject", "kind", "made_at", "status", "added", "changed", "unchanged")

    def get_queryset(self, request: HttpRequest) -> QuerySet[BggJob]:
        return super().get_queryset(request).defer("upload")

    def has_change_permission(self, request: HttpRequest, obj: BggJob | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: BggJob | None = None) -> bool:
        return False

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = ImportForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
        if form.is_valid():
            return redirect("admin:games_bggjob_change", form.start().pk)
        return self._page(request, title=_("Import from BoardGameGeek"), form=form)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (job := self.get_object(request, object_id)):
            raise Http404
        return self._page(request, title=job.subject, job=job)

    def _page(self, request: HttpRequest, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, "admin/games/bggjob/page.html", context)


@admin.action(description=_("Refresh from BoardGameGeek"), permissions=["change"])
def refresh_from_bgg(
    model_admin: admin.ModelAdmin[Game], request: HttpRequest, games: QuerySet[Game]
) -> HttpResponse | None:
    known = games.filter(listed=True, bgg_id__isnull=False).prefetch_related(None)
    ids = sorted({id for id in known.values_list("bgg_id", flat=True) if id})
    if not is_set_up():
        messages.error(request, gettext("This needs BGG_TOKEN on the server."))
    elif not ids:
        messages.error(request, gettext("None of these is a listed game with a BoardGameGeek id."))
    else:
        subject = ngettext("%(count)d game", "%(count)d games", len(ids)) % {"count": len(ids)}
        job = _hand_over(BggJob(kind=BggJob.Kind.IDS, subject=subject, ids=ids))
        return redirect("admin:games_bggjob_change", job.pk)
    return None
