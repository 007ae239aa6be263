import datetime as dt

import pytest

from ledger.campaigns.keeping import start_campaign
from ledger.campaigns.next_play import next_play
from ledger.store.directory import Directory

PARTY = {"Ann": "Brute", "Bo": "Tinkerer"}


class Saga:
    """A cooperative campaign of Ann and Bo, with gold that starts at 30."""

    def __init__(self, scribe, api):
        self.scribe, self.client, self.day = scribe, api, dt.date(2024, 3, 1)
        entry = {
            "name": "The Wanderers",
            "game_name": "Deep Halls",
            "party": [{"name": name, "character": role} for name, role in PARTY.items()],
            "counters": [{"name": "Gold", "start": "30"}, {"name": "Fame"}],
        }
        self.campaign = start_campaign(scribe.group, entry, scribe.actor)
        self.gold, self.fame = (each.uuid for each in self.campaign.counters.all())
        self.api = f"{scribe.api}campaigns/{self.campaign.uuid}/"

    def play(self, scenario, won, party=PARTY, **entry):
        self.day += dt.timedelta(7)
        seats = [{"name": name, "roles": [role], "won": won} for name, role in party.items()]
        usual = {"day": self.day, "cooperative": True, "campaign": self.campaign.uuid}
        variants = [scenario] if isinstance(scenario, str) else scenario
        return self.scribe.log("Deep Halls", seats, variants=variants, **usual | entry)

    def count(self, play, **changes):
        sent = [{"counter": getattr(self, name), "change": n} for name, n in changes.items()]
        address = f"{self.scribe.api}plays/{play.uuid}/counters/"
        return self.client.post(address, {"counters": sent}, format="json")

    def change(self, **changes):
        return self.client.patch(self.api, changes, format="json")

    def read(self):
        return self.client.get(self.api).json()

    @property
    def values(self):
        return {each["name"]: each["value"] for each in self.read()["counters"]}

    @property
    def next(self):
        return next_play(self.campaign, Directory(self.scribe.group))

    @property
    def next_seats(self):
        return {seat["name"]: seat["roles"] for seat in self.next.entry["seats"]}


@pytest.fixture
def saga(scribe, api):
    return Saga(scribe, api)
