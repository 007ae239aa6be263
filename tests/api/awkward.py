"""Values that a schema allows, or nearly, and that code tends to forget."""

from functools import reduce

UNSTORABLE = ["a\0b", "a\ud800"]
TEXTS = [
    *UNSTORABLE,
    " ",
    "\u200b",
    "İß\u202e😀%_\\\r\n'\"",
    "x" * 70_000,
    "²",
    "9" * 40,
    "1e999",
    "NaN",
]
NUMBERS = [0, -1, 2**15, 2**31, 2**63, -(2**63) - 1, 10**40]
BY_FORMAT = {
    "date": ["0001-01-01", "9999-12-31"],
    "time-local": ["00:00:00.000001", "23:59:59.999999", "12:00:00+14:00"],
    "date-time": ["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00", "0001-01-01T00:00:00Z"],
    "decimal": ["NaN", "1e999999", "-9999.99", "9999.99", "1e-999999"],
    "uuid": ["00000000-0000-0000-0000-000000000000", -1],
    "binary": [b"", b"\0\xff" * 99],
}
NESTED = reduce(lambda inner, _: {"a": [inner]}, range(100), 1)


def awkward_values(schema):
    kind = schema.get("type", "")
    nothing = [None] if "null" in kind else []
    if "enum" in schema:
        return schema["enum"]
    if schema.get("format") in BY_FORMAT:
        return BY_FORMAT[schema["format"]] + nothing
    if "integer" in kind or "number" in kind:
        ends = [schema[end] for end in ("minimum", "maximum") if end in schema]
        return list(dict.fromkeys(NUMBERS + ends + nothing))
    if "string" in kind:  # "ﬃ" and "ß" grow when they are normalised or folded
        longest = [each * schema["maxLength"] for each in "ﬃß"] if "maxLength" in schema else []
        return [*TEXTS, "", *longest, *nothing]
    if "object" in kind:
        return [{}, NESTED, {"\ud800": 1}, {"a": "\0"}, {"a": 10**40}]
    return [[], [None]] if "array" in kind else [True, False, *nothing]


def awkward_like(value):
    """For the inside of a move or a sheet, which the file describes only as an object."""
    return [*NUMBERS, *TEXTS, 1.5, None, []] if isinstance(value, str | int) else [None, [], {}]
