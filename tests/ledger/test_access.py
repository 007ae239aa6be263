"""Every route under a group, found from the URL patterns, as each kind of visitor."""

import re

import pytest
from django.urls import URLResolver, get_resolver

from ledger.exporters import jobs as exports
from ledger.guests.passes import open_to_guests, token_of
from ledger.importers import jobs
from ledger.models import NightPass
from ledger.people.groups import invite
from ledger.photos.storing import add_photo
from tests.games.engines.playing import play_file
from tests.ledger.importers.exports import export
from tests.ledger.pictures import picture

OWNERS_ONLY = {
    "PATCH ",
    "DELETE ",
    "PATCH members/<id>/",
    "DELETE members/<id>/",
    "GET invitations/",
    "POST invitations/",
    "DELETE invitations/<id>/",
    "DELETE players/<id>/",
    "DELETE plays/<id>/",
    "POST nights/<id>/lock/",
    "DELETE nights/<id>/lock/",
}
PAGES_FOR_MEMBERS = {"log/", "plays/<id>/edit/", "plays/<id>/moves/<move>/", "players/<id>/"}
PAGES_FOR_MEMBERS |= {"imports/", "imports/<id>/", "exports/", "exports/<id>/"}
PAGES_FOR_MEMBERS |= {"GET exports/", "GET exports/<id>/", "GET exports/<id>/file/"}
PAGES_FOR_MEMBERS |= {"sheets/new/", "sheets/<id>/"}
PAGES_FOR_MEMBERS |= {"shelf/paste/"}
PAGES_FOR_MEMBERS |= {"links/", "GET links/", "stats/seasons/new/", "stats/seasons/<id>/edit/"}
PAGES_FOR_MEMBERS |= {"stats/challenges/new/", "stats/challenges/<id>/edit/"}
PAGES_FOR_MEMBERS |= {"nights/<id>/guests/", "GET nights/<id>/pass/"}
FOR_GUESTS = {
    "",
    "log/",
    "nights/<id>/",
    "GET nights/<id>/",
    "GET games/search/",
    "GET plays/",
    "POST plays/",
}
FOR_GUESTS |= {
    f"plays/<id>/{page}"
    for page in ("", "edit/", "replay/", "rules/", "moves/<move>/", "history/", "sheet/", "story/")
}
FOR_GUESTS |= {f"GET plays/<id>/{part}" for part in ("", "moves/", "events/", "claims/", "table/")}
FOR_GUESTS |= {
    "PATCH plays/<id>/",
    *(f"POST plays/<id>/{part}/" for part in ("moves", "events", "claims")),
}
FOR_GUESTS |= {"nights/<id>/tables/", "GET plays/<id>/clock/", "POST plays/<id>/starter/"}
FOR_GUESTS |= {"pick/", "GET picks/", "GET nights/<id>/calendar/"}
FOR_GUESTS |= {"GET nights/<id>/answers/", "POST nights/<id>/answers/"}
PLAIN_SHEET = '{"rows": [{"name": "Birds"}]}'


def routes(patterns=None, prefix="/"):
    """(method, route) for everything that names a group."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern).replace("uuid:", "")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        elif "<group>" in route:
            methods = list(getattr(each.callback, "actions", ["get"]))
            yield from ((method.upper(), route) for method in methods if method != "head")


@pytest.fixture
def visit(scribe):
    """Makes one of everything, and gives a function that tries every route with a client."""
    group = scribe.group
    play = scribe.begin("cockroach-poker", 3, play_file("cockroach-poker", "typical").moves)
    rows = {
        "plays": play,
        "nights": play.night,
        "games": play.game,
        "copies": group.copy_set.create(game=play.game),
        "photos": add_photo(play, picture(), scribe.actor),
        "players": scribe.player("Ann"),
        "seasons": group.season_set.create(name="Winter", since=play.day),
        "challenges": group.challenge_set.create(since=play.day, game_count=1, play_count=1),
        "links": group.sharedlink_set.create(page="year", subject={"year": play.day.year}),
        "members": group.membership_set.first(),
        "invitations": invite(group, "member")[0],
        "house-rules": group.houserule_set.create(engine=play.engine, code="must-call"),
        "imports": jobs.stage(group, None, "export.json", export()),
        "sheets": group.groupsheet_set.create(game=play.game, definition_json=PLAIN_SHEET),
        "exports": exports.ask_for(group.membership_set.first(), "csv"),
    }
    exports.write(rows["exports"].pk)
    open_to_guests(play.night)
    scribe.overview()

    def try_all(client, methods=("GET", "POST", "PATCH", "DELETE"), under=group):
        replies = {}
        for method, route in routes():
            url = re.sub(r"([\w-]+)/<id>", lambda m: f"{m[1]}/{rows[m[1]].uuid}", route)
            url = url.replace("<move>", str(scribe.visible(play).moves()[0].id))
            url = url.replace("<other>", str(scribe.player("Bo").uuid))
            url = url.replace("<player>", str(rows["players"].uuid))
            url = url.replace("<int:year>", str(play.day.year))
            if method in methods and (under == group or "<id>" in route):
                url = url.replace("<group>", str(under.uuid))
                replies[method, route] = client.generic(method, url, "{}", "application/json")
        assert len(replies) > 20
        return {key: reply.status_code for key, reply in replies.items()}

    return try_all


def forbidden(statuses):
    tail = {key: key[1].split("<group>/")[1] for key in statuses}
    return {
        f"{key[0]} {tail[key]}" if "/api/" in key[1] else tail[key]
        for key, status in statuses.items()
        if status == 403
    }


def test_an_outsider_gets_404_for_everything_even_as_administrator(visit, stranger, pages_as):
    assert set(visit(pages_as(stranger)).values()) == {404}


def test_a_groups_things_are_not_found_under_another_group(visit, stranger, pages_as):
    assert set(visit(pages_as(stranger), under=stranger.memberships.get().group).values()) == {404}


def test_nobody_signed_in_is_asked_to_sign_in(visit, client):
    assert set(visit(client).values()) == {302, 401}


def test_an_owner_can_open_everything(visit, pages):
    assert set(visit(pages, ["GET"]).values()) == {200}


def test_a_viewer_can_look_and_change_nothing(visit, viewer, pages_as):
    statuses = visit(pages_as(viewer))
    claims = [key for key in statuses if key[1].endswith("/claim/")]  # so as to answer for a night
    assert [statuses.pop(key) for key in claims] == [204, 204]
    assert {status for (method, _), status in statuses.items() if method != "GET"} == {403}
    reading = {key: status for key, status in statuses.items() if key[0] == "GET"}
    assert forbidden(reading) == PAGES_FOR_MEMBERS | {"GET invitations/"}
    assert set(reading.values()) == {200, 403}


def test_a_member_can_do_all_but_the_owners_part(visit, member, pages_as):
    assert forbidden(visit(pages_as(member))) == OWNERS_ONLY


def test_a_guest_reaches_the_plays_of_their_night_and_nothing_else(visit, scribe, client):
    token = token_of(NightPass.objects.get())
    client.post("/api/v1/guests/", {"token": token, "name": "Gil"}, "application/json")
    statuses = visit(client)
    open_to_them = {key: 403 for key, status in statuses.items() if status not in (401, 403)}
    assert forbidden(open_to_them) == FOR_GUESTS
