"""A collection's CSV export, and the dump of all ranks."""

import csv
import io
import re
from collections.abc import Iterator

from games.bgg.records import Contents, Item, Thing, Unreadable, Values, reading, short
from games.engines.errors import Refusal
from games.engines.messages import gettext as _

COLLECTION, RANKS = {"objectid", "objectname"}, {"id", "name", "rank"}
RANK_LISTS = ("abstracts", "strategygames", "wargames")
LINES_ABOVE_HEADER = 20

Row = dict[str, str]


def read_csv(text: str) -> Contents:
    lines = io.StringIO(text.replace("\0", ""), newline=None).readlines()
    start, delimiter, header = _find_header(lines)
    contents = Contents("collection" if set(header) >= COLLECTION else "ranks", is_csv=True)
    read = _item if contents.kind == "collection" else _ranked
    for number, cells in _rows(lines, start, delimiter, len(header)):
        if not any(cell.strip() for cell in cells) or _column(cells[0]) == header[0] != "":
            continue
        with contents.reading(f"Line {number}") as values:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise Unreadable("it has more cells than the header")
            contents.add(read(dict(zip(header, cells, strict=False)), values))
    return contents


def _find_header(lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines[:LINES_ABOVE_HEADER], 1):
        for delimiter in ",;\t|":
            header = [_column(cell) for cell in line.split(delimiter)]
            if set(header) >= COLLECTION or set(header) >= RANKS:
                return number, delimiter, header
    reason = _(
        "This is not one of BoardGameGeek’s files: things or a collection as XML, "
        "a collection as CSV (with objectid and objectname), or the ranks (id, name and rank)."
    )
    raise Refusal(reason)


def _column(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell).lower()


def _rows(
    lines: list[str], start: int, delimiter: str, width: int
) -> Iterator[tuple[int, list[str]]]:
    # Strict, or one stray quotation mark would swallow the rest of the file without a word.
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    number, are_full = start + 1, True
    try:
        for cells in reader:
            is_short = len(cells) < width and any(cell.strip(" \x1a`") for cell in cells)
            is_last = start + reader.line_num == len(lines)
            if is_short and are_full and is_last and not lines[-1].endswith("\n"):
                raise csv.Error(f"it has {len(cells)} cells of {width}, and no line break")
            yield number, cells
            number, are_full = start + reader.line_num + 1, are_full and not is_short
    except csv.Error as error:
        reason = _("The CSV is damaged or cut short at line %(number)s (%(cause)s).")
        raise Refusal(reason % {"number": number, "cause": error}) from None


def _ranked(row: Row, values: Values) -> Thing:
    if "rank" not in row:  # half a name must not rename a game
        raise Unreadable("it is cut short")
    id, name = values.identity(row.get("id"), row.get("name"))
    return Thing(
        bgg_id=id,
        name=name,
        year=values.year(row.get("yearpublished")),
        bgg_rank=values.rank(row.get("rank")),
        is_expansion=values.flag("tick", row.get("isexpansion")),
        categories=tuple(each for each in RANK_LISTS if values.rank(row.get(f"{each}rank"))),
    )


def _item(row: Row, values: Values) -> Item:
    title = short(row.get("objectname"))
    if title.lower() in ("total", "totals", "sum") and row.get("objecttype") != "thing":
        raise Unreadable("it is a row of totals")  # whose sum of ids looks like an id
    id, name = values.identity(row.get("objectid"), short(row.get("originalname")) or title)
    age = re.match(r"\s*(\d+)", row.get("bggrecagerange", ""))
    kind = row.get("itemtype", "").strip().lower()
    thing = Thing(
        bgg_id=id,
        name=name,
        other_names=(title,) if title and title != name else (),
        year=values.year(row.get("yearpublished")),
        **values.spans(row.get),
        min_age=values.whole("age", age[1] if age else None),
        weight=values.weight(row.get("avgweight")),
        bgg_rank=values.rank(row.get("rank")),
        is_expansion={"expansion": True, "standalone": False}.get(kind),
        text_dependence=reading(row.get("bgglanguagedependence")),
    )
    return values.item(thing, title, row)
