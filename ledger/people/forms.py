"""A new account, wherever it is made."""

from typing import Any

from django import forms
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from ledger.models import Account


class NewAccountForm(forms.Form):
    username = UsernameField(
        label=_("User name"),
        max_length=150,
        validators=[Account.username_validator],
        help_text=_("Letters and digits, without spaces."),
    )
    password = forms.CharField(
        label=_("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        validators=[validate_password],
        help_text=_("Eight characters or more."),
    )

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if Account.objects.filter(username__iexact=name).exists():
            raise forms.ValidationError(_("Somebody has that user name already."))
        return name

    def save(self, **rights: Any) -> Account:
        return Account.objects.create_user(**self.cleaned_data, **rights)
