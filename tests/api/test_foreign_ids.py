"""Another group's id is like one that does not exist, in every field and filter."""

from uuid import uuid4

import pytest
from django.core.files.base import ContentFile

from tests.api import openapi, stored
from tests.api.club import Club, example_of, examples_for

pytestmark = pytest.mark.slow

MINTED = "minted"
"""The client's own name for something new, which is unique only within the group."""
OF_A_PLAY = {"game": "game", "night": "night", "sheet": "sheet", "seats.0.player": "player"}
OF_A_PLAY |= {"run_by.0.player": "newcomer", "campaign": "campaign"}
OF_A_CAMPAIGN = {"party.0.player": "player", "add_plays.0": "earlier"}
OF_A_COPY = {"game": "game", "owner": "player", "borrower": "player"}
OF_A_SEASON = {"games.0": "game", "chosen_nights.0": "night", "skipped_nights.0": "night"}
OF_A_CHALLENGE = {"games.0": "game", "player": "player"}
IN_BODIES = {
    "campaigns_create": OF_A_CAMPAIGN
    | {"game": "game", "id": (MINTED, "campaign"), "counters.0.id": (MINTED, "counter")},
    "campaigns_partial_update": OF_A_CAMPAIGN
    | {"take_out_plays.0": "play", "counters.0.id": "counter"},
    "plays_counters_create": {"counters.0.counter": "counter", "counters.0.id": (MINTED, "move")},
    "catalog_suggestions_create": {"game": "game"},
    "challenges_create": OF_A_CHALLENGE,
    "challenges_partial_update": OF_A_CHALLENGE,
    "copies_create": OF_A_COPY | {"id": (MINTED, "copy")},
    "copies_partial_update": OF_A_COPY,
    "copies_add_many_create": {f"copies.0.{name}": kind for name, kind in OF_A_COPY.items()}
    | {"copies.0.id": (MINTED, "copy")},
    "copies_match_create": {"owner": "player"},
    "copies_remove_many_create": {"ids.0": "copy"},
    "erasures_create": {"player": "player"},
    "games_merge_create": {"into": "expansion"},
    "guests_create": {"player": "player"},
    "imports_partial_update": {"players.*": "player", "games.*": "game"},
    "links_create": {"subject.id": "night", "subject.player": "player"},
    "nights_answers_create": {"player": "player"},
    "nights_cup_come_back_create": {"player": "player"},
    "nights_cup_leave_create": {"player": "player", "prefer.0": "player"},
    "nights_cup_rounds_create": {"game": "game", "players.0": "player", "prefer.0": "player"},
    "nights_cup_settle_create": {"player": "player"},
    "nights_suggestions_create": {"game": "game", "player": "player"},
    "nights_suggestions_partial_update": {"game": "game"},
    "nights_votes_create": {"game": "game", "player": "player"},
    "nights_tables_create": {"game": "game", "players.0": "player"},
    "photos_create": {"play": "play", "night": "night", "id": (MINTED, "photo")},
    "players_merge_create": {"into": "newcomer"},
    "plays_create": OF_A_PLAY | {"id": (MINTED, "play")},
    "plays_partial_update": OF_A_PLAY,
    "plays_read_line_create": {"game": "game", "seats.0.player": "player"},
    "plays_moves_create": {"id": (MINTED, "move")},
    "plays_events_create": {"changes.0.target": "move", "changes.0.id": (MINTED, "move")},
    "seasons_create": OF_A_SEASON,
    "seasons_partial_update": OF_A_SEASON,
    "seasons_nights_create": {"night": "night"},
    "sheets_create": {"game": "game", "id": (MINTED, "sheet")},
    "tastes_create": {"game": "game", "player": "player"},
}
"""For each operation, the kind of thing that each of its id fields names."""
ALSO = {
    "sheet": {"seats": [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}]},
    "changes.0.target": {"changes": [{"action": "undo"}]},
}
"""What the operation's example lacks for a field to be used."""
IN_QUERIES = {"rival": "other", **dict.fromkeys(("of", "owner", "seat", "with_players"), "player")}
"""The others are named for their kind."""


class Trial:
    def __init__(self, club, api_as):
        self.examples, self.own, self.foreign = examples_for(club), club.ids(), Club("rex").ids()
        club.owner.is_superuser = False  # a curator does see the sheets that groups offer
        club.owner.save()
        self.api, self.before = api_as(club.owner), stored.everything()

    def example(self, operation):
        return example_of(operation, self.examples, self.own)

    def write(self, operation, field, id):
        """The status, the reply without the id, and the tables' rows afterwards."""
        example = self.example(operation)
        path = tuple(int(step) if step.isdigit() else step for step in field.split("."))
        body = openapi.with_value(example.body | ALSO.get(field, {}), path, id)
        if "file" in body:
            body["file"] = ContentFile(body["file"], "photo.jpg")
            body.pop("play" if field == "night" else "night", None)
        send = getattr(self.api, operation["method"].lower())
        with stored.undone():
            address = operation["path"].format(**example.path)
            reply = send(address, body, format="multipart" if "file" in body else "json")
            return reply.status_code, reply.text.replace(id, "ID"), stored.everything()

    def read(self, operation, name, id):
        example = self.example(operation)
        reply = self.api.get(operation["path"].format(**example.path), example.query | {name: id})
        return reply.status_code, reply.text.replace(id, "ID")

    def lost(self, after):
        """The rows that were changed or deleted."""
        return {row for table, rows in self.before.items() for row in {*rows} - {*after[table]}}


@pytest.fixture
def trial(club, api_as):
    return Trial(club, api_as)


def fields(minted):
    for id, known in IN_BODIES.items():
        for field, kind in known.items():
            if isinstance(kind, tuple) == minted:
                yield openapi.operations()[id], field, kind[1] if minted else kind


def test_every_id_field_of_every_body_is_known_here(db):
    found = {
        (id, ".".join(map(str, path)))
        for id, operation in openapi.operations().items()
        for path, schema in openapi.body_fields(operation).items()
        if schema.get("format") == "uuid"
    }
    assert found == {(id, field) for id, known in IN_BODIES.items() for field in known}


def test_a_body_takes_its_own_groups_ids_and_refuses_anothers_like_unknown_ones(trial):
    for operation, field, kind in fields(minted=False):
        is_of_the_catalog = operation["path"].startswith("/api/v1/catalog/")
        own = trial.example(operation).body[field] if is_of_the_catalog else trial.own[kind]
        status, text, _rows = trial.write(operation, field, own)
        assert status < 300, (operation["operationId"], field, text)
        status, text, rows = trial.write(operation, field, trial.foreign[kind])
        assert status == 400, (operation["operationId"], field, text)
        assert rows == trial.before
        assert (status, text) == trial.write(operation, field, str(uuid4()))[:2]


def test_minting_another_groups_id_makes_something_new_and_leaves_theirs(trial):
    for operation, field, kind in fields(minted=True):
        status, text, rows = trial.write(operation, field, trial.foreign[kind])
        usual_status, _text, usual = trial.write(operation, field, str(uuid4()))
        assert status == usual_status < 300, (operation["operationId"], field, text)
        assert trial.lost(rows) == trial.lost(usual)
        assert [*map(len, rows.values())] == [*map(len, usual.values())]


def test_a_filter_by_another_groups_id_finds_what_an_unknown_one_does(trial):
    asked, heeded = set(), set()
    for id, operation in openapi.operations().items():
        for name, schema in openapi.query_fields(operation).items():
            if schema.get("format") != "uuid" and (
                name not in IN_QUERIES or schema["type"] == "integer"
            ):
                continue
            kind = IN_QUERIES.get(name, name)
            status, text = unknown = trial.read(operation, name, str(uuid4()))
            assert trial.read(operation, name, trial.foreign[kind]) == unknown, (id, name)
            assert status in (400, 404) or '"next":' not in text or '"results":[]' in text, id
            asked.add(name)
            if name not in heeded and trial.read(operation, name, trial.own[kind]) != unknown:
                heeded.add(name)
    assert heeded == asked >= {"game", "player", "night", "group", *IN_QUERIES}


def test_a_links_filter_by_another_groups_id_shows_what_an_unknown_one_does(club, api_as, client):
    def poster(player):
        body = {"page": "year", "subject": {"year": 2024, "filters": f"player={player}"}}
        url = api_as(club.owner).post(club.scribe.api + "links/", body).json()["url"]
        return client.get(f"/api/v1/shared/{url.split('/')[-2]}/").json()

    assert poster(Club("rex").player.uuid) == poster(uuid4()) != poster(club.player.uuid)
