import pytest

from ledger.people.players import claim
from tests.scribe import seats


@pytest.fixture
def catan(scribe, owner):
    """A finished play, in which the owner is Ann."""
    play = scribe.log("Catan", seats(Ann=10, Bo=7))
    claim(owner.memberships.get(), scribe.player("Ann"))
    return play


@pytest.fixture
def say(api, scribe):
    def post(game, player=None, client=api, **said):
        whose = {"player": scribe.player(player).uuid} if player else {}
        return client.post(f"{scribe.api}tastes/", {"game": game.uuid, **whose, **said})

    return post


@pytest.fixture
def tastes(api, scribe):
    def listed(client=api, **query):
        rows = client.get(f"{scribe.api}tastes/", {"page_size": 500, **query}).json()["results"]
        return [(r["player_name"], r["game_name"], r["rating"], r["mark"]) for r in rows]

    return listed
