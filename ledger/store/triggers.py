"""Database triggers that keep events as they were written."""

from typing import Any

from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

REFUSAL = "ledger events cannot be changed or deleted"
NOT_PURGED = "NOT EXISTS (SELECT 1 FROM ledger_purge WHERE play_key = OLD.play_id)"

SQLITE = {
    "ledger_event_no_update": "BEFORE UPDATE ON ledger_event",
    "ledger_event_no_delete": f"BEFORE DELETE ON ledger_event WHEN {NOT_PURGED}",
    # INSERT OR REPLACE deletes the row in its way without firing the delete trigger.
    "ledger_event_no_replace": """BEFORE INSERT ON ledger_event WHEN
        EXISTS (SELECT 1 FROM ledger_event WHERE id = NEW.id)
        OR EXISTS (SELECT 1 FROM ledger_event WHERE group_id = NEW.group_id AND uuid = NEW.uuid)
        OR EXISTS (SELECT 1 FROM ledger_event WHERE play_id = NEW.play_id AND number = NEW.number)
    """,
}

POSTGRESQL = {
    "ledger_event_no_update": "BEFORE UPDATE ON ledger_event FOR EACH ROW",
    "ledger_event_no_delete": "BEFORE DELETE ON ledger_event FOR EACH ROW",
    "ledger_event_no_truncate": "BEFORE TRUNCATE ON ledger_event FOR EACH STATEMENT",
}
POSTGRESQL_GUARD = f"""
    CREATE OR REPLACE FUNCTION ledger_event_guard() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        IF TG_OP = 'DELETE' THEN
            IF NOT ({NOT_PURGED}) THEN RETURN OLD; END IF;
        END IF;
        RAISE EXCEPTION '{REFUSAL}' USING ERRCODE = 'integrity_constraint_violation';
    END $$
"""


def install_triggers(connection: BaseDatabaseWrapper) -> None:
    with transaction.atomic(connection.alias), connection.cursor() as cursor:
        lift_triggers(connection)
        if connection.vendor == "sqlite":
            action = f"BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"
        else:
            cursor.execute(POSTGRESQL_GUARD)
            action = "EXECUTE FUNCTION ledger_event_guard()"
        for name, when in _wanted(connection).items():
            cursor.execute(f"CREATE TRIGGER {name} {when} {action}")


def lift_triggers(connection: BaseDatabaseWrapper) -> None:
    table = "" if connection.vendor == "sqlite" else " ON ledger_event"
    with connection.cursor() as cursor:
        for name in _wanted(connection):
            cursor.execute(f"DROP TRIGGER IF EXISTS {name}{table}")


def missing_triggers(connection: BaseDatabaseWrapper) -> list[str]:
    if connection.vendor == "sqlite":
        query = "SELECT name FROM sqlite_master WHERE type='trigger' AND tbl_name='ledger_event'"
    else:
        query = """SELECT tgname FROM pg_trigger
                   WHERE tgrelid = 'ledger_event'::regclass AND tgenabled IN ('O', 'A')"""
    with connection.cursor() as cursor:
        cursor.execute(query)
        return sorted(_wanted(connection).keys() - {name for (name,) in cursor.fetchall()})


def before_migrating(using: str, plan: list[Any], **signal: Any) -> None:
    """SQLite alters a table by rebuilding it, which fails while a trigger names it."""
    if plan and connections[using].vendor == "sqlite":
        lift_triggers(connections[using])


def after_migrating(using: str, **signal: Any) -> None:
    if {"ledger_event", "ledger_purge"} <= set(connections[using].introspection.table_names()):
        install_triggers(connections[using])


def _wanted(connection: BaseDatabaseWrapper) -> dict[str, str]:
    return SQLITE if connection.vendor == "sqlite" else POSTGRESQL
