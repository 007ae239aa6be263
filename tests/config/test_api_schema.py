from io import StringIO

import pytest
from django.core.management import call_command


@pytest.mark.slow
def test_the_openapi_file_is_valid_and_complete(db):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())


def test_the_openapi_file_and_its_page_need_no_sign_in(db, client):
    document = client.get("/api/v1/schema/?format=json").json()
    paths = document["paths"]
    listing = paths["/api/v1/groups/{group}/plays/"]["get"]
    assert {"page", "game", "player", "since"} <= {each["name"] for each in listing["parameters"]}
    assert (
        "Paginated" in listing["responses"]["200"]["content"]["application/json"]["schema"]["$ref"]
    )
    stats = paths["/api/v1/groups/{group}/stats/"]["get"]
    assert "since" in {each["name"] for each in stats["parameters"]}
    assert {"400", "401", "404", "429", "503"} <= listing["responses"].keys()
    assert "201" in paths["/api/v1/groups/{group}/nights/{id}/pass/"]["post"]["responses"]
    schemas = document["components"]["schemas"]
    assert schemas["Play"]["properties"]["time"]["format"] == "time-local"
    assert schemas["Roll"]["properties"]["results"]["items"]["$ref"].endswith("/Attendance")
    assert client.get("/api/v1/docs/").status_code == 200


def test_lists_are_paged_and_a_follower_sees_voided_plays_too(scribe, api):
    first, second, third = (scribe.log() for _ in range(3))
    page = api.get(scribe.api + "plays/", {"page_size": 2}).json()
    assert (page["count"], len(page["results"])) == (3, 2)
    assert [each["id"] for each in api.get(page["next"]).json()["results"]] == [str(first.uuid)]

    position = api.get(scribe.api).json()["position"]
    assert position == third.position
    void = {"expected_version": second.version, "changes": [{"action": "void"}]}
    assert api.post(f"{scribe.api}plays/{second.uuid}/events/", void).status_code == 201
    [changed] = api.get(scribe.api + "plays/", {"changed_after": position}).json()["results"]
    assert (changed["id"], changed["status"]) == (str(second.uuid), "voided")
    assert api.get(scribe.api + "plays/").json()["count"] == 2


def test_a_prompt_and_a_warning_come_as_codes_and_as_words(scribe, api):
    here = f"{scribe.api}plays/{scribe.begin('cockroach-poker').uuid}/"
    prompt = api.get(here + "table/").json()["prompt"]
    assert prompt["text"] == {
        "code": "ask.offer",
        "params": {"seat": 0},
        "text": "Ann hands a card to…",
    }
    move = prompt["choices"][1]["sets"] | prompt["choices"][1]["then"][0]["choices"][0]["sets"]
    assert move == {"type": "offer", "seat": 0, "to": 2, "claim": "bat"}

    def send(move, **more):
        return api.post(here + "moves/", {"move": move, "expected_version": 1, **more})

    assert send(move | {"claim": 7}).json()["code"] == "malformed"
    assert send(move | {"to": 0}).json()["failure"]["code"] == "to-oneself"
    warned = send(move | {"seat": 1})
    assert (warned.status_code, warned.json()["warnings"][0]["code"]) == (422, "out-of-turn")
    assert send(move | {"seat": 1}, record_anyway=True).status_code == 201
