"""Accounts in the admin. Groups and their plays are not shown there, to anyone."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

import ledger.curation.admin  # noqa: F401
from ledger.models import Account

CURATING = (_("Catalog"), {"fields": ("is_curator",)})


@admin.register(Account)
class AccountAdmin(UserAdmin[Account]):
    list_display = ("username", "is_curator", "is_superuser", "is_active")
    list_filter = ("is_curator", "is_superuser", "is_active")
    actions = ("appoint", "relieve")

    def get_fieldsets(self, request: HttpRequest, obj: Account | None = None) -> Any:
        first, *rest = super().get_fieldsets(request, obj)
        return [first, CURATING, *rest]

    def save_model(self, request: HttpRequest, obj: Account, form: Any, change: bool) -> None:
        obj.save()
        if "is_curator" in form.changed_data:
            obj.set_curator(obj.is_curator)

    @admin.action(description=_("Make curators"), permissions=["change"])
    def appoint(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        for account in accounts:
            account.set_curator(True)
        self.message_user(request, _("They now find “Curate” at the top of the site."))

    @admin.action(description=_("Take the curator role away"), permissions=["change"])
    def relieve(self, request: HttpRequest, accounts: QuerySet[Account]) -> None:
        for account in accounts.filter(is_curator=True):
            account.set_curator(False)
        self.message_user(request, _("They are no longer curators."))
