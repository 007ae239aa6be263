"""Get one cover from BoardGameGeek's image host, and from nowhere else. No database here."""

import threading
import time
from collections.abc import Sequence

import httpx
from django.conf import settings

from games.engines.errors import Refusal
from ledger.models import CoverSource
from ledger.pictures.keeping import Sizes, in_sizes

MOST_BYTES = 10_000_000
MOST_SECONDS = 30.0
"""For one address, with its redirects."""
MOST_REDIRECTS = 3
HEADERS = {"User-Agent": "Tabletally", "Accept": "image/*", "Accept-Encoding": "identity"}

Failure = CoverSource.Failure


class NotFetched(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class HostInTrouble(NotFetched):
    """Any other address would fail too, for now. It may have said how many seconds to wait."""

    def __init__(self, failure: Failure, wait: int = 0) -> None:
        super().__init__(failure)
        self.wait = wait


def download_cover(addresses: Sequence[str], stopped: threading.Event) -> Sizes:
    """From the first address that gives a picture. It pauses before each that it asks."""
    failures = []
    for url in filter(None, map(on_the_host, addresses)):
        if stopped.wait(settings.BGG_IMAGE_PAUSE_SECONDS):
            break
        try:
            return in_sizes(_download(url))
        except HostInTrouble:
            raise
        except NotFetched as error:
            failures.append(error.failure)
        except Refusal:
            failures.append(Failure.NOT_A_PICTURE)
    raise NotFetched(failures[0] if failures else Failure.ELSEWHERE)


def on_the_host(address: str) -> httpx.URL | None:
    """Older files give no scheme, or plain HTTP; both are asked over HTTPS."""
    try:
        url = httpx.URL(address)
        url = url.copy_with(scheme="https") if url.scheme in ("", "http") else url
    except (httpx.InvalidURL, ValueError):
        return None
    return url if _is_allowed(url) else None


def _is_allowed(url: httpx.URL) -> bool:
    host = settings.BGG_IMAGE_HOST.lower().encode()
    return bool(host) and (url.scheme, url.userinfo, url.netloc) == ("https", b"", host)


def _download(url: httpx.URL) -> bytes:
    deadline = time.monotonic() + MOST_SECONDS
    try:
        for _hop in range(1 + MOST_REDIRECTS):
            with httpx.stream("GET", url, headers=HEADERS, timeout=_left(deadline)) as response:
                if not response.next_request:
                    _check_status(response)
                    return _body(response, deadline)
                if not _is_allowed(url := response.next_request.url):
                    break
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
        raise HostInTrouble(Failure.UNREACHABLE) from None
    except httpx.TimeoutException:
        raise NotFetched(Failure.TOO_SLOW) from None
    except (httpx.HTTPError, httpx.InvalidURL):
        raise NotFetched(Failure.UNREACHABLE) from None
    raise NotFetched(Failure.REDIRECTED)


def _check_status(response: httpx.Response) -> None:
    if response.status_code in (429, 503):
        asked = response.headers.get("Retry-After", "")[:9]
        raise HostInTrouble(Failure.BUSY, int(asked) if asked.isdecimal() else 0)
    if response.status_code != 200:
        raise NotFetched(Failure.GONE if response.status_code in (404, 410) else Failure.REFUSED)


def _body(response: httpx.Response, deadline: float) -> bytes:
    """As it was sent: a few compressed bytes could unpack to gigabytes."""
    body = bytearray()
    if int(response.headers.get("Content-Length", 0)) > MOST_BYTES:
        raise NotFetched(Failure.TOO_LARGE)
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > MOST_BYTES:
            raise NotFetched(Failure.TOO_LARGE)
        _left(deadline)
    return bytes(body)


def _left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise NotFetched(Failure.TOO_SLOW)
    return seconds
