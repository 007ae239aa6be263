"""A bad field is named as the form names it, in a sentence that says what it takes."""

import pytest
from django.urls import get_resolver
from django.utils import translation
from rest_framework import serializers
from rest_framework.test import APIClient

from games.plumbing.api_input import Input
from ledger.web.complaints import complaints
from ledger.web.field_names import NAMES

PLAY, SEASON = {"game_name": "Catan"}, {"name": "Winter", "since": "2024-01-01"}
FOR_PROGRAMS = {
    *("expected_version", "seconds_ago", "number", "device_time", "version"),
    *("invitation", "token", "uid", "encoding", "filters", "blank", "answers"),
}


@pytest.mark.parametrize(
    ("path", "body", "detail"),
    [
        ("plays/", PLAY | {"minutes": 1.5}, "“Minutes” must be a whole number from 1 to 1000000."),
        ("plays/", PLAY | {"day": "20244-01-01"}, "“Day” must be a day, such as 2024-01-31."),
        ("plays/", PLAY | {"tags": ["x"] * 101}, "“Tags” takes 100 at most."),
        (
            "plays/",
            PLAY | {"seats": [{}, {"place": 0}]},
            "Player 2: “Place” must be a whole number from 1 to 32767.",
        ),
        ("seasons/", SEASON | {"name": " "}, "“Name” cannot be left empty."),
        ("seasons/", SEASON | {"name": "x" * 101}, "“Name” takes 100 characters at most."),
        (
            "seasons/",
            SEASON | {"place_points": {"2": ["many", "1"]}},
            "“Place 1 of 2” must be a number from -9999.99 to 9999.99, "
            "with no more decimals than that.",
        ),
        (
            "seasons/",
            SEASON | {"place_points": {"2": ["1"]}},
            "“Points in a play”: A table of 2 needs points for 2 places, not 1.",
        ),
    ],
)
def test_a_bad_field_is_told_in_the_forms_words(api, scribe, path, body, detail):
    reply = api.post(scribe.api + path, body).json()
    assert (reply["code"], reply["detail"]) == ("invalid", detail)


def test_programs_still_get_each_field_by_its_own_name(api, scribe):
    reply = api.post(scribe.api + "plays/", PLAY | {"minutes": 1.5, "seats": [{"team": "x"}]})
    assert reply.json()["invalid"] == {
        "minutes": ["A valid integer is required."],
        "seats": {"0": {"team": ["A valid integer is required."]}},
    }


def test_the_box_is_named_in_the_readers_language(api, scribe):
    with translation.override("en"):
        czech = {"Accept-Language": "cs"}
        reply = api.post(scribe.api + "plays/", PLAY | {"minutes": 1.5}, headers=czech)
    assert "Minut" in reply.json()["detail"]
    assert "Minutes" not in reply.json()["detail"]


def bodies(kind=Input):
    for each in kind.__subclasses__():
        yield each
        yield from bodies(each)


def test_every_box_that_can_be_typed_in_has_a_name_for_players(db):
    assert get_resolver().url_patterns  # which imports every body
    typed = (
        *(serializers.CharField, serializers.IntegerField, serializers.DecimalField),
        *(serializers.DateField, serializers.TimeField, serializers.FileField),
    )
    unnamed = set()
    for body in bodies():
        for name, field in body().fields.items():
            if isinstance(getattr(field, "child", field), typed) and name not in FOR_PROGRAMS:
                sent = body(data={name: {"not": {"a": "value"}}}, partial=True)
                assert not sent.is_valid()
                assert next(complaints(sent.errors)).endswith(".")
                unnamed |= {name} - NAMES.keys()
    assert unnamed == set()


def test_a_page_from_before_the_last_sign_in_is_told_to_reload(owner, scribe):
    stale = APIClient(enforce_csrf_checks=True)
    stale.force_login(owner, "django.contrib.auth.backends.ModelBackend")
    reply = stale.post(scribe.api + "plays/", PLAY).json()
    assert reply["code"] == "permission-denied"
    assert "Reload" in reply["detail"]
