"""Read a JSON file as editors save it, or say plainly why not."""

import json
from typing import Any

from games.engines.errors import Malformed


def read_json(content: bytes) -> Any:
    """Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise Malformed(f"The file is not UTF-8 text: see byte {error.start}.") from None
    text = text.rstrip(" \t\r\n\x1a")
    if not text:
        raise Malformed("The file is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise Malformed("The file is cut off: its JSON stops halfway.") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise Malformed(f"The file is not JSON: {error.msg.lower()} at {where}.") from None
    except RecursionError:
        raise Malformed("The file is nested too deeply.") from None
    except ValueError:
        raise Malformed("The file holds a number that is too long.") from None
