"""Each kind of fault that fuzzing has found, kept as a quick test."""

import pytest

from games.models import Sheet
from ledger.models import Play
from tests.scribe import seats


@pytest.mark.parametrize(
    ("body", "code", "detail"),
    [
        ("[]", "malformed", "must be a JSON object"),
        ("null", "malformed", "must be a JSON object"),
        ('{"game_name": ', "malformed", "JSON parse error"),
        ('{"options":' * 40 + "1" + "}" * 40, "malformed", "more than 32 levels"),
        ("[" * 100_000, "malformed", "more than 32 levels"),
        (r'{"\ud800": 1}', "invalid", "half of a character"),
        (r'{"options": {"a": ["\u0000"]}}', "invalid", "moves”: Text cannot hold a NUL"),
        ('{"options": {"a": 1e999}}', "invalid", "moves”: This number is too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_body_that_cannot_be_read_or_stored_is_refused(api, scribe, body, code, detail):
    reply = api.post(scribe.api + "plays/", body, content_type="application/json")
    assert (reply.status_code, reply.json()["code"]) == (400, code)
    assert detail in reply.json()["detail"]
    assert not Play.objects.exists()


@pytest.mark.parametrize(
    ("address", "status", "code"),
    [
        ("catalog/traits/a%00b/", 400, "malformed"),
        ("catalog/games/?trait=%00", 400, "malformed"),
        ("catalog/games/?" + "a=1&" * 1001, 400, "malformed"),
        ("catalog/games/?page=" + "9" * 40, 404, "not-found"),
        ("catalog/games/not-an-id/", 404, "not-found"),
        ("no-such-route/", 404, "not-found"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_address_is_answered_in_json_whatever_is_accepted(api, address, status, code):
    reply = api.get("/api/v1/" + address, headers={"Accept": "text/csv"})
    assert (reply.status_code, reply.json()["code"]) == (status, code)


def test_a_misspelt_wish_to_keep_notes_erases_nobody(api, scribe):
    play = scribe.log("Catan", seats(Ann=1, Bo=2), notes="Ann was late")
    address = f"{scribe.api}players/{scribe.player('Ann').uuid}/"
    assert api.delete(address + "?keep_notes=ture").json()["code"] == "invalid"
    assert api.delete(address + "?keep_notes=yes").status_code == 204
    assert scribe.summary(play).notes == "Ann was late"


def test_filters_narrow_a_list_and_never_hide_the_row_in_a_path(api, scribe):
    early, late = (scribe.log("Catan", seats(Ann=1, Bo=2), day=f"2024-03-0{n}") for n in (1, 8))

    def found(query, field):
        return [row[field] for row in api.get(scribe.api + query).json()["results"]]

    assert found("nights/?since=2024-03-02", "id") == [str(late.night.uuid)]
    assert found("nights/?until=2024-03-02", "id") == [str(early.night.uuid)]
    assert found("players/?q=an", "name") == ["Ann"]
    assert api.get(f"{scribe.api}nights/{early.night.uuid}/?since=2024-03-02").status_code == 200


def test_a_locked_out_sign_in_is_answered_in_json(owner, client):
    wrong = {"username": "olive", "password": "a guess"}
    replies = [client.post("/api/v1/sign-in/", wrong, "application/json") for _ in range(10)]
    assert [reply.status_code for reply in replies] == [401] * 9 + [429]
    assert (replies[-1].json()["code"], replies[-1]["Retry-After"]) == ("rate-limited", "900")


def test_a_misspelt_field_of_a_catalog_sheet_is_refused(stranger, api_as):
    address = f"/api/v1/catalog/sheets/{Sheet.objects.first().uuid}/"
    assert api_as(stranger).patch(address, {"publish": False}).json()["code"] == "invalid"


def test_a_search_too_long_for_sqlites_like_is_refused(api, scribe):
    assert api.get(scribe.api + "players/", {"q": "x" * 70_000}).json()["code"] == "invalid"
