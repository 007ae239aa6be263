"""What the database holds, to compare before and after a request."""

from contextlib import contextmanager

from django.db import connection, transaction

BOOKKEEPING = ("axes_", "django_session")


def everything():
    rows = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.django_table_names():
            if not table.startswith(BOOKKEEPING):
                cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
                rows[table] = sorted(map(repr, cursor.fetchall()))
    return rows


def changed_tables(before):
    return [table for table, rows in everything().items() if rows != before[table]]


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
