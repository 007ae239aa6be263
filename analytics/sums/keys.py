"""Thousands of primary keys in a query."""

from collections.abc import Iterable
from typing import Any

from django.db.models import BigIntegerField, Expression


class Keys(Expression):
    """For `__in`. They go as one parameter, since Django would prepare each key of a list by
    itself, and SQLite takes only so many."""

    output_field = BigIntegerField()

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    @classmethod
    def of(cls, keys: Iterable[int]) -> "Keys":
        return cls(",".join(map(str, sorted(keys))))

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, list[str]]:
        return "(SELECT value FROM json_each(%s))", [f"[{self.text}]"]

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[str]]:
        return "(SELECT unnest(%s::bigint[]))", [f"{{{self.text}}}"]
