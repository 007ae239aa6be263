"""Thousands of rows from a query."""

from itertools import chain
from typing import Any, TypeVar

import msgspec
from django.db.models import QuerySet

T = TypeVar("T")


def fetch(kind: type[T], rows: QuerySet[Any, Any]) -> list[T]:
    """A `values_list` as tuples or structs. Django would call Python to convert each value."""
    chunks: Any = rows.query.get_compiler(rows.db).execute_sql()
    listed: Any = list
    found: list[T] = msgspec.convert(list(chain.from_iterable(chunks)), listed[kind], strict=False)
    return found
