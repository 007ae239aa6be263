"""A TCP relay, so that a test can break its own connections to a server that others use too."""

import re
import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

from tests.installation import eventually

PORTS = {"postgres": 5432, "postgresql": 5432, "redis": 6379, "amqp": 5672}


class Relay(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 64

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), Line)
        parts = urlsplit(url)
        self.target = (parts.hostname, parts.port or PORTS[parts.scheme])
        user, at, _ = parts.netloc.rpartition("@")
        self.url = parts._replace(netloc=f"{user}{at}127.0.0.1:{self.server_address[1]}").geturl()
        self.lines, self.is_down, self.turned_away, self.trap = set(), False, 0, ()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)

    @contextmanager
    def down(self):
        """Ends the connections that there are, and every new one."""
        self.is_down, self.turned_away = True, 0
        eventually(lambda: not self.lines, "the connections to end")
        try:
            yield
        finally:
            self.is_down = False

    @contextmanager
    def cutting_after(self, *patterns):
        """Ends the first connection to send these in turn. The last arrives, but its answer not."""
        self.trap = patterns
        try:
            yield
            eventually(lambda: not self.trap, f"a connection to send {patterns}")
        finally:
            self.trap = ()


class Line(BaseRequestHandler):
    def handle(self):
        relay = self.server
        if relay.is_down:
            relay.turned_away += 1
            return
        relay.lines.add(self)
        self.awaited = {}
        with suppress(OSError), socket.create_connection(relay.target) as far:
            self.carry(self.request, far)
        relay.lines.remove(self)

    def carry(self, near, far):
        for end in (near, far):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while not self.server.is_down:
            for end in select.select([near, far], [], [], 0.2)[0]:
                if not (data := end.recv(2**16)):
                    return
                (far if end is near else near).sendall(data)
                if end is near and self.springs_the_trap(data):
                    return

    def springs_the_trap(self, data):
        if not (trap := self.server.trap):
            return False
        awaited = self.awaited.pop(trap, trap)
        if rest := awaited[1:] if re.search(awaited[0], data) else awaited:
            self.awaited[trap] = rest
            return False
        self.server.trap = ()
        return True
