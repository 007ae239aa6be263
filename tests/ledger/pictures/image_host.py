"""An HTTPS server on this machine that stands in for BoardGameGeek's image host."""

import shutil
import ssl
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.needs import missing


def make_certificate(folder):
    """Gives the file with the certificate and its key. It is its own authority."""
    openssl = shutil.which("openssl") or missing("needs OpenSSL: put it on PATH")
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=covers"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    command = [openssl, *options.split(), *names, "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    certificate.write_text(certificate.read_text() + key.read_text())
    return certificate


class ImageHost(ThreadingHTTPServer):
    """`answers` has, by path, a picture or a function that answers. Any other path is a 404."""

    def __init__(self, certificate):
        super().__init__(("127.0.0.1", 0), Handler)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.name = f"127.0.0.1:{self.server_port}"
        self.answers, self.asked = {}, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def serving(self, path, answer):
        self.answers[path] = answer
        return f"https://{self.name}{path}"


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_GET(self):
        self.server.asked.append(self.path)
        answer = self.server.answers.get(self.path, status(404))
        with suppress(OSError):  # the fetcher has hung up
            answer(self) if callable(answer) else self.reply(200, answer)

    def reply(self, code, body=b"", headers=None):
        self.send_response(code)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


def status(code, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda handler: handler.reply(code, headers=named)
