"""Write rows by the hundred thousand, without the ORM's cost for each value."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from operator import attrgetter
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.models import Field, ForeignKey, Model
from django.db.models.base import ModelState
from django.db.models.options import Options

ROWS_AT_ONCE = 100
"""Few, because a row may hold a picture."""
FEW = 10
"""Fewer rows are left to the ORM, which needs no second query for their keys."""
NUMBERS = (models.BooleanField, models.FloatField, models.IntegerField)
PLAIN = (*NUMBERS, models.CharField, models.TextField)
"""The databases take these fields' values as they are."""
M = TypeVar("M", bound=Model)


def unsaved(model: type[M], **values: Any) -> M:
    """`model(**values)` in a third of the time, since it sends no signals and checks no types."""
    fixed, made, links = _defaults(model)
    row, state = model.__new__(model), ModelState()
    for name in links.keys() & values.keys():
        other = state.fields_cache[name] = values.pop(name)
        values[links[name]] = other and other.pk
    for name in made.keys() - values.keys():
        values[name] = made[name]()
    row.__dict__ = {"_state": state, **fixed, **values}
    if len(row.__dict__) > 1 + len(fixed):
        raise TypeError(f"{model.__name__} has no {values.keys() - fixed.keys()}.")
    return row


@cache
def _defaults(
    model: type[Model],
) -> tuple[dict[str, Any], dict[str, Callable[[], Any]], dict[str, str]]:
    """Every column's default, those to make anew for each row, and the columns of foreign keys."""
    fields = model._meta.concrete_fields
    return (
        {field.attname: field.get_default() for field in fields},
        {f.attname: f.get_default for f in fields if f.has_default() and callable(f.default)},
        {field.name: field.attname for field in fields if field.is_relation},
    )


def insert_all(rows: Sequence[Model], *, with_keys: bool = False) -> None:
    """`bulk_create` for one model's rows, whose numbers and texts have their fields' own types.

    Only `with_keys` are the rows sure to get their primary keys. Call it in a transaction.
    """
    if not rows:
        return
    meta = rows[0]._meta
    if len(rows) < FEW:
        type(rows[0])._default_manager.bulk_create(rows)
        return
    is_numbered = with_keys and connection.vendor == "postgresql"
    if is_numbered:
        _give_keys(rows, _reserve_keys(meta, len(rows)))
    fields = [f for f in meta.concrete_fields if is_numbered or f is not meta.auto_field]
    columns = {str(field.column): _column(field, rows) for field in fields}
    # Empty columns are left out, since `None` is slow to pass to SQLite.
    filled = {name: each for name, each in columns.items() if each.count(None) < len(rows)}
    stream_rows(type(rows[0]), list(filled), zip(*filled.values(), strict=True))
    if with_keys and not is_numbered:
        _give_keys(rows, _last_keys(len(rows)))


def _column(field: "Field[Any, Any]", rows: Sequence[Model]) -> list[Any]:
    values = list(map(attrgetter(field.attname), rows))
    if (
        isinstance(field, ForeignKey) and None in values
    ):  # it may name a row that has been saved since
        related = (field.get_cached_value(row, None) for row in rows)
        return [key or (other and other.pk) for key, other in zip(values, related, strict=True)]
    if _is_plain(field):
        return values
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value
    return [field.get_db_prep_save(field.pre_save(row, add=True), database) for row in rows]


def _is_plain(field: "Field[Any, Any]") -> bool:
    if isinstance(field, ForeignKey):
        return _is_plain(field.target_field)
    return isinstance(field, PLAIN)


def _reserve_keys(meta: "Options[Any]", count: int) -> list[int]:
    sql = "SELECT nextval(pg_get_serial_sequence(%s, %s)) FROM generate_series(1, %s)"
    with connection.cursor() as cursor:
        cursor.execute(sql, [meta.db_table, meta.pk.column, count])
        return sorted(key for (key,) in cursor.fetchall())


def _last_keys(count: int) -> range:
    """SQLite has one writer at a time, so a transaction's keys have no gaps."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT last_insert_rowid()")
        (last,) = cursor.fetchone()
    return range(last - count + 1, last + 1)


def _give_keys(rows: Sequence[Model], keys: Iterable[int]) -> None:
    for row, key in zip(rows, keys, strict=True):
        row.pk, row._state.adding, row._state.db = key, False, DEFAULT_DB_ALIAS


def insert_rows(
    model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[Any]], **alike: Any
) -> None:
    """Values must be as the database takes them. Other columns get `alike`, or their defaults."""
    blank = model(**alike)
    rest = [f for f in model._meta.concrete_fields if not f.primary_key and f.column not in columns]
    defaults = [f.get_db_prep_save(f.pre_save(blank, add=True), connection) for f in rest]
    if whole := [(*row, *defaults) for row in rows]:
        stream_rows(model, [*columns, *(str(field.column) for field in rest)], whole)


def stream_rows(model: type[Model], columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Insert just these columns, holding few rows in memory. Making a row must take no query."""
    quote, left = connection.ops.quote_name, iter(rows)
    target = f"{quote(model._meta.db_table)} ({', '.join(map(quote, columns))})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in left:
                    copy.write_row(row)
        else:
            # Not `executemany`: for each statement, SQLite journals every page that it changes.
            slots = f"({', '.join(['%s'] * len(columns))})"
            while some := list(islice(left, ROWS_AT_ONCE)):
                insert = f"INSERT INTO {target} VALUES {', '.join([slots] * len(some))}"
                cursor.execute(insert, list(chain.from_iterable(some)))


def plan_anew() -> None:
    """Call it for each chunk of a long write. PostgreSQL plans its checks of foreign keys once for
    each connection, and a plan made for a small table goes on reading all of it for every row."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("DISCARD PLANS")


def update_rows(model: type[Model], changes: Mapping[int, Mapping[str, Any]]) -> None:
    """The new values of some columns, by primary key.

    `bulk_update` builds a CASE for every value, which takes many times as long.
    """
    quote, key = connection.ops.quote_name, str(model._meta.pk.column)
    table, alike = quote(model._meta.db_table), defaultdict(list)
    for pk, values in changes.items():
        alike[tuple(values)].append((*values.values(), pk))
    numbers = {field.column for field in model._meta.fields if isinstance(field, NUMBERS)}
    with connection.cursor() as cursor:
        for columns, rows in alike.items():
            if connection.vendor == "postgresql" and numbers.issuperset(columns):
                # It would plan a statement for each row.
                slots = ", ".join(f"{quote(column)} = new.{quote(column)}" for column in columns)
                new = [dict(zip((*columns, key), row, strict=True)) for row in rows]
                cursor.execute(
                    f"""UPDATE {table} SET {slots}
                        FROM json_populate_recordset(NULL::{table}, %s) new
                        WHERE {table}.{quote(key)} = new.{quote(key)}""",
                    [msgspec.json.encode(new).decode()],
                )
            else:
                slots = ", ".join(f"{quote(column)} = %s" for column in columns)
                cursor.executemany(f"UPDATE {table} SET {slots} WHERE {quote(key)} = %s", rows)
