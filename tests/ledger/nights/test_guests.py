"""Guests on a night's pass, and locked nights."""

import datetime as dt
import re
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from analytics.reviews.projecting import keep_reviews
from games.models import Sheet
from ledger.models import NightPass
from ledger.nights.guests import passes
from ledger.people.players import claim, create_player, erase
from tests.games.engines.playing import play_file
from tests.scribe import seats

MOVES = play_file("cockroach-poker", "typical").moves


@pytest.fixture
def night(scribe):
    scribe.log(
        "Old Secret Game", seats(Zelda=3, Ann=4), day="2020-02-02", place="Hideout", tags=["drunk"]
    )
    return scribe.log("Catan", seats(Ann=10, Bo=7)).night


@pytest.fixture
def token(api, scribe, night):
    return api.post(f"{scribe.api}nights/{night.uuid}/pass/").data["url"].split("/")[-2]


@pytest.fixture
def guest_named(token):
    def join(name):
        phone = APIClient()
        assert phone.post("/api/v1/guests/", {"token": token, "name": name}).status_code == 201
        return phone

    return join


@pytest.fixture
def guest(guest_named):
    return guest_named("Gil")


def change(phone, scribe, play, action, **fields):
    play.refresh_from_db()
    body = {"expected_version": play.version, "changes": [{"action": action, **fields}]}
    return phone.post(f"{scribe.api}plays/{play.uuid}/events/", body)


def test_a_guest_logs_and_corrects_a_play_of_that_night(guest, api, scribe, night):
    made = guest.post(scribe.api + "plays/", {"game_name": "Hearts", "seats": seats(Gil=3, Ann=5)})
    address = f"{scribe.api}plays/{made.data['id']}/"
    assert made.data["night"] == str(night.uuid)
    assert guest.patch(address, {"seats": seats(Gil=9, Ann=5)}).data["seats"][0]["won"]
    assert {each["author"] for each in api.get(address + "events/").data["results"]} == {
        "Gil, as a guest"
    }
    erase(scribe.player("Gil"))
    assert api.get(address + "events/").data["results"][0]["author"] == "A guest"


def test_nothing_of_the_groups_past_reaches_a_guest(guest, client, scribe, night, token):
    old, tonight = scribe.group.play_set.get(day="2020-02-02"), night.plays.get()
    page = f"{scribe.url}plays/{tonight.uuid}/"
    addresses = [scribe.url, f"{scribe.url}log/?rematch={old.uuid}&night={old.night.uuid}", page]
    addresses += [
        page + "edit/",
        page + "history/",
        scribe.api + "plays/",
        scribe.api + "games/search/",
    ]
    addresses += [
        scribe.api + "games/search/?q=secret",
        f"{scribe.api}plays/?night={old.night.uuid}",
    ]
    replies = [guest.get(each, follow=True) for each in addresses] + [
        client.get(f"/guest/{token}/")
    ]
    assert {reply.status_code for reply in replies} == {200}
    assert not re.findall("Zelda|Old Secret|Hideout|drunk", "".join(r.text for r in replies))
    for address in (f"{scribe.url}plays/{old.uuid}/", f"{scribe.url}nights/{old.night.uuid}/"):
        assert guest.get(address).status_code == 404


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_every_link_on_a_guests_pages_opens(guest, scribe, night):
    refereed = scribe.begin("cockroach-poker", 3, MOVES)
    on_sheet = scribe.log("Catan", seats(Ann=None), log_sheet=True)
    keep_reviews(scribe.group)
    waiting, seen = [f"{scribe.url}nights/{night.uuid}/"], set()
    while waiting:
        reply = guest.get(address := waiting.pop(), follow=True)
        assert reply.status_code == 200, address
        links = re.findall(r'(?:href|hx-get)="(/(?:g|api|games|groups)/[^"?]*)', reply.text)
        fresh = {link for link in links if "/moves/" not in link} - seen
        seen |= fresh
        waiting += fresh
    parts = {refereed.get_absolute_url() + each for each in ("review/", "story/")}
    assert {*parts, on_sheet.get_absolute_url()} <= seen


def test_a_guest_gets_the_review_without_the_groups_earlier_plays(guest, pages, scribe, night):
    *_earlier, play = [scribe.begin("cockroach-poker", 3, MOVES) for _ in range(3)]
    scribe.overview()
    keep_reviews(scribe.group)
    address = play.get_absolute_url() + "review/"
    of_member, of_guest = pages.get(address).text, guest.get(address).text
    for words in ("came to share the title", "Make a link"):
        assert (words in of_member, words in of_guest) == (True, False)
    assert "Bo lost" in of_guest


@pytest.mark.parametrize("entry", [{"day": "2020-02-02"}, {"place": "Mine"}, {"day": None}])
def test_a_guest_cannot_log_outside_the_night(guest, scribe, entry):
    assert guest.post(scribe.api + "plays/", {"game_name": "Hearts"} | entry).status_code == 403
    assert (scribe.group.play_set.count(), scribe.group.night_set.count()) == (2, 2)


def test_a_guest_corrects_only_their_own_entries(guest, guest_named, scribe, night):
    theirs, other = night.plays.get(), guest_named("Hal")
    assert (
        guest.patch(f"{scribe.api}plays/{theirs.uuid}/", {"seats": seats(Ann=1, Bo=7)}).status_code
        == 403
    )
    assert [change(guest, scribe, theirs, a).status_code for a in ("void", "reopen")] == [403, 403]

    play = scribe.begin("cockroach-poker", 3)
    own = change(guest, scribe, play, "move", move=MOVES[0]).data["events"][0]
    refused = change(other, scribe, play, "undo", target=own)
    assert "only what they entered" in refused.data["detail"]
    assert change(other, scribe, play, "amend", target=own, move=MOVES[0]).status_code == 403
    assert change(guest, scribe, play, "undo", target=own).status_code == 201
    finish = {"finished": True, "seats": seats(Ann=True, Bo=True, Cy=False)}
    assert other.patch(f"{scribe.api}plays/{play.uuid}/", finish).status_code == 200


def test_a_guest_cannot_type_over_anothers_cell(guest, scribe, night):
    play = scribe.log(
        "Hearts", seats(Ann=None, Gil=None), sheet=Sheet.objects.get(name="Rounds").uuid
    )
    cell = {"type": "write", "seat": 0, "row": 0, "round": 1, "value": 5}
    scribe.move(play, cell)
    assert change(guest, scribe, play, "move", move=cell | {"value": 0}).status_code == 403
    assert change(guest, scribe, play, "move", move=cell | {"seat": 1}).status_code == 201


def test_a_rule_that_a_guest_waives_is_not_the_groups(guest, scribe, night):
    play = scribe.begin("cockroach-poker", 3)
    assert change(guest, scribe, play, "waive", code="out-of-turn").status_code == 201
    assert not scribe.group.houserule_set.exists()


def test_a_locked_night_is_its_owners(guest, api, api_as, member, scribe, night):
    lock, entry = f"{scribe.api}nights/{night.uuid}/lock/", {"game_name": "Hearts"}
    play = f"{scribe.api}plays/{night.plays.get().uuid}/"
    assert api.post(lock).status_code == 204
    assert [
        p.post(scribe.api + "plays/", entry).status_code for p in (guest, api_as(member), api)
    ] == [403, 403, 201]
    assert "locked" in api_as(member).patch(play, {"day": "2021-01-01"}).data["detail"]
    assert guest.get(play).status_code == 200
    api.delete(lock)
    assert guest.post(scribe.api + "plays/", entry).status_code == 201


@pytest.mark.parametrize("ending", ["revoked", "expired"])
def test_a_pass_that_has_ended_lets_nobody_in(guest, api, client, scribe, night, token, ending):
    if ending == "revoked":
        api.delete(f"{scribe.api}nights/{night.uuid}/pass/")
    else:
        NightPass.objects.update(expires_at=timezone.now())
    assert guest.get(scribe.api + "plays/").status_code == 401
    assert client.get(f"/guest/{token}/").status_code == 404
    assert token not in api.post(f"{scribe.api}nights/{night.uuid}/pass/").data["url"]
    assert guest.get(scribe.api + "plays/").status_code == 401


@pytest.mark.parametrize("ending", ["revoked", "expired"])
@pytest.mark.parametrize("has_an_account", [False, True])
def test_a_guest_whose_pass_has_ended_is_told_so(
    client, pages_as, stranger, scribe, night, token, ending, has_an_account
):
    phone = pages_as(stranger) if has_an_account else client
    phone.post("/api/v1/guests/", {"token": token, "name": "Gil"}, "application/json")
    if ending == "revoked":
        passes.revoke(night)
    else:
        NightPass.objects.update(expires_at=timezone.now())
    for address in (f"{scribe.url}nights/{night.uuid}/", night.plays.get().get_absolute_url()):
        reply = phone.get(address)
        assert (reply.status_code, "Ask your host" in reply.text) == (403, True)
        assert "Tuesday Club" not in reply.text


def test_an_ended_pass_is_named_while_the_phone_holds_another(client, scribe, night, token):
    other = scribe.group.play_set.get(day="2020-02-02")
    for code in (token, passes.token_of(passes.open_to_guests(other.night))):
        client.post("/api/v1/guests/", {"token": code, "name": "Gil"}, "application/json")
    passes.revoke(night)
    address = night.plays.get().get_absolute_url()
    assert client.get(f"{address}?version=1", headers={"HX-Request": "true"})["HX-Refresh"]
    for each in (address, f"{scribe.url}nights/{night.uuid}/", f"{scribe.url}plays/{uuid4()}/"):
        reply = client.get(each)
        assert (reply.status_code, "Ask your host for a new one" in reply.text) == (403, True)
    assert client.get(other.get_absolute_url()).status_code == 200


def join_as(token, name, phone=None, **more):
    return (phone or APIClient()).post("/api/v1/guests/", {"token": token, "name": name, **more})


@pytest.mark.parametrize("name", ["Ann", "Zelda"])
def test_typing_a_members_name_does_not_make_a_guest_that_member(scribe, member, token, name):
    claim(member.memberships.get(), scribe.player(name))
    assert "A member is called" in join_as(token, name.lower()).data["detail"]
    assert not scribe.group.attendance_set.exists()
    assert join_as(token, f"{name} K").data["player"] == str(scribe.player(f"{name} K").uuid)


def test_a_guest_is_asked_before_becoming_a_player_of_the_same_name(scribe, token):
    assert join_as(token, "Zelda", newcomer=True).data["code"] == "name-taken"
    assert join_as(token, "Zelda").data["player"] == str(scribe.player("Zelda").uuid)
    create_player(scribe.group, "Zelda")
    assert "add an initial" in join_as(token, "Zelda").data["detail"]


def test_a_guest_who_sends_their_new_name_twice_is_not_asked(token):
    phone = APIClient()
    assert [join_as(token, "Gil", phone, newcomer=True).status_code for _ in "ab"] == [201, 201]


def test_a_pass_lasts_until_noon_after_its_night(scribe):
    ahead = scribe.group.night_set.create(day=dt.date(2099, 5, 1))
    scribe.group.time_zone = "Asia/Taipei"
    assert passes.open_to_guests(ahead).expires_at == dt.datetime(2099, 5, 2, 4, tzinfo=dt.UTC)


def test_a_guest_picks_only_from_those_expected_and_is_then_here(scribe, night, token):
    def pick(name, token=token):
        body = {"token": token, "player": scribe.player(name).uuid}
        return APIClient().post("/api/v1/guests/", body).status_code

    assert [pick("Zelda"), pick("Bo", token[:-1] + "!"), pick("Bo")] == [400, 404, 201]
    assert list(night.attendance.values_list("player__name", "answer")) == [("Bo", "here")]


def test_a_guests_requests_need_the_pages_token(guest, scribe):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = guest.cookies
    reply = forged.post(scribe.api + "plays/", {"game_name": "Hearts"}, "application/json")
    assert reply.status_code == 403
