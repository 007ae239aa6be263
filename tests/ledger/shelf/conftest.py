import pytest

from ledger.people.players import add_players


class Shelf:
    """The group's shelf, through the API."""

    def __init__(self, api, scribe):
        self.api, self.group, self.url = api, scribe.group, f"{scribe.api}copies/"

    def id_of(self, name):
        return str(add_players(self.group, [name])[0].uuid)

    def add(self, game, owner=None, **more):
        body = {"game_name": game, "owner": owner and self.id_of(owner), **more}
        reply = self.api.post(self.url, body)
        assert reply.status_code == 201, reply.json()
        return reply.json()

    def change(self, copy, **changes):
        return self.api.patch(f"{self.url}{copy['id']}/", changes).json()

    def again(self, copy):
        return self.api.get(f"{self.url}{copy['id']}/").json()

    def copies(self, **query):
        return self.api.get(self.url, {"page_size": 500, **query}).json()["results"]

    def names(self, **query):
        return [copy["game_name"] for copy in self.copies(**query)]


@pytest.fixture
def shelf(api, scribe):
    return Shelf(api, scribe)
