"""Ask BoardGameGeek's XML API 2, by its rules: a token, a pause between calls, and patience."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.translation import gettext as _
from filelock import FileLock

from games.bgg.documents import NotReady, WebPage, decode, documents
from games.bgg.files import LARGEST_FILE, read_games
from games.bgg.records import Thing
from games.bgg.xml_files import EXPANSION, GAME
from games.engines.errors import Refusal
from games.plumbing.chunks import chunks

if TYPE_CHECKING:
    from httpx import Response

THINGS_A_CALL = 20
LONGEST_PAUSE = 600
TIMEOUT = 20


class Unavailable(Refusal):
    """Nothing is wrong with the question: ask it again later."""


def is_set_up() -> bool:
    return bool(settings.BGG_TOKEN and settings.BGG_URL)


class Client:
    """Every call blocks until its turn, which all of an installation's processes share.

    `patience` is the most seconds that a call spends waiting, for its turn or to try again,
    before it raises `Unavailable`. With 0 it never sleeps, which suits a task that the sweep
    repeats: the worker has other things to do.
    """

    def __init__(self, patience: float = 60) -> None:
        self.patience = patience

    def things(self, ids: Sequence[int]) -> list[Thing]:
        """Those of the ids that are board games."""
        found = []
        for chunk in chunks(ids, THINGS_A_CALL):
            some = ",".join(map(str, chunk))
            found += read_games(self._get("thing", id=some, stats=1)).things
        return found

    def search(self, name: str) -> list[Thing]:
        """Only the id, the name that matched and the year of each game."""
        answer = self._get("search", query=name, type=f"{GAME},{EXPANSION}")
        return list({thing.bgg_id: thing for thing in read_games(answer).things}.values())

    def plays(self, username: str, page: int) -> bytes:
        """The XML of up to 100 plays. Pages count from 1, and end at the first without a play."""
        return self._get("plays", username=username, page=page)

    def collection(self, username: str) -> bytes:
        """The XML of all its items, owned or not, with the account's own ratings."""
        return self._get("collection", username=username, stats=1)

    def _get(self, path: str, **query: str | int) -> bytes:
        if not is_set_up():
            raise Refusal(_("Asking BoardGameGeek needs a token: set BGG_TOKEN on the server."))
        deadline = time.time() + self.patience
        trouble = Unavailable(_("BoardGameGeek was asked a moment ago; try again shortly."))
        while True:
            wait = _take_turn()
            if wait and time.time() + wait > deadline:
                raise trouble
            if wait:
                time.sleep(wait)
                continue
            try:
                answer = _ask(path, query)
            except Unavailable as error:
                trouble = error
                if time.time() >= deadline:
                    raise
            else:
                return answer


def _ask(path: str, query: dict[str, str | int]) -> bytes:
    import httpx  # not at every start, for which the admin loads this module

    url = f"{settings.BGG_URL.rstrip('/')}/{path}"
    headers = {"Authorization": f"Bearer {settings.BGG_TOKEN.strip()}", "User-Agent": "Tabletally"}
    try:
        with httpx.stream("GET", url, params=query, headers=headers, timeout=TIMEOUT) as response:
            _check_status(response)
            answer = _body(response)
        documents(decode(answer))
    except NotReady:
        raise _preparing() from None
    except WebPage:
        raise _slow_down(_("BoardGameGeek sent a web page, not data; try again later.")) from None
    except httpx.HTTPError:
        raise _slow_down(_("BoardGameGeek cannot be reached; try again later.")) from None
    with _pace_lock():
        _write_pace(max(_read_pace()[0], time.time() + settings.BGG_PAUSE_SECONDS), 0)
    return answer


def _check_status(response: "Response") -> None:
    status = response.status_code
    if status == 202:
        raise _preparing()
    if status == 429 or status >= 500:
        asked = response.headers.get("Retry-After", "")
        busy = _("BoardGameGeek is busy; try again later.")
        raise _slow_down(busy, int(asked) if asked.isdecimal() else 0)
    if status in (401, 403):
        _slow_down("")
        raise Refusal(_("BoardGameGeek refused the token in BGG_TOKEN."))
    if status != 200:
        raise Refusal(_("BoardGameGeek answered with status %(status)d.") % {"status": status})


def _body(response: "Response") -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > LARGEST_FILE:
            raise Refusal(_("BoardGameGeek’s answer is too large."))
    return bytes(body)


def _preparing() -> Unavailable:
    return Unavailable(_("BoardGameGeek is still preparing this; try again in a minute."))


def _take_turn() -> float:
    """0 if the turn is ours, or else the seconds until the next one."""
    with _pace_lock():
        (next_call, failures), now = _read_pace(), time.time()
        if now < next_call <= now + LONGEST_PAUSE:  # any later, and the clock was set back
            return next_call - now
        _write_pace(now + settings.BGG_PAUSE_SECONDS, failures)
        return 0


def _slow_down(why: str, at_least: float = 0) -> Unavailable:
    """Each failure in a row doubles everyone's pause."""
    with _pace_lock():
        failures = min(_read_pace()[1] + 1, 20)
        pause = min(max(settings.BGG_PAUSE_SECONDS * 2**failures, at_least), LONGEST_PAUSE)
        _write_pace(time.time() + pause, failures)
    return Unavailable(why)


def _pace_lock() -> FileLock:
    return FileLock(settings.HOME / "bgg-pace.lock")


def _read_pace() -> tuple[float, int]:
    with suppress(FileNotFoundError, ValueError):
        next_call, failures = (settings.HOME / "bgg-pace").read_text().split()
        return float(next_call), int(failures)
    return 0, 0


def _write_pace(next_call: float, failures: int) -> None:
    (settings.HOME / "bgg-pace").write_text(f"{next_call} {failures}")
