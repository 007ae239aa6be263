"""What a later version must keep: recorded values, the API, and the commands."""

import argparse
import math

from django.core.management import get_commands, load_command_class
from drf_spectacular.generators import SchemaGenerator

from config.cli import COMMANDS


def changes(was, now, where=""):
    """A line for each value that is lost or different. A mapping may gain keys."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key, value in was.items():
            if key in now:
                yield from changes(value, now[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(was, float) and isinstance(now, float):
        if not math.isclose(was, now, abs_tol=1e-3):
            yield f"{where} was {was}, and is {now}"
    elif was != now:
        yield f"{where} was {was}, and is {now}"


def commands():
    apps = get_commands()
    return {
        name: _arguments(load_command_class(apps[name], name).create_parser("tabletally", name))
        for name in COMMANDS
    }


def _arguments(parser):
    found = {"requires": []}
    for action in parser._actions:
        if action.help is argparse.SUPPRESS or action.dest in ("help", "skip_checks"):
            continue
        if isinstance(action, argparse._SubParsersAction):
            found |= {name: _arguments(inner) for name, inner in action.choices.items()}
            continue
        names = action.option_strings or [f"argument {len(found['requires']) + 1}"]
        found["requires"] += names[:1] if action.required or not action.option_strings else []
        for name in names:
            listed = action.metavar.split("|") if "|" in (action.metavar or "") else ()
            choices = dict.fromkeys(map(str, action.choices or listed), True)
            found[name] = {"takes a value": action.nargs != 0, "choices": choices}
    return found


def openapi():
    return SchemaGenerator().get_schema(public=True)


class ApiBreaks:
    """How a client written for one OpenAPI file could fail against another."""

    def __init__(self, was, now):
        self.was, self.now, self.seen = was, now, set()

    def __iter__(self):
        for path, methods in self.was["paths"].items():
            for method, operation in methods.items():
                where = f"{method.upper()} {path}"
                if new := self.now["paths"].get(path, {}).get(method):
                    yield from self._operation(operation, new, where)
                else:
                    yield f"{where} is gone"

    def _operation(self, was, now, where):
        old, new = ({(p["in"], p["name"]): p for p in o.get("parameters", [])} for o in (was, now))
        for key in sorted(old.keys() | new.keys()):
            here = f"{where} ?{key[1]}"
            if key not in new:
                yield f"{here} is gone"
            elif new[key].get("required") and not old.get(key, {}).get("required"):
                yield f"{here} is now required"
            elif key in old:
                yield from self._schema(old[key]["schema"], new[key]["schema"], here, sent=True)
        bodies = [each.get("requestBody", {}) for each in (was, now)]
        if bodies[1].get("required") and not bodies[0].get("required"):
            yield f"{where} now requires a body"
        yield from self._content(*bodies, f"{where} body", sent=True)
        for status, reply in was["responses"].items():
            if status in now["responses"]:
                yield from self._content(
                    reply, now["responses"][status], f"{where} {status}", False
                )
            else:
                yield f"{where} {status} is gone"

    def _content(self, was, now, where, sent):
        for kind, content in was.get("content", {}).items():
            if (new := now.get("content", {}).get(kind)) is None:
                yield f"{where} as {kind} is gone"
            else:
                yield from self._schema(
                    content.get("schema", {}), new.get("schema", {}), where, sent
                )

    def _schema(self, was, now, where, sent):
        """`sent` is whether the client sends it. A schema may be renamed, but not changed."""
        was, now = _resolved(was, self.was), _resolved(now, self.now)
        if (pair := (repr(was), repr(now), sent)) in self.seen:  # told already, or inside itself
            return
        self.seen.add(pair)
        if _options(was) or _options(now):
            for number, option in enumerate(_options(was) or [was]):
                if all(self._differs(option, new, sent) for new in _options(now) or [now]):
                    yield f"{where} has lost or changed its form {number + 1}"
        else:
            yield from self._plain_schema(was, now, where, sent)
        wider, narrower = (was, now) if sent else (now, was)
        if _allows_null(wider) and not _allows_null(narrower):
            yield f"{where} {'can no longer' if sent else 'can now'} be null"

    def _differs(self, was, now, sent):
        trial = ApiBreaks(self.was, self.now)
        trial.seen = set(self.seen)
        return any(trial._schema(was, now, "", sent))

    def _plain_schema(self, was, now, where, sent):
        old, new = _types(was) - {"null"}, _types(now) - {"null"}
        if not (old <= new or not new if sent else not old or (new and new <= old)):
            yield f"{where} was of type {' or '.join(sorted(old))}, and is not"
        if was.get("format", now.get("format")) != now.get("format"):
            yield f"{where} was of format {was['format']}, and is not"
        for value in was.get("enum", []):
            if value is not None and value not in now.get("enum", [value]):
                yield f"{where} has lost the value {value}"
        for key in ("items", "additionalProperties"):
            if isinstance(was.get(key), dict) and isinstance(now.get(key), dict):
                yield from self._schema(was[key], now[key], f"{where}[]", sent)
        fields = now.get("properties", {})
        for name, field in was.get("properties", {}).items():
            if name in fields:
                yield from self._schema(field, fields[name], f"{where}.{name}", sent)
            else:
                yield f"{where}.{name} is gone"
        old, new = set(was.get("required", [])), set(now.get("required", []))
        for name in sorted((new - old if sent else old - new) & fields.keys()):
            if not (sent and fields[name].get("readOnly")):
                yield f"{where}.{name} {'is now required' if sent else 'may now be missing'}"


def _options(schema):
    return [each for each in _any_of(schema) if _types(each) != {"null"}]


def _any_of(schema):
    return schema.get("oneOf") or schema.get("anyOf") or []


def _types(schema):
    kind = schema.get("type", [])
    return {kind} if isinstance(kind, str) else set(kind)


def _allows_null(schema):
    return any("null" in _types(each) for each in (schema, *_any_of(schema)))


def _resolved(schema, document):
    """With what it refers to, or is all of, written out."""
    whole = {key: value for key, value in schema.items() if key not in ("$ref", "allOf")}
    parts = list(schema.get("allOf", []))
    if "$ref" in schema:
        parts.append(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    for part in (_resolved(each, document) for each in parts):
        fields = part.get("properties", {}) | whole.get("properties", {})
        required = part.get("required", []) + whole.get("required", [])
        whole = part | whole | {"properties": fields, "required": required}
    return whole
