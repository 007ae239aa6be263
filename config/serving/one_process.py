"""Serve with waitress, which runs wherever Python does."""

import signal
import socket
import sys
from collections.abc import Callable

from waitress.server import create_server

from config.serving.site import THREADS, start_site
from ledger.importers.limits import MAX_UPLOAD_BYTES

CONNECTIONS = 500  # every phone keeps one open; Windows can watch 512


def serve(bound: socket.socket, announce: Callable[[], None]) -> None:
    server = create_server(
        start_site(),
        sockets=[bound],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        clear_untrusted_proxy_headers=False,  # `config.https` does, for both servers
        max_request_body_size=MAX_UPLOAD_BYTES,
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    announce()
    server.run()
