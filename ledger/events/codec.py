"""Events as text, and the hashes that chain them."""

import datetime as dt
import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import UUID

import msgspec

from ledger.events.schema import Body

KINDS: dict[str, type[Body]] = {body.kind: body for body in Body.__subclasses__()}

_DECODERS = {kind: msgspec.json.Decoder(body) for kind, body in KINDS.items()}

UPGRADES: dict[tuple[str, int], Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""For a kind and a schema version, the function that gives the body in the next version."""


class Unreadable(Exception):
    """A stored event that is damaged, or was written by a later version."""


def canonical(value: Any) -> str:
    """JSON with sorted keys, no spaces, and nothing outside ASCII: one text for one value."""
    text = msgspec.json.encode(value)
    if text.isascii() and b"\x7f" not in text:  # msgspec is quicker, but escapes no others
        with suppress(msgspec.ValidationError):  # a float, which is refused below
            return msgspec.json.encode(_WITHOUT_FLOATS.decode(text), order="sorted").decode()
    data = json.loads(text, parse_float=_no_floats)
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def decode(kind: str, schema: int, text: str) -> Body:
    if not (body := KINDS.get(kind)) or schema > body.schema:
        raise Unreadable(f"this version cannot read {kind} in schema {schema}")
    try:
        if schema == body.schema:
            return _DECODERS[kind].decode(text)
        data = json.loads(text)
        for version in range(schema, body.schema):
            data = UPGRADES[kind, version](data)
        return msgspec.convert(data, body)
    except (ValueError, KeyError, msgspec.DecodeError) as error:
        raise Unreadable(f"a {kind} event is damaged: {error}") from None


def event_hash(
    *,
    previous: str,
    play: UUID,
    number: int,
    id: UUID,
    batch: UUID,
    kind: str,
    schema: int,
    body: str,
    actor: UUID,
    recorded_at: dt.datetime,
    device_time: dt.datetime | None,
) -> str:
    """SHA-256 of these values, a line each. None of them is local to one database."""
    times = (_instant(recorded_at), _instant(device_time) if device_time else "")
    lines = (previous, play, number, id, batch, kind, schema, actor, *times, body)
    return hashlib.sha256("\n".join(map(str, lines)).encode()).hexdigest()


def _instant(moment: dt.datetime) -> str:
    return moment.astimezone(dt.UTC).isoformat(timespec="microseconds")


def _no_floats(text: str) -> None:
    raise TypeError(f"An event cannot hold the float {text}: machines spell floats differently.")


_WITHOUT_FLOATS = msgspec.json.Decoder(float_hook=_no_floats)
