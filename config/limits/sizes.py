"""Refuse a body by its length, before any parser sees it. DRF's would read all of it."""

import re
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop

from config.https import View
from config.limits.refusing import refuse
from ledger.transfer.formats.limits import MAX_UPLOAD_BYTES

TOO_LARGE = gettext_noop("That is larger than the limit of %(megabytes)g MB.")
MAX_BODY_BYTES = 2_500_000
UPLOADS = {  # a little over the limits on the files themselves, whose refusals say more
    r"/api/v1/groups/[^/]+/imports/": MAX_UPLOAD_BYTES,
    r"/api/v1/groups/[^/]+/photos/": 32_000_000,
    r"/api/v1/groups/[^/]+/(games|players)/[^/]+/picture/": 32_000_000,
    r"/admin/games/game/(add|[^/]+/change)/": 32_000_000,
    r"/admin/games/bggjob/add/": 55_000_000,
}
MAX_DISCARDED_BYTES = 100_000_000
"""A browser hears no answer until it has sent all, so a refused body is read, up to this."""
PIECE = 2**16


def limit_for(path: str, content_type: str) -> int:
    if content_type.lower().startswith("multipart/form-data"):
        for route, limit in UPLOADS.items():
            if re.fullmatch(route, path):
                return limit
    return MAX_BODY_BYTES


def limit_sizes(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        limit = limit_for(request.path_info, request.META.get("CONTENT_TYPE", ""))
        if (length := _length(request.META)) <= limit:
            return view(request)
        while length <= MAX_DISCARDED_BYTES and request.read(PIECE):
            pass
        return refuse(request, 413, "too-large", TOO_LARGE, megabytes=limit / 1e6)

    return middleware


def measuring_chunks(application: WSGIApplication) -> WSGIApplication:
    """Give a chunked body its length, as waitress does. Django would take it for an empty one."""

    def measured(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not environ.pop("HTTP_TRANSFER_ENCODING", ""):
            return application(environ, start_response)
        limit = limit_for(environ["PATH_INFO"], environ.get("CONTENT_TYPE", ""))
        with SpooledTemporaryFile(MAX_BODY_BYTES) as body:
            length = _copy(environ["wsgi.input"], body, limit)
            body.seek(0)
            whole = {"wsgi.input": body, "CONTENT_LENGTH": str(length)}
            return application(environ | whole, start_response)

    return measured


def _copy(source: IO[bytes], target: IO[bytes], limit: int) -> int:
    length = 0
    while length <= max(limit, MAX_DISCARDED_BYTES) and (piece := source.read(PIECE)):
        length += len(piece)
        if length <= limit:
            target.write(piece)
    return length


def _length(environ: WSGIEnvironment) -> int:
    try:
        return int(environ.get("CONTENT_LENGTH", ""))
    except ValueError:
        return 0
