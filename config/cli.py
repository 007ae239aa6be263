"""The `tabletally` command: Django's management commands, with a short help page."""

import gc
import io
import sys
from importlib.metadata import version
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from games.engines.errors import Refusal

NEED_TABLES = ("changepassword", "createsuperuser", "runserver", "shell")
COMMANDS = (
    "serve",
    "worker",
    "import",
    "export",
    "catalog",
    "stats",
    "simulate",
    "replay",
    "review",
    "verify",
    "rebuild",
    "backup",
    "restore",
    "resetlink",
)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # names and QR codes, also through a pipe
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        load_apps()
    except ImproperlyConfigured as error:
        if "psycopg" in str(error):
            refuse("DATABASE_URL needs Tabletally installed with its `production` extra.")
        refuse(str(error))
    match sys.argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            print(overview())
        case ["--version"]:
            print(version("tabletally"))
        case [name, *_] if name != "help" and name not in get_commands():
            refuse(f"There is no command “{name}”; choose from {', '.join(COMMANDS)}.")
        case arguments:
            try:
                prepare_for(arguments[0])
                execute_from_command_line(["tabletally", *arguments])
            except KeyboardInterrupt:
                print("Stopped.", file=sys.stderr)
                sys.exit(130)  # as shells report Ctrl+C


def load_apps() -> None:
    """Modules are never garbage, and searching them for some is a quarter of a short command."""
    gc.disable()
    try:
        django.setup()
    finally:
        gc.freeze()
        gc.enable()


def prepare_for(command: str) -> None:
    """Our commands see to the database themselves; Django's need it done for them."""
    from ledger.management.base import make_home, prepare_database  # only after django.setup()

    try:
        if command in NEED_TABLES:
            prepare_database()
        elif command not in (*COMMANDS, "help"):
            make_home()
    except Refusal as refusal:
        refuse(str(refusal))


def overview() -> str:
    apps = get_commands()
    lines = [f"  {name:<10}{load_command_class(apps[name], name).help}" for name in COMMANDS]
    more = "`tabletally COMMAND --help` says more. `tabletally help --commands` adds Django's."
    return "\n".join(["Usage: tabletally COMMAND [options]", "", *lines, "", more])


def refuse(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(2)
