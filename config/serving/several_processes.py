"""Serve with granian, which starts the web processes and replaces any that dies."""

import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from multiprocessing.connection import Connection
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.db import connections
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server

from config.network import reachable
from config.serving.open_files import make_room_for
from config.serving.site import MAX_HEADER_BYTES, THREADS, start_site

SET_BY_SERVE = ("ALLOWED_HOSTS", "LAN_ORIGIN")
CONNECTIONS = 900  # for each process, idle ones included
SECONDS_TO_FINISH = 8  # Docker waits for ten


def serve(bound: socket.socket, announce: Callable[[], None], processes: int) -> None:
    host, port = bound.getsockname()[:2]
    bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)  # each process binds it again
    connections.close_all()
    multiprocessing.set_start_method("spawn", force=True)  # forks would share locks and sockets
    server = Server(
        "tabletally",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(max_buffer_size=MAX_HEADER_BYTES),
        websockets=False,
        workers=processes,
        blocking_threads=THREADS,
        blocking_threads_idle_timeout=600,
        backpressure=make_room_for(CONNECTIONS, files_each=1),  # the processes inherit the limit
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
        log_dictconfig=deepcopy(settings.LOGGING),
    )
    reports, report = multiprocessing.Pipe(duplex=False)

    def announce_when_ready() -> None:
        for _ in range(processes):
            reports.recv()
        while not _is_listening(reachable(host), port):
            time.sleep(0.05)
        announce()

    threading.Thread(target=announce_when_ready, daemon=True).start()
    chosen = {name: getattr(settings, name) for name in SET_BY_SERVE}
    server.serve(target_loader=partial(_start_child, chosen, report), wrap_loader=False)


def _is_listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True


def _start_child(chosen: dict[str, Any], report: Connection) -> WSGIApplication:
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    for name, value in chosen.items():
        setattr(settings, name, value)
    application = start_site()
    report.send(os.getpid())
    return application


def _end_with_the_parent() -> None:
    """After `kill -9`, orphans would keep the port, and go on serving an old version."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(SECONDS_TO_FINISH)
        os._exit(1)
