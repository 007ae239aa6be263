"""A new database is made straight from the models; an older one gets there by migrations."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.installation import Installation

OLD_ROWS = """
INSERT INTO ledger_group (uuid, name, time_zone, is_demo, counter)
VALUES ('0123456789abcdef0123456789abcdef', 'Old Club', 'UTC', 0, 0);
"""


def schema_of(home):
    with closing(sqlite3.connect(home / "tabletally.sqlite3")) as database:

        def rows(query, *values):
            return database.execute(query, values).fetchall()

        def indexes(table):
            found = rows('SELECT name, "unique" FROM pragma_index_list(?)', table)
            columns = "SELECT name FROM pragma_index_info(?) ORDER BY seqno"
            return sorted((unique, rows(columns, name)) for name, unique in found)

        tables = rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        columns = 'SELECT name, type, "notnull", pk FROM pragma_table_info(?) ORDER BY name'
        keys = 'SELECT "from", "table" FROM pragma_foreign_key_list(?) ORDER BY "from"'
        return {
            "tables": {t: (rows(columns, t), rows(keys, t), indexes(t)) for (t,) in tables},
            "triggers": rows("SELECT name FROM sqlite_master WHERE type = 'trigger' ORDER BY name"),
            "migrations": rows("SELECT app, name FROM django_migrations ORDER BY app, name"),
            "sheets": rows("SELECT uuid FROM games_sheet ORDER BY uuid"),
        }


@pytest.mark.slow
def test_an_upgraded_database_is_like_a_new_one_and_keeps_its_rows(tmp_path):
    new, old = Installation(tmp_path / "new"), Installation(tmp_path / "old")
    assert new.run("verify").returncode == 0
    assert old.run("migrate", "ledger", "0001").returncode == 0
    with closing(sqlite3.connect(old.home / "tabletally.sqlite3")) as database:
        database.executescript(OLD_ROWS)
    assert json.loads(old.run("stats", "--group", "Old Club", "--json").stdout)["plays"] == 0
    assert schema_of(old.home) == schema_of(new.home)
