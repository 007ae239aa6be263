"""Find every text that is marked for translation: in code, in templates and in starting data."""

import ast
import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.utils.translation.template import templatize

from games.display.stock_text import CONTEXT, SHEET_CONTEXT
from games.library import sheet_files

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("games", "templates", "ledger", "analytics", "config")
MARKER = re.compile(r"_|(?P<plural>n)?(?P<context>p)?gettext(_lazy|_noop)?")
STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
CALL = re.compile(rf"\b(?:_|n?p?gettext)\({STRING}(?:, ?{STRING})*(?:, ?count)?\)")


class Text(NamedTuple):
    singular: str
    plural: str = ""
    context: str = ""


@cache
def marked_texts() -> dict[Text, list[str]]:
    """Each text with the files that say it, in the order in which they first do."""
    return texts_under(ROOT, FOLDERS)


def texts_under(root: Path, folders: Iterable[str] = (".",)) -> dict[Text, list[str]]:
    found: dict[Text, list[str]] = {}
    for folder in folders:
        for path in sorted((root / folder).rglob("*")):
            for text in dict.fromkeys(texts_in(path)):
                found.setdefault(text, []).append(path.relative_to(root).as_posix())
    return found


def texts_in(path: Path) -> Iterator[Text]:
    if path.suffix == ".py":
        if "gettext" in (source := path.read_text("utf-8")):
            yield from _in_python(source)
    elif path.suffix in (".html", ".svg", ".txt") and "templates" in path.parts:
        # Django blanks a template out but for its texts, which it writes as Python calls.
        blanked = templatize(path.read_text("utf-8"), origin=str(path))
        yield from _in_python("\n".join(CALL.findall(blanked)))
    elif path.suffix == ".toml" and path.parent == sheet_files.FOLDER:
        sheet = sheet_files.read_sheet_file(path)
        yield from (Text(text, context=SHEET_CONTEXT) for text in sheet.texts)
    elif path.suffix == ".toml":
        data = tomllib.loads(path.read_text("utf-8"))
        texts = _in_entry(data) if path.name == "catalog.toml" else _in_starting_data(data)
        yield from (Text(text, context=CONTEXT) for text in texts if text)


def _in_python(source: str) -> Iterator[Text]:
    """From the syntax tree, because xgettext and Babel miss calls inside f-strings."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if not (marker := MARKER.fullmatch(name)):
            continue
        fields = ["context"] * bool(marker["context"]) + ["singular"]
        fields += ["plural"] * bool(marker["plural"])
        words = [each.value for each in call.args[: len(fields)] if isinstance(each, ast.Constant)]
        if len(words) == len(fields):
            yield Text(**dict(zip(fields, map(str, words), strict=True)))


def _in_entry(game: dict[str, Any]) -> Iterator[str]:
    yield from (game.get("summary", ""), *game.get("mechanics", ()), *game.get("roles", ()))
    for further in game.get("also", {}).values():
        yield from _in_entry(further)


def _in_starting_data(data: dict[str, Any]) -> Iterator[str]:
    """Games, categories and traits are left out: the catalog holds their other names itself."""
    for game in data.get("games", {}).values():
        yield from _in_entry(game)
    for sheet in data.values():
        if isinstance(sheet, dict) and "rows" in sheet:
            yield from (sheet["name"], *(row.get("name", "") for row in sheet["rows"]))
