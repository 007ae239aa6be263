"""Schemathesis against our OpenAPI file, through WSGI: no 500, and no reply outside the schema.

Every operation gets a request that must succeed, generated valid and invalid ones, and that first
request with an awkward value in each field in turn. Each is rolled back.
To explore, set FUZZ_SEED, FUZZ_EXAMPLES, or FUZZ_ONLY to a pattern of operation ids.
"""

import json
import os
import re
import shutil
import sys
import traceback
from random import Random
from urllib.parse import quote, urlencode

import hypothesis
import pytest
import schemathesis
import werkzeug
from django.core import signals
from django.core.files.base import ContentFile
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, connection
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from hypothesis.internal.conjecture import providers
from schemathesis.core import NOT_SET
from schemathesis.core.failures import FailureGroup
from schemathesis.generation.feedback import NO_FEEDBACK
from schemathesis.specs.openapi import checks

from analytics.projection.refresh import refresh
from tests.api import openapi, stored
from tests.api.awkward import awkward_like, awkward_values
from tests.api.club import Example, example_of, examples_for

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("FUZZ_SEED", "1"))
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))
ONLY = os.environ.get("FUZZ_ONLY", "")
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
CSRF = "a" * 32
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
KINDS = {"rival": "other", "into": "newcomer", "target": "move", "ids": "copy"}
KINDS |= dict.fromkeys(("of", "owner", "borrower", "players"), "player")
KINDS |= {"add_plays": "earlier", "take_out_plays": "play"}
KINDS |= {"games": "game", "chosen_nights": "night", "skipped_nights": "night"}


class Fuzzer:
    def __init__(self, club, uploads):
        self.examples, self.ids = examples_for(club), club.ids()
        self.headers = {"Authorization": f"Bearer {club.token}"}
        self.headers |= {"Cookie": f"csrftoken={CSRF}", "X-CSRFToken": CSRF}  # for `guests/`
        self.schema = schemathesis.openapi.from_dict(openapi.document())
        self.schema.app = WSGIHandler()
        self.uploads, self.kept = uploads, shutil.copytree(uploads, uploads.with_name("kept"))
        self.before = stored.everything()
        self.faults, self.crash, self.wrote = {}, "", False

    def example(self, operation):
        return example_of(operation, self.examples, self.ids)

    def generated(self, operation):
        """Drawn without a look at the database, whose ids differ from run to run."""
        cases, example = [], self.example(operation)
        if "requestBody" not in operation and not openapi.query_fields(operation):
            return
        for mode in schemathesis.GenerationMode:
            strategy = self.schema[operation["path"]][operation["method"]].as_strategy(
                mode,
                feedback=NO_FEEDBACK,
                path_parameters=dict.fromkeys(example.path, "1"),
                headers={},
                cookies={},
            )
            draw = hypothesis.given(strategy)(lambda case: cases.append(case))
            settings = hypothesis.settings(
                max_examples=EXAMPLES,
                database=None,
                deadline=None,
                phases=[hypothesis.Phase.generate],
                suppress_health_check=list(hypothesis.HealthCheck),
            )
            hypothesis.seed(f"{SEED} {operation['operationId']}")(settings(draw))()
        for number, case in enumerate(cases):
            body, query = None if case.body is NOT_SET else case.body, case.query or {}
            if number % 3:  # most get real ids, and what they lack to be understood
                body, query = self.with_real_ids(body), example.query | self.with_real_ids(query)
                if isinstance(body, dict) and example.body:
                    body = example.body | body
            yield Example(body, query, example.path)

    def with_real_ids(self, value, name=""):
        if isinstance(value, dict):
            return {key: self.with_real_ids(inner, key) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.with_real_ids(inner, name) for inner in value]
        is_id = isinstance(value, str) and UUID.fullmatch(value)
        return self.ids.get(KINDS.get(name, name), value) if is_id else value

    def awkward(self, operation):
        example, fields = self.example(operation), openapi.body_fields(operation)
        body, query, path = example.body, example.query, example.path
        for name in sorted(path.keys() & {"slug", "token", "year"}):  # the rest must be UUIDs
            for value in ("\0", "é" * 300, 0, 1, 9999, 10**30):
                yield Example(body, query, path | {name: value})
        filters, asked = openapi.query_fields(operation), []
        for name, schema in filters.items():
            real = self.ids.get(KINDS.get(name, name))
            values = awkward_values(schema.get("items", schema)) + ([real] if real else [])
            asked += [Example(body, query | {name: value}, path) for value in values]
        # Twenty operations share the filters of plays, so each takes some of those.
        yield from some(asked, operation) if "year" in filters else asked
        for field, schema in fields.items():
            for value in awkward_values(schema):
                yield Example(openapi.with_value(body, field, value), query, path)
        for field, was in _insides(body):
            if not {field, (*field[:-1], openapi.EACH)} & fields.keys():
                for value in awkward_like(was):
                    yield Example(openapi.with_value(body, field, value), query, path)
        for value in ([], [body], "text", 7, True) if body else ():
            yield Example(value, query, path)

    def send(self, operation, request):
        """Gives the status, and notes any fault. We encode it, so that anything can be sent."""
        path = {name: quote(str(value)) for name, value in request.path.items()}
        case = self.schema[operation["path"]][operation["method"]].Case(path_parameters=path)
        data, content_type = _encoded(operation, request.body)
        self.crash, self.wrote = "", False
        with connection.execute_wrapper(self._watch):
            reply = self.client.open(
                operation["path"].format(**path),
                method=operation["method"],
                query_string=urlencode(request.query, doseq=True, errors="surrogatepass"),
                headers=self.headers,
                data=data,
                content_type=content_type,
                buffered=True,
            )
        try:
            case.validate_response(reply, CHECKS)
        except FailureGroup as group:
            first = group.exceptions[0]
            self.note(operation, request, self.crash or f"{first.title}: {first.message[:400]}")
        return reply.status_code

    def try_out(self, operation, request):
        with stored.undone():
            status = self.send(operation, request)
            if (
                400 <= status < 500
                and self.wrote
                and (tables := stored.changed_tables(self.before))
            ):
                self.note(operation, request, f"{status}, but it changed {tables}")
        if operation["method"] == "DELETE" and status < 400:
            shutil.copytree(self.kept, self.uploads, dirs_exist_ok=True)
        return status

    @property
    def client(self):
        return werkzeug.Client(self.schema.app, use_cookies=False)

    def note(self, operation, request, fault):
        key = (operation["operationId"], fault[:70])
        self.faults.setdefault(key, f"{key[0]}: {fault}\n  {ascii(request)[:500]}")

    def note_crash(self, **signal):
        self.crash = "".join(
            reversed(traceback.format_exception(sys.exception(), limit=-4, chain=False)[1:])
        )[:1200]

    def _watch(self, execute, sql, *more):
        self.wrote |= sql.startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *more)

    def report(self):
        if self.faults:
            pytest.fail("\n\n".join(self.faults.values()), pytrace=False)


def some(requests, operation):
    chance = Random(f"{SEED} {operation['operationId']}")
    return chance.sample(requests, min(len(requests), 3 * EXAMPLES))


def _insides(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value[:1]):
            yield (*path, key), inner
            yield from _insides(inner, (*path, key))


def _encoded(operation, body):
    if body is None:
        return None, None
    takes = operation["requestBody"]["content"]
    if (
        isinstance(body, dict)
        and "multipart/form-data" in takes
        and ("file" in body or len(takes) == 1)
    ):
        return _multipart(body), MULTIPART_CONTENT
    return json.dumps(body, default=repr), "application/json"


def _multipart(body):
    def part(value):
        value = getattr(value, "data", value)  # Schemathesis wraps bytes
        if isinstance(value, bytes):
            return ContentFile(value, "upload")
        return str(value).encode(errors="replace").decode()

    return encode_multipart(
        BOUNDARY, {ascii(name)[1:-1]: part(value) for name, value in body.items()}
    )


@pytest.fixture
def fuzzer(club, settings, monkeypatch):
    settings.SENDS_MAIL = True  # into Django's outbox for tests
    # Hypothesis also draws on the constants of whichever of our modules have been imported so far.
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    providers.CONSTANTS_CACHE.cache.clear()
    fuzzer = Fuzzer(club, settings.MEDIA_ROOT)
    # As in Django's own test client: closing the connection would end the test's transaction.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    signals.got_request_exception.connect(fuzzer.note_crash)
    yield fuzzer
    signals.got_request_exception.disconnect(fuzzer.note_crash)
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


def chosen(*methods):
    every = openapi.operations().items()
    return [each for id, each in every if each["method"] in methods and re.search(ONLY, id)]


def fuzz(fuzzer, operation):
    """Gives the requests that were accepted."""
    example = fuzzer.example(operation)
    if (status := fuzzer.try_out(operation, example)) >= 300:
        fuzzer.note(operation, example, f"{status} for its example in tests/api/club.py")
    requests = [*fuzzer.generated(operation), *fuzzer.awkward(operation)]
    return [each for each in requests if fuzzer.try_out(operation, each) < 300]


def test_reading_and_deleting(fuzzer):
    for operation in chosen("GET", "DELETE"):
        fuzz(fuzzer, operation)
    fuzzer.report()


def test_writing_and_then_reading_what_was_accepted(fuzzer, club):
    accepted = [(operation, fuzz(fuzzer, operation)) for operation in chosen("POST", "PATCH")]
    for operation, requests in accepted:
        if "{group}" in operation["path"] and "requestBody" in operation:
            for request in some(requests, operation):
                fuzzer.send(operation, request)
    refresh(club.group.pk)
    for operation in chosen("GET"):
        example = fuzzer.example(operation)
        fuzzer.send(operation, Example(None, example.query | {"page_size": 500}, example.path))
    fuzzer.report()
