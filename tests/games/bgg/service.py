"""A local stand-in for BoardGameGeek. Import the `bgg` fixture, and queue its answers."""

import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.needs import samples

TOKEN = "the-token"


def sample(name):
    return (samples() / "bgg" / name).read_bytes()


@dataclass
class Call:
    path: str
    query: dict
    at: float


@dataclass
class Service:
    home: Path
    answers: list = field(default_factory=list)
    calls: list = field(default_factory=list)

    def answer(self, body, status=200, **headers):
        """Answers are given in turn, and the last one again and again."""
        self.answers.append((status, body.encode() if isinstance(body, str) else body, headers))

    def let_time_pass(self):
        """As if the pause between calls were over."""
        (self.home / "bgg-pace").unlink(missing_ok=True)

    def reply(self, request):
        address = urlsplit(request.path)
        self.calls.append(Call(address.path, dict(parse_qsl(address.query)), time.time()))
        if request.headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, b"Unauthorized", {}
        return self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]


@pytest.fixture
def bgg(settings, tmp_path):
    service = Service(tmp_path)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body, headers = service.reply(self)
            self.send_response(status)
            for name, value in {"Content_Length": len(body), **headers}.items():
                self.send_header(name.replace("_", "-"), str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings.BGG_URL = f"http://127.0.0.1:{server.server_port}/xmlapi2/"
        settings.BGG_TOKEN, settings.BGG_PAUSE_SECONDS, settings.HOME = TOKEN, 0.001, tmp_path
        yield service
        server.shutdown()
