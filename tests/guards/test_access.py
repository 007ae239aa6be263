"""Every route and method of the site, as each kind of visitor, against who_may.txt."""

import re
import shutil
from copy import deepcopy

import pytest
from django.db import connection, transaction
from django.test import Client

from tests.guards.policy import policy_faults
from tests.guards.routes import METHODS, routes
from tests.guards.table import TABLE
from tests.guards.world import MEMBERS, VISITORS

SIGN_IN = "asked to sign in"
LET_IN = {200, 201, 202, 204, 302, 400, 409, 415}
"""Bodies are empty, so a complaint about one shows that the visitor got as far as the view."""
WRITES = re.compile(r"\s*(INSERT|UPDATE|DELETE)", re.IGNORECASE)
THE_GROUP_ITSELF = "/api/v1/groups/<group>/"
A_FIELD = "app_label=games&model_name=game&field_name="
QUERIES = {
    "/admin/autocomplete/": f"?{A_FIELD}designers",
    "/admin/games/game/pick/": f"?{A_FIELD}expands",
}


@pytest.fixture
def walker(world, settings, tmp_path):
    """Gives a visitor's way to send requests, each undone afterwards in rows, files and cookies."""
    settings.OPEN_SIGN_UP = True
    uploads = shutil.copytree(settings.MEDIA_ROOT, tmp_path / "uploads")

    def of(visitor):
        client = world.client(visitor)
        client.raise_request_exception, cookies = False, client.cookies

        def send(pattern, method, **instead):
            def watch(execute, sql, *rest):
                written.extend([sql] if WRITES.match(sql) else [])
                return execute(sql, *rest)

            client.cookies, written = deepcopy(cookies), []
            url = world.address(pattern, visitor, **instead) + QUERIES.get(pattern, "")
            body = ("{}", "application/json") if pattern.startswith("/api/") else ()
            with transaction.atomic(), connection.execute_wrapper(watch):
                reply = client.generic(method, url, *body)
                reply.getvalue()  # a file is closed once it has been read
                transaction.set_rollback(True)
            if written:
                shutil.copytree(uploads, settings.MEDIA_ROOT, dirs_exist_ok=True)
            reply.written = written
            return reply

        return send

    return of


def outcome(reply):
    to_the_form = re.match(r"/(accounts|admin)/login/\?next=", reply.get("Location", ""))
    return SIGN_IN if reply.status_code == 401 or to_the_form else reply.status_code


def expected(pattern, method, visitor):
    rule = TABLE[pattern, method]
    if visitor in rule.visitors:
        return rule.statuses or ({200} if method == "GET" else LET_IN)
    if pattern.startswith("/admin/"):
        return {403} if visitor in ("curator", "administrator") else {SIGN_IN}
    if visitor in ("anonymous", "guest"):
        has_a_pass = visitor == "guest" and "<group>" in pattern and pattern != THE_GROUP_ITSELF
        return {403} if has_a_pass else {SIGN_IN}
    is_outsider = re.search("<group>|<picture>", pattern) and visitor not in MEMBERS
    return {404} if is_outsider else {403}


def faults(reply, wanted, is_refused):
    if outcome(reply) not in wanted:
        yield f"{outcome(reply)}, not {wanted}"
    if is_refused and reply.written:
        yield f"refused, yet it ran {reply.written[0]}"
    yield from policy_faults(reply)


def assert_none(found):
    assert not found, "\n".join(found)


def test_the_table_has_every_route_and_method_and_no_other():
    found = list(routes())
    assert {route.pattern for route in found} == {pattern for pattern, _method in TABLE}
    in_the_api = {(each.pattern, method) for each in found for method in each.methods or ()}
    patterns = {route.pattern for route in found if route.methods}
    assert in_the_api == {key for key in TABLE if key[0] in patterns}


@pytest.mark.parametrize(
    "visitor",
    [pytest.param(each, marks=[] if each == "stranger" else pytest.mark.slow) for each in VISITORS],
)
def test_each_visitor_may_do_what_the_table_says_and_no_more(walker, visitor):
    send = walker(visitor)
    assert_none(
        [
            f"{method} {pattern}: {fault}"
            for (pattern, method), rule in TABLE.items()
            for fault in faults(
                send(pattern, method),
                expected(pattern, method, visitor),
                is_refused=visitor not in rule.visitors,
            )
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("visitor", ["anonymous", "guest", "owner", "administrator"])
def test_a_method_that_is_not_in_the_table_does_not_get_through(walker, visitor):
    """Whoever has every right there gets 405. Others may be turned away before that."""
    send, found = walker(visitor), []
    for route in routes():
        has_every_right = visitor == ("owner" if "<group>" in route.pattern else "administrator")
        wanted = {405} if has_every_right else {405, SIGN_IN, 403, 404}
        for method in (m for m in METHODS if (route.pattern, m) not in TABLE):
            reply = send(route.pattern, method)
            found += [f"{method} {route.pattern}: {each}" for each in faults(reply, wanted, True)]
    assert_none(found)


@pytest.mark.slow
def test_a_groups_things_are_not_found_under_another_group(walker, world):
    send, theirs = walker("stranger"), world.other_group.uuid
    named = [key for key in TABLE if re.search("<group>.*<(id|player)>", key[0])]
    assert len(named) > 100
    assert {
        key: status for key in named if (status := send(*key, group=theirs).status_code) != 404
    } == {}


def test_error_pages_and_static_files_carry_the_policy_too(world, monkeypatch):
    def fail(*arguments):
        raise RuntimeError

    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    monkeypatch.setattr("ledger.people.groups.invitation_for", fail)
    replies = {
        200: client.get("/static/icon.svg"),
        400: client.get("/accounts/login/", headers={"host": "elsewhere.test"}),
        403: client.post("/accounts/login/"),
        404: client.get("/nothing/"),
        500: client.get("/join/any/"),
    }
    for _attempt in range(10):
        replies[429] = Client().post("/accounts/login/", {"username": "owner", "password": "no"})
    assert replies[200].getvalue()
    for status, reply in replies.items():
        assert (reply.status_code, list(policy_faults(reply))) == (status, [])
        assert "default-src 'self'" in reply["Content-Security-Policy"]
