"""Every release's routes, fields, values, commands and flags are still there."""

import json
from copy import deepcopy

import pytest

from tests.releases import kept, promises
from tests.releases.promises import ApiBreaks, changes

GROUPS = "/api/v1/groups/"


@pytest.fixture(scope="module")
def today():
    return json.loads(json.dumps(promises.openapi(), default=str))


@pytest.mark.parametrize("file", kept.of_each_release("openapi.json.gz"), ids=kept.release_of)
def test_the_api_is_kept(file, today):
    assert list(ApiBreaks(kept.read(file), today)) == []


@pytest.mark.parametrize("file", kept.of_each_release("commands.json"), ids=kept.release_of)
def test_the_commands_are_kept(file):
    assert list(changes(kept.read(file), promises.commands())) == []


def test_a_lost_command_flag_or_choice_is_noticed():
    was, now = promises.commands(), promises.commands()
    del now["verify"], now["serve"]["--lan"], now["export"]["--format"]["choices"]["csv"]
    now["rebuild"]["requires"].append("--group")
    now["serve"]["--new"] = {}
    assert sorted(changes(was, now)) == [
        "/export/--format/choices/csv is gone",
        "/rebuild/requires was [], and is ['--group']",
        "/serve/--lan is gone",
        "/verify is gone",
    ]


def schemas(api):
    return api["components"]["schemas"]


def group(api):
    return schemas(api)["Group"]


def new_group(api):
    body = api["paths"][GROUPS]["post"]["requestBody"]["content"]["application/json"]
    return schemas(api)[body["schema"]["$ref"].rpartition("/")[2]]


def lose_a_role(api):
    api.update(json.loads(json.dumps(api).replace('"viewer", ', "")))


BREAKS = {
    f"GET {GROUPS} is gone": lambda api: api["paths"].pop(GROUPS),
    f"POST {GROUPS} is gone": lambda api: api["paths"][GROUPS].pop("post"),
    f"POST {GROUPS} 201 is gone": lambda api: api["paths"][GROUPS]["post"]["responses"].pop("201"),
    "?page is gone": lambda api: api["paths"][GROUPS]["get"].pop("parameters"),
    ".position is gone": lambda api: group(api)["properties"].pop("position"),
    ".position may now be missing": lambda api: group(api)["required"].remove("position"),
    ".position can now be null": lambda api: group(api)["properties"]["position"].update(
        type=["integer", "null"]
    ),
    ".position was of type integer": lambda api: group(api)["properties"]["position"].update(
        type="string"
    ),
    ".time_zone is now required": lambda api: new_group(api)["required"].append("time_zone"),
    "has lost the value viewer": lose_a_role,
}


@pytest.mark.parametrize("said", BREAKS)
def test_a_break_of_the_api_is_noticed(today, said):
    later = deepcopy(today)
    BREAKS[said](later)
    assert any(said in line for line in ApiBreaks(today, later))


def test_adding_to_the_api_or_renaming_a_schema_is_no_break(today):
    later = json.loads(json.dumps(today).replace('/schemas/Group"', '/schemas/Club"'))
    schemas(later)["Club"] = schemas(later).pop("Group")
    schemas(later)["Club"]["properties"]["motto"] = {"type": "string"}
    later["paths"]["/api/v1/more/"] = later["paths"][GROUPS]
    assert list(ApiBreaks(today, later)) == []
