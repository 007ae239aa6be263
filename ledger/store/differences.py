"""Make a table say something by writing only what differs, since a live table may be waiting."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from games.plumbing.bulk import insert_rows
from games.plumbing.chunks import chunks

KEYS_A_QUERY = 500


def write_differences(
    rows: QuerySet[Any], columns: Sequence[str], wanted: set[tuple[Any, ...]], **alike: Any
) -> None:
    """Afterwards `rows` hold the wanted values and no others. New ones also get `alike`.

    The values are numbers and texts, which the database takes as they are.
    """
    stored = {tuple(values): key for key, *values in rows.values_list("pk", *columns)}
    outdated, table = [key for values, key in stored.items() if values not in wanted], rows.model
    for some in chunks(outdated, KEYS_A_QUERY):
        table.objects.filter(pk__in=some).delete()
    insert_rows(table, columns, wanted - stored.keys(), **alike)
