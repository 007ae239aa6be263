"""The `tabletally` command: Django's management commands, with a short help page."""

import gc
import io
import sys
from importlib.metadata import version
from typing import NoReturn

import django
from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.utils.log import configure_logging

from games.engines.errors import Refusal
from games.engines.registry import any_installed

NEED_TABLES = ("changepassword", "createsuperuser", "runserver", "shell")
NEED_ONLY_ENGINES = ("replay", "simulate")
MAKE_MANY_OBJECTS = ("import", "stats", "rebuild")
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
    # The games of other packages are vetted with their templates, which takes all of Django.
    with_apps = not (sys.argv[1:] and sys.argv[1] in NEED_ONLY_ENGINES) or any_installed()
    try:
        load_apps(with_apps)
    except ImproperlyConfigured as error:
        if "psycopg" in str(error):
            refuse("DATABASE_URL needs Tabletally installed with its `production` extra.")
        refuse(str(error))
    match sys.argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            print(overview())
        case ["--version"]:
            print(version("tabletally"))
        case [name, *_] if name not in ("help", *COMMANDS) and name not in get_commands():
            refuse(f"There is no command “{name}”; choose from {', '.join(COMMANDS)}.")
        case arguments:
            try:
                run(["tabletally", *arguments], with_apps)
            except KeyboardInterrupt:
                print("Stopped.", file=sys.stderr)
                sys.exit(130)  # as shells report Ctrl+C


def load_apps(wanted: bool = True) -> None:
    """Modules are never garbage, and searching them for some is a quarter of a short command."""
    gc.disable()
    try:
        if wanted:
            django.setup()
        else:
            configure_logging(settings.LOGGING_CONFIG, settings.LOGGING)
            apps.populate([])  # or nothing could be put into words
    finally:
        gc.freeze()
        gc.enable()


def run(argv: list[str], with_apps: bool) -> None:
    if argv[1] in MAKE_MANY_OBJECTS:
        gc.set_threshold(20_000)  # few of which are in cycles
    if with_apps:
        prepare_for(argv[1])
        execute_from_command_line(argv)
    else:
        load_command_class("games", argv[1]).run_from_argv(argv)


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
    owners = get_commands()
    lines = [f"  {name:<10}{load_command_class(owners[name], name).help}" for name in COMMANDS]
    more = "`tabletally COMMAND --help` says more. `tabletally help --commands` adds Django's."
    return "\n".join(["Usage: tabletally COMMAND [options]", "", *lines, "", more])


def refuse(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(2)
