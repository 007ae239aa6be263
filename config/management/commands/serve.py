import errno
import io
import socket
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import segno
from django.conf import settings
from django.urls import reverse

from config.demo import demo_account
from config.network import EVERY_ADDRESS, bind, in_a_url, lan_addresses, reachable
from config.serving import one_process
from games.engines.errors import Refusal
from ledger.accounts import setup_links
from ledger.management.base import DatabaseCommand

MAX_PROCESSES = 64


class Command(DatabaseCommand):
    help = "Run the site, the API and, unless there is a broker, the worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add a made-up group to explore")
        parser.add_argument("--lan", action="store_true", help="let in the home network's phones")
        parser.add_argument("--host", help="the address to listen at; default 127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks one")
        parser.add_argument(
            "--processes", type=int, default=1, help="web processes, for a club; default 1"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        lan, processes = options["lan"], options["processes"]
        if not 1 <= processes <= MAX_PROCESSES:
            raise Refusal(f"--processes must be from 1 to {MAX_PROCESSES}.")
        if processes > 1 and not hasattr(socket, "SO_REUSEPORT"):
            raise Refusal("This system can run only one web process; leave --processes out.")
        if processes > 1 and not find_spec("granian"):
            raise Refusal("--processes needs Tabletally installed with its `production` extra.")
        with take(options["host"] or ("0.0.0.0" if lan else "127.0.0.1"), options["port"]) as bound:
            host, port = bound.getsockname()[:2]
            # A laptop has several names and addresses, and they change with the network.
            settings.ALLOWED_HOSTS += ["*" if lan else in_a_url(reachable(host))]
            greeting = self.greeting(host, port, lan, options["demo"])

            def announce() -> None:
                self.stdout.write(greeting)
                self.stdout.flush()

            if processes == 1:
                one_process.serve(bound, announce)
            else:
                from config.serving import several_processes  # granian is optional

                several_processes.serve(bound, announce, processes)

    def greeting(self, host: str, port: int, lan: bool, demo: bool) -> str:
        site = f"http://{in_a_url(reachable(host))}:{port}"
        ways_in = self.ways_in(settings.HTTPS_ORIGIN if settings.HTTPS_ONLY else site, demo)
        if settings.LINKS_FILE:
            ways_in = put_away(ways_in, Path(settings.LINKS_FILE))
        lines = [f"Your data is in {settings.HOME}"]
        lines += [f"{purpose}: {link}" for purpose, link in ways_in.items()]
        if lan:
            lines += for_phones(lan_addresses() if host in EVERY_ADDRESS else [host], port)
        if settings.HTTPS_ORIGIN:
            lines.append(f"Through your HTTPS proxy: {settings.HTTPS_ORIGIN}/")
        if not settings.WORKER_INSIDE_SERVE:
            lines.append("Statistics and imports need `tabletally worker` running too.")
        return "\n".join([*lines, f"Tabletally is at {site}/ (Ctrl+C stops it)"])

    def ways_in(self, site: str, demo: bool) -> dict[str, str]:
        found = {}
        if token := setup_links.first_administrator_link():
            found["Create the administrator"] = site + reverse("setup", args=[token])
        if demo:
            token = setup_links.sign_in_link(demo_account(self.stderr.write))
            found["Explore the demo group"] = site + reverse("enter", args=[token])
        return found


def put_away(ways_in: dict[str, str], file: Path) -> dict[str, str]:
    """A service's output goes to a log, whose readers must not become administrators."""
    text = "".join(f"{purpose}: {link}\n" for purpose, link in ways_in.items())
    try:
        if file.is_file():
            file.unlink()  # an old one may be open to others
        if text:
            file.touch(mode=0o600, exist_ok=False)
            file.write_text(text, "utf-8")
    except OSError as error:
        raise Refusal(f"{file} cannot be written: {error.strerror}.") from None
    return dict.fromkeys(ways_in, f"the link is in {file}")


def take(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal(f"{port} is not a port; choose one up to 65535.")
    try:
        return bind(host, port)
    except (OSError, TypeError) as error:  # the latter for a name that cannot be encoded
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            cause = error.strerror
            raise Refusal(f"Port {port} cannot be used ({cause}); try another --port.") from None
        raise Refusal(f"“{host}” is not an address of this machine; try another --host.") from None


def for_phones(hosts: list[str], port: int) -> list[str]:
    addresses = [f"http://{in_a_url(host)}:{port}/" for host in hosts]
    if not addresses:
        return ["This machine has no network address, so no phone can reach it yet."]
    settings.LAN_ORIGIN = settings.HTTPS_ORIGIN or addresses[0].rstrip("/")
    code = io.StringIO()
    segno.make(addresses[0], micro=False).terminal(out=code, compact=True)
    lines = [code.getvalue(), f"On phones, over plain HTTP: {addresses[0]}"]
    if others := addresses[1:]:
        lines.append(f"This machine is also at {' and '.join(others)} (--host chooses one)")
    return [*lines, f"If phones get no answer, let port {port} through this machine's firewall."]
