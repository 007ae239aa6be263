"""Our OpenAPI file, and the fields that it gives to each request."""

import json
from copy import deepcopy
from functools import cache

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer

EACH = "*"
"""In a field's path: any item of a list, or any value of a mapping."""


@cache
def document():
    return json.loads(
        OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True), renderer_context={})
    )


@cache
def operations():
    """By id, each with its `path` and `method` added."""
    return {
        operation["operationId"]: {**operation, "path": path, "method": method.upper()}
        for path, methods in document()["paths"].items()
        for method, operation in methods.items()
    }


def query_fields(operation):
    asked = (each for each in operation.get("parameters", []) if each["in"] == "query")
    return {each["name"]: each["schema"] for each in asked}


def body_fields(operation):
    """The schema of every field at any depth, by its path, such as `("seats", 0, "name")`."""
    bodies = operation.get("requestBody", {}).get("content", {}).values()
    return {path: schema for body in bodies for path, schema in _walk(body["schema"], ()) if path}


def _walk(schema, path):
    if "$ref" in schema:
        schema = document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    yield path, schema
    for part in (*schema.get("allOf", []), *schema.get("oneOf", []), *schema.get("anyOf", [])):
        if part.get("type") != "null":
            yield from _walk(part, path)
    for name, inner in schema.get("properties", {}).items():
        yield from _walk(inner, (*path, name))
    if "items" in schema:
        yield from _walk(schema["items"], (*path, 0))
    if schema.get("additionalProperties"):
        yield from _walk(schema["additionalProperties"], (*path, EACH))


def with_value(body, path, value):
    """A copy of the body, with the field at this path set."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = list(body or [None])
        items[step] = with_value(items[step], rest, value)
        return items
    fields = deepcopy(body or {})
    key = next(iter(fields), "2") if step == EACH else step
    return fields | {key: with_value(fields.get(key), rest, value)}
