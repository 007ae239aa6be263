"""Parts of a day, in SQL. On SQLite, Django's own call Python for every row."""

from typing import Any

from django.db.models import DateField, Func, IntegerField


class PartOfDay(Func):
    on_sqlite: str

    def as_sqlite(self, compiler: Any, connection: Any, **more: Any) -> Any:
        return self.as_sql(compiler, connection, template=self.on_sqlite, **more)


class Year(PartOfDay):
    template = "EXTRACT(YEAR FROM %(expressions)s)::integer"
    on_sqlite = "CAST(SUBSTR(%(expressions)s, 1, 4) AS INTEGER)"
    output_field = IntegerField()


class Month(PartOfDay):
    """As its first day."""

    template = "DATE_TRUNC('month', %(expressions)s::timestamp)::date"
    on_sqlite = "(SUBSTR(%(expressions)s, 1, 8) || '01')"
    output_field = DateField()


class Weekday(PartOfDay):
    """Monday is 1."""

    template = "EXTRACT(ISODOW FROM %(expressions)s)::integer"
    on_sqlite = "(CAST(JULIANDAY(%(expressions)s) + 0.5 AS INTEGER) %%%% 7 + 1)"
    output_field = IntegerField()
