import datetime as dt

import pytest
from django.utils import timezone
from rest_framework.test import APIClient

from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.people.players import player_named
from ledger.plays import nights
from ledger.shelf.copies import add_copies


@pytest.fixture
def days_on(group):
    return lambda days: nights.evening_now(group) + dt.timedelta(days=days)


@pytest.fixture
def planned(group, days_on):
    return nights.start_night(group, days_on(9), "The Attic")


@pytest.fixture
def tonight(group):
    return nights.start_night(group)


@pytest.fixture
def say(api, scribe):
    def answer(night, by=api, **body):
        return by.post(f"{scribe.api}nights/{night.uuid}/answers/", body, format="json")

    return answer


@pytest.fixture
def guest_of():
    def join(night):
        phone, body = APIClient(), {"token": token_of(open_to_guests(night)), "name": "Gil"}
        assert phone.post("/api/v1/guests/", body).status_code == 201
        return phone

    return join


@pytest.fixture
def shelve(group):
    def add(name, players=(None, None), minutes=(None, None), age=None, owner=None, **copy):
        if owner:
            copy["owner"] = player_named(group, owner).uuid
        game = add_copies(group, [{"game_name": name, **copy}])[0].game.game
        (game.min_players, game.max_players), game.min_age = players, age
        game.min_minutes, game.max_minutes = minutes
        game.save()
        return game

    return add


@pytest.fixture
def clock(monkeypatch):
    """Stops the time at noon, in UTC, on the day that it is given."""

    def stop_at(day, hour=12):
        moment = dt.datetime.fromisoformat(day).replace(hour=hour, tzinfo=dt.UTC)
        monkeypatch.setattr(timezone, "now", lambda: moment)

    return stop_at
