"""Serve with waitress, which runs wherever Python does."""

import signal
import socket
import sys
import time
from collections.abc import Callable
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from config.limits.sizes import MAX_DISCARDED_BYTES, limit_for
from config.serving.open_files import make_room_for
from config.serving.site import MAX_HEADER_BYTES, THREADS, start_site
from ledger.transfer.formats.limits import MAX_UPLOAD_BYTES

CONNECTIONS = 500  # every phone keeps one open; Windows can watch 512
FILES_EACH = 2  # its socket, and a large body on its way in or a file on its way out
IDLE_SECONDS_WHEN_FULL = 1


def serve(bound: socket.socket, announce: Callable[[], None]) -> None:
    server: Any = create_server(
        start_site(),
        sockets=[bound],
        threads=THREADS,
        ident="",  # no `Server` header, which a page would get forty times
        connection_limit=make_room_for(CONNECTIONS, FILES_EACH),
        asyncore_use_poll=True,
        clear_untrusted_proxy_headers=False,  # `config.https` does, for both servers
        max_request_header_size=MAX_HEADER_BYTES,
        max_request_body_size=MAX_UPLOAD_BYTES + MAX_DISCARDED_BYTES,  # ends endless chunks
    )
    server.channel_class = Channel
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    announce()
    server.run()


class CappedBuffer(OverflowableBuffer):
    """Counts all that it is given, and keeps nothing past the limit."""

    def __init__(self, overflow: int, limit: int) -> None:
        super().__init__(overflow)
        self.limit, self.given = limit, 0

    def __len__(self) -> int:
        return self.given

    def append(self, s: bytes) -> None:
        self.given += len(s)
        if self.given <= self.limit:
            super().append(s)


class Parser(HTTPRequestParser):
    """Waitress stores a whole body before the site can refuse it, and has one limit for all."""

    path: str
    headers: dict[str, str]

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        limit = limit_for(self.path, self.headers.get("CONTENT_TYPE", ""))
        if self.content_length > max(limit, MAX_DISCARDED_BYTES):
            self.body_rcv, self.content_length, self.expect_continue = None, 0, False
            self.headers["CONNECTION"] = "close"
        elif self.body_rcv is not None:
            self.body_rcv.buf = CappedBuffer(self.adj.inbuf_overflow, limit)


class Channel(HTTPChannel):
    parser_class = Parser
    server: Any

    def readable(self) -> bool:
        """Asked at each turn of the loop. Idle phones must not keep others out for two minutes."""
        if self.server.in_connection_overflow:
            is_idle = not (self.request or self.requests or self.total_outbufs_len)
            if is_idle and time.time() - self.last_activity > IDLE_SECONDS_WHEN_FULL:
                self.will_close = True
        return super().readable()
