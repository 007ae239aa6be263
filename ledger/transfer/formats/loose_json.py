"""Read fields that may be absent, null, empty, or spelled in more than one way."""

import datetime as dt
import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from games.plumbing.names import tidy
from ledger.transfer.formats.dates import read_date

TRUE, FALSE = ("true", "yes", "1", "1.0"), ("false", "no", "0", "0.0")


class Fields:
    """One JSON object. A value that cannot be read is reported, and taken as absent."""

    def __init__(self, data: dict[str, Any], unreadable: Callable[[str], None]) -> None:
        self.data, self.unreadable = data, unreadable

    def has(self, name: str) -> bool:
        return self.data.get(name) not in (None, "", "[]", [], {}, 0)

    def paragraphs(self, name: str) -> str:
        value = self.data.get(name)
        if isinstance(value, dict | list):
            if value:
                self.unreadable(name)
            return ""
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        # JSON can spell half a surrogate pair, which no database will take.
        return "" if value is None else str(value).encode(errors="replace").decode().strip()

    def text(self, name: str, limit: int = 200) -> str:
        if (value := self.data.get(name)) is None:
            return ""
        text = str(value) if type(value) is int else tidy(self.paragraphs(name))
        if len(text) > limit:
            self.unreadable(name)
        return text[:limit].strip()

    def flag(self, name: str, default: bool = False) -> bool:
        if isinstance(value := self.data.get(name, default), bool):
            return value
        text = self.text(name).lower()
        if text and text not in TRUE + FALSE:
            self.unreadable(name)
        return text in TRUE or (default and text not in FALSE)

    def number(self, name: str, most: int = 32_767) -> int | None:
        """A whole number above zero; zero means "unknown" in these files."""
        if type(plain := self.data.get(name, 0)) is int and 0 <= plain <= most:
            return plain or None
        text = self.text(name)
        if re.fullmatch(r"\+?\d{1,15}(\.0*)?", text) and (value := int(float(text))) <= most:
            return value or None
        if text:
            self.unreadable(name)
        return None

    def moment(self, name: str) -> tuple[dt.date, dt.time | None] | None:
        """The day and time on the wall clock, whatever zone may be written after them."""
        if (text := self.text(name)) in ("", "0"):
            return None
        # The year comes first, so there is only one way to read the other separators.
        spelled = re.sub(
            r"^(\d{4})[-/.](\d\d?)[-/.](\d\d?)",
            lambda date: f"{date[1]}-{date[2]:0>2}-{date[3]:0>2}",
            text,
        )
        try:
            moment = dt.datetime.fromisoformat(spelled)
        except ValueError:
            date = read_date(text)
            days = {day for day in (date.dmy, date.mdy) if day} if date else set()
            if date and len(days) == 1:  # 03/04/2024 is not guessed at
                return days.pop(), date.time
            self.unreadable(name)
            return None
        return moment.date(), moment.time().replace(microsecond=0) if len(spelled) > 10 else None

    def objects(self, name: str) -> list["Fields"]:
        value = self.data.get(name) or []
        items = value if isinstance(value, list) else [None]
        if not all(isinstance(item, dict) for item in items):
            self.unreadable(name)
        return [Fields(item, self.unreadable) for item in items if isinstance(item, dict)]

    def embedded(self, name: str) -> "Fields":
        """An object written as JSON inside a string, and often cut off there."""
        value = self.data.get(name)
        value = _opened(value) if isinstance(value, str) else value
        return Fields(value if isinstance(value, dict) else {}, self.unreadable)


@lru_cache(1)
def _opened(text: str) -> Any:
    """The last is kept, since a record's is asked for several times running."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
