"""The addresses of the database and the broker, which hold passwords."""

import os
import re

from django.core.exceptions import ImproperlyConfigured

HOST = r"(\[[\w:.%]+\]|[\w.%-]*)(:\d{0,5})?"
AFTER_THE_SCHEME = re.compile(rf"([^/?#\[\]\s]*@)?{HOST}(,{HOST})*([/?][^@#]*)?", re.ASCII)


def service_url(variable: str, schemes: tuple[str, ...], like: str) -> str:
    """Libraries take a badly escaped password for a host or a port, and then print it."""
    if not (url := os.environ.get(variable, "").strip()):
        return ""
    scheme, _, rest = url.partition("://")
    if scheme not in schemes:
        raise ImproperlyConfigured(f"{variable} must begin with {like}.")
    if not AFTER_THE_SCHEME.fullmatch(rest):
        raise ImproperlyConfigured(
            f"{variable} must be like {scheme}://name:password@host:port/..., "
            "with signs in the password percent-encoded, such as %2F for /."
        )
    return url
