"""Getting in, and the pages that belong to an account and not to a group."""

from collections.abc import Callable
from typing import cast

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import Account
from ledger.people import groups, links
from ledger.people.forms import NewAccountForm

BACKEND = "django.contrib.auth.backends.ModelBackend"


@login_required
def home(request: HttpRequest) -> HttpResponse:
    """Straight to the group, for an account that has just one."""
    account = cast(Account, request.user)
    memberships = list(account.memberships.select_related("group"))
    waiting = account.is_superuser and groups.ownerless_groups().exists()
    return redirect(memberships[0].group if len(memberships) == 1 and not waiting else "groups")


@login_required
def my_groups(request: HttpRequest) -> HttpResponse:
    account = cast(Account, request.user)
    context = {
        "memberships": account.memberships.select_related("group").order_by("group__name"),
        "time_zones": groups.time_zones(),
    }
    if account.is_superuser:
        context["ownerless"] = groups.ownerless_groups()
        context["accounts"] = Account.objects.filter(is_active=True).order_by("username")
    return render(request, "ledger/groups.html", context)


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "ledger/account.html", {"sends_mail": settings.SENDS_MAIL})


def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        return _dead_link(request, _("New accounts need an invitation from a group’s owner."))
    if request.user.is_authenticated:
        return redirect("home")
    return _sign_up(request, "registration/sign_up.html", NewAccountForm.save)


def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not links.is_administrator_link(token):
        return _dead_link(request, _("This link has been used, or a newer one has replaced it."))
    return _sign_up(
        request, "registration/setup.html", lambda form: links.create_administrator(token, form)
    )


def enter(request: HttpRequest, token: str) -> HttpResponse:
    if account := links.spend_sign_in_link(token):
        login(request, account, BACKEND)
    elif not request.user.is_authenticated:
        return _dead_link(request, _("This link works once. Restart the server for a new one."))
    return redirect("home")


def join(request: HttpRequest, token: str) -> HttpResponse:
    if not (invitation := groups.invitation_for(token)):
        return _dead_link(request, _("This invitation has expired or been revoked."))
    if not isinstance(request.user, Account):

        def create(form: NewAccountForm) -> Account:
            return groups.accept(invitation, form.save()).account

        return _sign_up(request, "registration/join.html", create, invitation=invitation)
    if request.method == "POST":
        return redirect(groups.accept(invitation, request.user).group)
    return render(request, "registration/join.html", {"invitation": invitation})


def _sign_up(
    request: HttpRequest,
    template: str,
    create: Callable[[NewAccountForm], Account],
    **context: object,
) -> HttpResponse:
    form = NewAccountForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with transaction.atomic():
                account = create(form)
        except Refusal as refusal:
            return _dead_link(request, str(refusal))
        login(request, account, BACKEND)
        return redirect("home")
    return render(request, template, {"form": form, **context})


def _dead_link(request: HttpRequest, reason: str) -> HttpResponse:
    return render(request, "registration/dead_link.html", {"reason": reason}, status=404)
