"""Rate limits. The rest of the suite runs without them."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import get_resolver

from config.limits.allowances import allowances
from config.limits.rates import kind_of
from config.token_paths import TOKEN_PREFIXES


def routes(patterns, prefix="/"):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def test_every_route_with_a_token_is_known_to_the_limits_and_the_log():
    with_tokens = [r for r in routes(get_resolver().url_patterns) if re.search(r"token>", r)]
    assert {route.partition("<")[0] for route in with_tokens} == set(TOKEN_PREFIXES)


@pytest.mark.parametrize(
    ("kind", "method", "path"),
    [
        ("sign-in", "POST", "/accounts/login/"),
        ("sign-in", "POST", "/admin/login/"),
        ("sign-in", "POST", "/accounts/sign-up/"),
        ("sign-in", "POST", "/accounts/forgotten/"),
        ("sign-in", "POST", "/join/x/"),
        ("sign-in", "POST", "/api/v1/sign-in/"),
        ("sign-in", "POST", "/api/v1/sign-up/"),
        ("sign-in", "POST", "/api/v1/password-reset/mail/"),
        ("sign-in", "POST", "/api/v1/password-reset/confirm/"),
        ("sign-in", "POST", "/api/v1/me/password/"),
        *(("links", "GET", f"{prefix}x/") for prefix in TOKEN_PREFIXES if "reset" not in prefix),
        ("links", "GET", "/accounts/reset/x/y/"),
        ("links", "POST", "/api/v1/guests/"),
        ("api", "GET", "/api/v1/groups/"),
    ],
)
def test_one_request_too_many_is_told_when_to_come_back_and_costs_no_query(
    kind, method, path, settings, owner, django_assert_num_queries
):
    get_resolver().resolve(path)
    settings.RATE_LIMITS = allowances(f"{kind}=2/hour")
    client = Client()
    client.force_login(owner)
    assert 429 not in [client.generic(method, path).status_code for _ in range(2)]
    with django_assert_num_queries(0):
        refused = client.generic(method, path)
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 3600
    if path.startswith("/api/"):
        assert (refused.json()["code"], list(refused.json())) == (
            "rate-limited",
            ["code", "detail"],
        )
    assert "Too many requests" in refused.text
    assert client.generic(method, path, REMOTE_ADDR="192.0.2.9").status_code != 429
    assert client.get("/healthz").status_code == 200


def test_an_ipv6_network_counts_as_one_address(settings, client, db):
    settings.RATE_LIMITS = allowances("api=1/hour")
    visitors = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]
    answers = [client.get("/api/v1/groups/", REMOTE_ADDR=each).status_code for each in visitors]
    assert answers == [401, 429, 401]


def test_the_defaults_are_above_a_full_cafe():
    phones, moves_a_minute = 250, 600
    a_minute = {kind: 60 * rate.amount / rate.get_expiry() for kind, rate in allowances("").items()}
    assert a_minute["sign-in"] > phones
    assert a_minute["links"] > 4 * phones
    assert a_minute["api"] > 60 * phones + moves_a_minute
    assert kind_of("GET", "/g/a-group/plays/a-play/") == kind_of("GET", "/accounts/login/") == ""


def test_limits_can_be_changed_or_switched_off():
    assert allowances("off") == {}
    changed = allowances("sign-in = 5/hour, api=off")
    assert {kind: rate.amount for kind, rate in changed.items()} == {"sign-in": 5, "links": 1200}


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("pages=1/minute", "“pages” is not one of"),
        ("api=lots", "“lots” is not a rate"),
        ("api", "“” is not a rate"),
        ("api=0/minute", "would let nobody in"),
    ],
)
def test_a_bad_setting_is_refused(setting, cause):
    with pytest.raises(ImproperlyConfigured, match=cause):
        allowances(setting)
