"""Signing in, a forgotten password, and the page that deletes an account."""

from typing import Any, cast

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView, PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy

from ledger.accounts.leaving import farewell_of
from ledger.accounts.resetting import AddressForm, NewPasswordForm
from ledger.models import Account
from ledger.pages.accounts import BACKEND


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


class ResetPassword(PasswordResetConfirmView):
    form_class = NewPasswordForm  # type: ignore[assignment]
    template_name = "registration/reset.html"
    post_reset_login, post_reset_login_backend = True, BACKEND
    success_url = reverse_lazy("home")

    def get_user(self, uidb64: str) -> Account | None:
        account = super().get_user(uidb64)
        return account if isinstance(account, Account) and account.is_active else None

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        return super().render_to_response(context, status=200 if self.validlink else 404, **kwargs)


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    farewell = farewell_of(cast(Account, request.user))
    return render(request, "ledger/delete_account.html", {"farewell": farewell})


def _ways_back_in() -> dict[str, Any]:
    return {"sends_mail": settings.SENDS_MAIL, "contact": settings.CONTACT}
