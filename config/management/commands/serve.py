import io
import signal
import sys
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.db import connection
from django.urls import reverse
from waitress.server import create_server

from config.demo import demo_account
from config.https import TRUST_IN_THE_PROXY
from config.network import lan_addresses
from config.worker import start_worker_thread
from games.engines.errors import Refusal
from ledger.importers.limits import MAX_UPLOAD_BYTES
from ledger.management.base import DatabaseCommand
from ledger.people import links
from ledger.store.triggers import install_triggers, missing_triggers


class Command(DatabaseCommand):
    help = "Run the site, the API and, unless there is a broker, the worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add a made-up group to explore")
        parser.add_argument("--lan", action="store_true", help="let in the home network's phones")
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks one")

    def handle(self, *args: Any, **options: Any) -> None:
        from config.wsgi import application  # reads the static files, which `--help` need not

        lan, port = options["lan"], options["port"]
        if not 0 <= port <= 65535:
            raise Refusal(f"{port} is not a port; choose one up to 65535.")
        if lan:  # a laptop has several names and addresses, and they change with the network
            settings.ALLOWED_HOSTS = ["*"]
        try:
            server: Any = create_server(
                application,
                host="0.0.0.0" if lan else "127.0.0.1",
                port=port,
                threads=8,
                max_request_body_size=MAX_UPLOAD_BYTES,
                **(TRUST_IN_THE_PROXY if settings.HTTPS_ORIGIN else {}),
            )
        except OSError as error:
            cause = error.strerror
            raise Refusal(f"Port {port} cannot be used ({cause}); try another --port.") from None
        if missing_triggers(connection):
            install_triggers(connection)
        self.announce(int(server.effective_port), lan, options["demo"])
        if settings.WORKER_INSIDE_SERVE:
            start_worker_thread()
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        server.run()

    def announce(self, port: int, lan: bool, demo: bool) -> None:
        site = f"http://127.0.0.1:{port}"
        lines = [f"Your data is in {settings.HOME}"]
        if token := links.first_administrator_link():
            lines.append(f"Create the administrator: {site}{reverse('setup', args=[token])}")
        if demo:
            token = links.sign_in_link(demo_account(self.stderr.write))
            lines.append(f"Explore the demo group: {site}{reverse('enter', args=[token])}")
        if lan:
            lines += self.for_phones(port)
        if settings.HTTPS_ORIGIN:
            lines.append(f"Through your HTTPS proxy: {settings.HTTPS_ORIGIN}/")
        if not settings.WORKER_INSIDE_SERVE:
            lines.append("Statistics and imports need `tabletally worker` running too.")
        self.stdout.write("\n".join([*lines, f"Tabletally is at {site}/ (Ctrl+C stops it)"]))
        self.stdout.flush()

    def for_phones(self, port: int) -> list[str]:
        addresses = [f"http://{address}:{port}/" for address in lan_addresses()]
        if not addresses:
            return ["This machine has no network address, so no phone can reach it yet."]
        settings.LAN_ORIGIN = settings.HTTPS_ORIGIN or addresses[0].rstrip("/")
        code = io.StringIO()
        segno.make(addresses[0], micro=False).terminal(out=code, compact=True)
        return [code.getvalue(), f"On phones, over plain HTTP: {' or '.join(addresses)}"]
