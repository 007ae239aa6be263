"""The counters that give rows their keys.

They must never go back. The purge log lets the events of a play's key be deleted, so a new play
with a purged play's key would be unprotected.
"""

from collections.abc import Mapping

from django.db import connection


def last_keys() -> dict[str, int]:
    """For each table that has given out a key, the highest so far."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT name, seq FROM sqlite_sequence")
        else:
            cursor.execute("""
                SELECT t.relname, pg_sequence_last_value(s.oid) FROM pg_class s
                JOIN pg_depend d ON d.objid = s.oid AND d.classid = 'pg_class'::regclass
                JOIN pg_class t ON t.oid = d.refobjid AND d.refclassid = 'pg_class'::regclass
                WHERE s.relkind = 'S' AND pg_table_is_visible(t.oid)
            """)
        return {table: key for table, key in cursor.fetchall() if key}


def raise_last_keys(wanted: Mapping[str, int]) -> None:
    now, tables = last_keys(), connection.introspection.table_names()
    with connection.cursor() as cursor:
        for table, key in wanted.items():
            if table not in tables or key <= now.get(table, 0):
                continue
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, key])
            else:
                for sequence in connection.introspection.get_sequences(cursor, table):
                    cursor.execute("SELECT setval(%s, %s)", [sequence["name"], key])
