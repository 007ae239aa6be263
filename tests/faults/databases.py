"""The two databases, seen from outside the processes under test."""

import os
import sqlite3
import struct
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from tests import needs
from tests.faults.relay import Relay

WAL_WRITE_LOCK = 120
"""The byte of the -shm file that SQLite's one writer locks."""
FLOCK = "hhqqi4x"
ROOM = 40_000
"""Enough for a process's log and the -shm file, and too little for a few transactions."""

NO_SPACE = """
CREATE OR REPLACE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
END $$"""


class SQLite:
    url, says_when_full = "", "disk-error"

    def __init__(self, home):
        self.file = home / "tabletally.sqlite3"

    def value(self, sql):
        """None while a frozen process keeps even readers out."""
        try:
            with closing(sqlite3.connect(self.file, timeout=0.1)) as connection:
                return connection.execute(sql).fetchone()[0]
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL):
                raise

    def is_being_written_by(self, process):
        import fcntl

        asked = struct.pack(FLOCK, fcntl.F_WRLCK, os.SEEK_SET, WAL_WRITE_LOCK, 1, 0)
        try:
            with self.file.with_suffix(".sqlite3-shm").open("rb") as shared:
                kind, *_, holder = struct.unpack(FLOCK, fcntl.fcntl(shared, fcntl.F_GETLK, asked))
        except FileNotFoundError:  # nobody has the database open
            return False
        return kind == fcntl.F_WRLCK and holder == process.pid

    @contextmanager
    def full_for(self, process):
        """The kernel refuses this process's writes beyond the start of any file."""
        import resource

        usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (ROOM, usual[1]))
        yield
        if process.poll() is None:
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.file, timeout=60)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


class PostgreSQL:
    """A database of its own. The processes reach it through a relay, and give their `label`."""

    says_when_full = "disk-full"

    def __init__(self, name, cleanup):
        server = needs.setting("TEST_POSTGRES_URL", "a PostgreSQL server")
        import psycopg

        admin = cleanup.enter_context(psycopg.connect(server, autocommit=True))
        admin.execute(f"CREATE DATABASE {name}")
        cleanup.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        url = urlsplit(server)._replace(path=f"/{name}", query="sslmode=disable").geturl()
        self.connection = cleanup.enter_context(psycopg.connect(url, autocommit=True))
        self.relay = cleanup.enter_context(Relay(url))
        self.url = self.relay.url

    def value(self, sql):
        return self.connection.execute(sql).fetchone()[0]

    def is_being_written_by(self, process):
        writing = "backend_xid IS NOT NULL AND state = 'idle in transaction'"
        return self.value(f"SELECT count(*) {self._connections_of(process)} AND {writing}")

    def end_connections_of(self, process):
        """As an administrator or a restart would. Gives how many there were."""
        ended = "count(*) FILTER (WHERE pg_terminate_backend(pid))"
        return self.value(f"SELECT {ended} {self._connections_of(process)}")

    @contextmanager
    def full_for(self, process):
        """The server fails this process's inserts with its own error for a full disk."""
        tables = ("ledger_event", "analytics_seatfact")  # neither is a transaction's first write
        self.connection.execute(NO_SPACE)
        for table in tables:
            self.connection.execute(
                f"CREATE TRIGGER no_space AFTER INSERT ON {table} FOR EACH ROW"
                f" WHEN (current_setting('application_name') = '{process.label}')"
                " EXECUTE FUNCTION no_space()"
            )
        yield
        for table in tables:
            self.connection.execute(f"DROP TRIGGER no_space ON {table}")

    def _connections_of(self, process):
        ours = f"datname = current_database() AND application_name = '{process.label}'"
        return f"FROM pg_stat_activity WHERE {ours}"
