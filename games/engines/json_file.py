"""Read a JSON file as editors save it, or say plainly why not."""

import json
from typing import Any

from games.engines.errors import Malformed
from games.engines.messages import gettext as _


def read_json(content: bytes) -> Any:
    """Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark."""
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        reason = _("The file is not UTF-8 text: see byte %(byte)s.")
        raise Malformed(reason % {"byte": error.start}) from None
    text = text.rstrip(" \t\r\n\x1a")
    if not text:
        raise Malformed(_("The file is empty."))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise Malformed(_("The file is cut off: its JSON stops halfway.")) from None
        reason = _("The file is not JSON: %(cause)s at line %(line)d, column %(column)d.")
        where = {"cause": error.msg.lower(), "line": error.lineno, "column": error.colno}
        raise Malformed(reason % where) from None
    except RecursionError:
        raise Malformed(_("The file is nested too deeply.")) from None
    except ValueError:
        raise Malformed(_("The file holds a number that is too long.")) from None
