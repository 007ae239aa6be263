"""A user name is the same in any case, since phones begin a word with a capital."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from ledger.models.accounts import Account, name_key


class AnyCaseBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Account | None:
        named = Account.named(username) if username else None
        name = named.username if named else username
        if not (account := super().authenticate(request, name, password, **kwargs)):
            raise PermissionDenied  # or the next backend would hash the same password again
        return account


def counted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str | None:
    """Whose failures a sign-in counts among. Otherwise each spelling would get its own ten."""
    if not (typed := (credentials or request.POST).get("username")):
        return None
    named = Account.named(typed)
    return named.username if named else name_key(typed)
