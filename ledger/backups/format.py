"""What a backup file is made of."""

import datetime as dt
from typing import Literal

from msgspec import Struct

MANIFEST = "tabletally-backup.json"
VERSION = 1
"""Of the container. A change of tables is a migration, and leaves this as it is."""
SECRET_KEY = "secret-key"
"""Its name in the home folder too."""


class Heading(Struct):
    """The part of the manifest that every version has."""

    format: Literal["tabletally-backup"]
    version: int


class Table(Struct):
    columns: list[str]
    rows: int
    last_key: int
    """The highest key ever given out, so that a deleted row's is not given again."""


class Manifest(Heading):
    made_by: str
    made_at: dt.datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]
    uploads: list[str]
    has_secret_key: bool

    def summary(self) -> str:
        counted = {"accounts": "ledger_account", "groups": "ledger_group", "plays": "ledger_play"}
        rows = [f"{what}: {self.tables[t].rows}" for what, t in counted.items() if t in self.tables]
        return ", ".join([*rows, f"files: {len(self.uploads)}"])


def table_member(table: str) -> str:
    return f"tables/{table}.jsonl"


def upload_member(upload: str) -> str:
    return f"uploads/{upload}"
