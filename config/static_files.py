"""Send scripts and styles with little around them. A page has some forty, and most are small."""

import gzip
from collections.abc import Callable
from contextlib import closing
from typing import BinaryIO, cast

from csp.decorators import csp_exempt
from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase

SMALL = 64_000
"""In bytes. A larger file, such as Plotly, is streamed."""

Handler = Callable[[HttpRequest], HttpResponseBase]


def send_whole(get_response: Handler) -> Handler:
    """Compresses a small script or style in one piece.

    Django would stream it, which closes the connection, pad it to hide secrets that it does not
    have, and weaken its ETag, which WhiteNoise then fails to recognise.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        file = get_response(request)
        if isinstance(file, FileResponse) and file.status_code == 304:
            # Django would compress the empty stream, and so give it a body.
            return HttpResponse(status=304, headers=file.headers)
        if not (isinstance(file, FileResponse) and _is_small_text(request, file)):
            return file
        # The policy that holds is that of the page which loads the file.
        return csp_exempt()(lambda _request: _compressed(file))(request)

    return middleware


def _compressed(file: FileResponse) -> HttpResponse:
    with closing(cast(BinaryIO, file.file_to_stream)) as source:
        whole = HttpResponse(gzip.compress(source.read(), mtime=0), headers=file.headers)
    whole["Content-Encoding"], whole["Vary"] = "gzip", "Accept-Encoding"
    whole["Content-Length"] = len(whole.content)
    del whole["Last-Modified"]  # the ETag says as much
    return whole


def _is_small_text(request: HttpRequest, file: FileResponse) -> bool:
    return (
        (request.method, file.status_code) == ("GET", 200)
        and request.path.startswith(settings.STATIC_URL)
        and request.path.endswith((".js", ".css"))
        and "gzip" in request.headers.get("Accept-Encoding", "")
        and "Content-Encoding" not in file
        and int(file["Content-Length"]) < SMALL
    )
