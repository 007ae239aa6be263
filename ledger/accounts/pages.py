"""Signing in, a forgotten password, and the page that deletes an account."""

from typing import Any, cast

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView, PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from ledger.accounts.leaving import farewell_of
from ledger.accounts.resetting import AddressForm, NewPasswordForm, account_to_reset
from ledger.models import Account
from ledger.pages.accounts import BACKEND

RESET_COOKIE, IN_THE_COOKIE = "tabletally_reset", "set-password"


class SignIn(LoginView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        ways = {"open_sign_up": settings.OPEN_SIGN_UP, **_ways_back_in()}
        return super().get_context_data(**kwargs, **ways)


def forgotten(request: HttpRequest) -> HttpResponse:
    form = AddressForm(request.POST if request.method == "POST" else None)
    if asked := settings.SENDS_MAIL and form.is_valid():
        form.mail_links(request)
    context = {"form": form, "asked": asked, **_ways_back_in()}
    return render(request, "registration/forgotten.html", context)


@never_cache
def reset_password(request: HttpRequest, uidb64: str, token: str) -> HttpResponse:
    """The token moves from the address to a cookie. Django's view would store it in the session."""
    has_moved = token == IN_THE_COOKIE
    token = request.COOKIES.get(RESET_COOKIE, "") if has_moved else token
    if not (account := account_to_reset(uidb64, token)):
        return render(request, "registration/reset.html", status=404)
    if not has_moved:
        moved = redirect("reset-password", uidb64, IN_THE_COOKIE)
        moved.set_cookie(RESET_COOKIE, token, path=moved.url, httponly=True, samesite="Lax")
        return moved
    form = NewPasswordForm(account, request.POST if request.method == "POST" else None)
    if form.is_valid():
        login(request, form.save(), BACKEND)
        return redirect("home")
    return render(request, "registration/reset.html", {"form": form, "validlink": True})


class ResetPassword(PasswordResetConfirmView):
    def get_user(self, uidb64: str) -> Account | None:
        account = super().get_user(uidb64)
        return account if isinstance(account, Account) and account.is_active else None


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    farewell = farewell_of(cast(Account, request.user))
    return render(request, "ledger/delete_account.html", {"farewell": farewell})


def _ways_back_in() -> dict[str, Any]:
    return {"sends_mail": settings.SENDS_MAIL, "contact": settings.CONTACT}
