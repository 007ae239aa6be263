"""Databases beside the configured one, which is never touched, and commands that use them."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from django.conf import settings
from django.db import connection

from ledger.management.base import prepare_database

ROOT = Path(__file__).parents[1]
MEGABYTES = 400
"""The most memory that a command may take."""


class Database:
    def __init__(self, home: Path) -> None:
        self.home, self.url = home, os.environ.get("DATABASE_URL", "")
        self.name = (
            f"tabletally_benchmark_{uuid4().hex}" if self.url else home / "tabletally.sqlite3"
        )

    def use(self) -> None:
        """Make it this process's database."""
        connection.close()
        connection.settings_dict["NAME"] = self.name

    @property
    def environment(self) -> dict[str, str]:
        """For a command that uses it."""
        return os.environ | {
            "TABLETALLY_HOME": str(self.home),
            "TABLETALLY_SECRET_KEY": str(settings.SECRET_KEY),
            "DATABASE_URL": self.url and urlsplit(self.url)._replace(path=f"/{self.name}").geturl(),
        }

    def start(
        self, *arguments: object, program: str = "manage", **streams: Any
    ) -> "subprocess.Popen[bytes]":
        command = [sys.executable, "-m", program, *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment, cwd=ROOT, **streams)

    def run(self, *arguments: object) -> tuple[float, float]:
        """A command's seconds without starting up, and its peak memory in megabytes."""
        with self.start(*arguments, program="benchmarks.measured", stdout=subprocess.PIPE) as done:
            output, _errors = done.communicate()
        if done.returncode:
            raise subprocess.CalledProcessError(done.returncode, done.args, output)
        seconds, megabytes = map(float, output.splitlines()[-1].split())
        return seconds, megabytes

    @contextmanager
    def serving(self, *flags: object) -> Iterator[int]:
        """Gives the port."""
        with self.start("serve", "--port", 0, *flags, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                found = (re.match(rb"Tabletally is at \S+:(\d+)/", line) for line in server.stdout)
                yield int(next(filter(None, found))[1])
            finally:
                server.terminate()

    def settle(self) -> None:
        """Do now what PostgreSQL's autovacuum would, at some time, after so many new rows."""
        if self.url:
            self.use()
            with connection.cursor() as cursor:
                cursor.execute("VACUUM ANALYZE")


@contextmanager
def fresh_database(copy_of: Database | None = None) -> Iterator[Database]:
    """A new installation, or a copy of another, which this process then uses."""
    with unprepared_database(copy_of) as database:
        database.use()
        prepare_database()
        yield database


@contextmanager
def kept_database(home: Path) -> Iterator[Database]:
    """One that is there for the next run too. On PostgreSQL it is named after its folder."""
    home.mkdir(parents=True, exist_ok=True)
    database = Database(home)
    if database.url:
        import psycopg

        database.name = "tabletally_benchmark_" + re.sub(r"\W", "_", home.name.lower())
        with suppress(psycopg.errors.DuplicateDatabase):
            _on_the_server(database.url, f"CREATE DATABASE {database.name}")
    database.use()
    prepare_database()
    try:
        yield database
    finally:
        connection.close()


@contextmanager
def unprepared_database(copy_of: Database | None = None) -> Iterator[Database]:
    connection.close()
    with tempfile.TemporaryDirectory() as home:
        database = Database(Path(home))
        if database.url:
            template = f" TEMPLATE {copy_of.name}" if copy_of else ""
            _on_the_server(database.url, f"CREATE DATABASE {database.name}{template}")
        elif copy_of:
            shutil.copy(copy_of.name, database.name)
        try:
            yield database
        finally:
            connection.close()
            if database.url:
                _on_the_server(database.url, f"DROP DATABASE {database.name} WITH (FORCE)")


def _on_the_server(url: str, statement: str) -> None:
    import psycopg  # only the `production` extra has it

    with psycopg.connect(url, autocommit=True) as server:
        server.execute(statement.encode())
