"""Score sheets: publishing those that groups offer, and keeping the published ones right."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.engines.sheet.model import PLAIN_ROUNDS
from games.models import Sheet
from games.sheets.pages import example


@admin.register(Sheet)
class SheetAdmin(admin.ModelAdmin[Sheet]):
    list_display = ("name", "game", "published", "version")
    list_filter = ("published",)
    list_select_related = ("game",)
    ordering = ("published", "-pk")
    search_fields = ("name", "game__name")
    autocomplete_fields = ("game",)
    fields = ("name", "game", "published", "rows")
    readonly_fields = ("rows",)
    actions = ("publish",)
    view_on_site = False

    class Media:
        css = {"all": ("sheets/admin.css",)}

    @admin.display(description=_("With made-up numbers"))
    def rows(self, sheet: Sheet) -> str:
        if not sheet.pk:
            return str(_("Save the sheet, then give it its rows."))
        return render_to_string(
            "sheets/_in_admin.html", example(sheet.definition) | {"sheet": sheet}
        )

    @admin.action(description=_("Publish to every group"), permissions=["change"])
    def publish(self, request: HttpRequest, sheets: QuerySet[Sheet]) -> None:
        waiting = list(sheets.filter(published=False))
        sheets.update(published=True)
        for sheet in waiting:
            self.log_change(request, sheet, str(_("Published.")))
        text = ngettext("%(count)d sheet published.", "%(count)d sheets published.", len(waiting))
        self.message_user(request, text % {"count": len(waiting)})

    def save_model(self, request: HttpRequest, obj: Sheet, form: Any, change: bool) -> None:
        obj.revise(obj.name, obj.definition if change else PLAIN_ROUNDS)
