"""Fill a database with other groups quickly, by copying the one that it has in SQL."""

from typing import Any
from uuid import uuid4

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Model

from ledger.models import Group, Membership

STEP = 10**7
"""Each copy's keys are so much higher than the last one's."""


def copy_the_group(times: int) -> None:
    """With its events and its statistics, but not its members. Nothing reads the copies."""
    tables, group = _tables_of_a_group(), Group.objects.get()
    for copy in range(1, times + 1):
        with transaction.atomic(), connection.cursor() as cursor:
            Group.objects.create(pk=group.pk + copy * STEP, uuid=uuid4(), name=f"Club {copy}")
            for table in tables:
                fields = table._meta.concrete_fields
                columns = [connection.ops.quote_name(str(field.column)) for field in fields]
                values = [
                    f"{column} + {copy * STEP}"
                    if field.primary_key or field.related_model in (Group, *tables)
                    else column
                    for field, column in zip(fields, columns, strict=True)
                ]
                name, key = table._meta.db_table, table._meta.pk.column
                cursor.execute(
                    f"INSERT INTO {name} ({', '.join(columns)}) "
                    f"SELECT {', '.join(values)} FROM {name} WHERE {key} < {STEP}"
                )


def _tables_of_a_group() -> list[type[Model]]:
    found: list[Any] = [Group]
    for owner in found:  # which grows
        found += [
            model
            for model in apps.get_models(include_auto_created=True)
            if model not in (*found, Membership) and not model._meta.proxy
            if any(field.related_model is owner for field in model._meta.concrete_fields)
        ]
    return found[1:]
