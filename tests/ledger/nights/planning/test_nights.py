"""Planning a night, answering, the calendar, and following the night's page."""

import datetime as dt
import re

import pytest
from icalendar import Calendar

from ledger.models import NightPass
from ledger.people import players
from ledger.plays.corrections import Change
from tests.scribe import seats


def roll(reply):
    return {each["name"]: each["answer"] for each in reply.data["results"]}


def test_coming_nights_head_the_list_with_the_soonest_first(api, pages, scribe, days_on, say):
    scribe.log("Catan", seats(Ann=1), day=str(days_on(-3)), place="Cellar")
    for days, place, time in ((20, "Barn", ""), (2, "Attic", "19:30")):
        body = {"day": days_on(days), "place": place, "time": time}
        assert api.post(scribe.api + "nights/", body, format="json").status_code == 201
    say(scribe.group.night_set.get(time="19:30"), name="Ann", answer="yes")
    shown = re.sub(r"<(datalist|select).*?</\1>", "", pages.get(scribe.url).text, flags=re.S)
    found = re.findall("Attic|Barn|Cellar|1 is coming", shown)
    assert found == ["Attic", "1 is coming", "Barn", "Cellar"]


def test_before_its_day_a_night_takes_answers_but_no_plays(pages, scribe, planned, say):
    page = pages.get(f"{scribe.url}nights/{planned.uuid}/").text
    assert "Who is coming?" in page
    assert "Add to calendar" in page
    assert "Log a play" not in page
    assert "before the day" in say(planned, name="Ann", answer="here").data["detail"]
    assert not scribe.group.player_set.exists()


def test_an_answer_replaces_the_last_and_can_be_taken_back(scribe, planned, say):
    assert roll(say(planned, name="Ann", answer="yes")) == {"Ann": "yes"}
    ann = scribe.player("Ann").uuid
    assert roll(say(planned, player=ann, answer="maybe")) == {"Ann": "maybe"}
    assert roll(say(planned, player=ann, answer=None)) == {}


def test_a_merged_player_has_one_answer_and_an_erased_one_none(scribe, planned, say):
    for name, answer in (("Ann", "no"), ("Anne", "yes"), ("Bo", "yes")):
        say(planned, name=name, answer=answer)
    players.merge(scribe.player("Anne"), scribe.player("Ann"))
    players.erase(scribe.player("Bo"))
    assert roll(say(planned, name="Cy", answer="no")) == {"Ann": "yes", "Cy": "no"}


def test_whoever_has_played_is_here_until_they_go_home(scribe, tonight, say):
    say(tonight, name="Ann", answer="maybe")
    scribe.log("Catan", seats(Ann=1, Bo=2, Cy=3))
    assert roll(say(tonight, name="Cy", answer="no")) == {"Ann": "here", "Bo": "here", "Cy": "no"}


def test_a_viewer_answers_only_for_their_own_player(scribe, planned, say, viewer, api_as, pages_as):
    vic, bo = players.add_players(scribe.group, ["Vic", "Bo"])
    phone, address = api_as(viewer), f"{scribe.url}nights/{planned.uuid}/"
    assert say(planned, phone, answer="yes").status_code == 403
    assert f'data-claim="{vic.uuid}"' in pages_as(viewer).get(address).text
    players.claim(viewer.memberships.get(), vic)
    assert say(planned, phone, player=bo.uuid, answer="yes").status_code == 403
    assert say(planned, phone, name="New", answer="yes").status_code == 403
    assert roll(say(planned, phone, answer="yes")) == {"Vic": "yes"}


def test_a_guest_answers_for_themselves_and_sees_no_absentee(scribe, planned, say, guest_of):
    say(planned, name="Ann", answer="yes")
    say(planned, name="Zelda", answer="no")
    players.add_players(scribe.group, ["Yorick"])
    guest = guest_of(planned)
    assert say(planned, guest, player=scribe.player("Ann").uuid, answer="no").status_code == 403
    assert roll(say(planned, guest, answer="no")) == {"Ann": "yes", "Gil": "no"}
    page = guest.get(f"{scribe.url}nights/{planned.uuid}/").text
    assert re.findall("Ann|Zelda|Yorick", page) == ["Ann"]


def test_a_player_of_another_group_is_refused(planned, say, stranger):
    [other] = players.add_players(stranger.memberships.get().group, ["Stan"])
    assert "no such player" in say(planned, player=other.uuid, answer="yes").data["detail"]


def test_a_locked_night_is_changed_only_by_an_owner(api, api_as, member, scribe, planned, say):
    address, phone = f"{scribe.api}nights/{planned.uuid}/", api_as(member)
    api.post(address + "lock/")
    again = {"day": planned.day, "place": "The Attic", "notes": "Mine"}
    assert say(planned, phone, name="Ann", answer="yes").status_code == 403
    assert phone.patch(address, {"notes": "Mine"}).status_code == 403
    assert phone.post(scribe.api + "nights/", again).status_code == 403
    assert phone.delete(address).status_code == 403
    assert api.patch(address, {"time": "20:00"}).data["notes"] == ""


def test_a_night_moves_with_its_answers_and_its_pass(api, scribe, tonight, days_on, guest_of):
    guest, address = guest_of(tonight), f"{scribe.api}nights/{tonight.uuid}/"
    assert api.patch(address, {"day": days_on(7)}).data["day"] == str(days_on(7))
    assert roll(guest.get(address + "answers/")) == {"Gil": "yes"}
    assert NightPass.objects.get().expires_at.date() == days_on(8)


def test_a_night_moves_neither_with_plays_nor_onto_another(api, scribe, planned, days_on):
    played = scribe.log("Catan", seats(Ann=1), place="The Attic").night
    for night, day, reason in ((played, days_on(1), "has plays"), (planned, played.day, "already")):
        reply = api.patch(f"{scribe.api}nights/{night.uuid}/", {"day": day, "notes": "Moved"})
        assert reason in reply.data["detail"]
    assert not scribe.group.night_set.filter(notes="Moved").exists()


@pytest.fixture
def plan(api, scribe, days_on):
    return lambda **body: api.post(scribe.api + "nights/", {"day": days_on(9)} | body)


def plans(group):
    return {(n.place.text if n.place else "", n.time.hour) for n in group.night_set.all()}


@pytest.mark.parametrize("places", [("Attic", ""), ("", "Attic")])
def test_a_second_night_on_a_day_leaves_the_first_as_it_was(plan, group, places):
    for place, time in zip(places, ("14:00", "19:00"), strict=True):
        assert plan(place=place, time=time).status_code == 201
    assert plans(group) == set(zip(places, (14, 19), strict=True))


@pytest.mark.parametrize("place", ["", "Attic"])
@pytest.mark.parametrize("second", [{"time": "19:00"}, {"notes": "Mine"}])
def test_another_plan_for_the_same_day_and_place_is_refused(plan, group, place, second):
    first = {"place": place, "time": "14:00", "notes": "Snacks"}
    assert plan(**first).data == plan(**first).data
    assert "has a night already" in plan(place=place, **second).data["detail"]
    assert (plans(group), group.night_set.get().notes) == ({(place, 14)}, "Snacks")


@pytest.mark.parametrize("place", ["", "Attic"])
def test_a_night_cannot_take_the_place_of_another_on_its_day(api, plan, scribe, days_on, place):
    plan(place=place, time="14:00")
    second = f"{scribe.api}nights/{plan(place='Pub', time='19:00').data['id']}/"
    assert api.patch(second, {"place": place}).status_code == 400
    assert plans(scribe.group) == {(place, 14), ("Pub", 19)}
    assert api.patch(second, {"place": place, "day": days_on(10)}).status_code == 200


def test_a_place_is_given_to_a_night_in_progress_but_not_to_another_plan(plan, scribe, days_on):
    assert plan(time="14:00").data["id"] != plan(place="Barn").data["id"]
    going = scribe.log("Catan", seats(Ann=1)).night
    assert plan(day=going.day, place="Barn").data["id"] == str(going.uuid)


def test_a_night_moved_to_a_past_day_is_listed_on_that_day(api, pages, scribe, planned, days_on):
    for days, place in ((-1, "Barn"), (-5, "Cellar")):
        scribe.log("Catan", seats(Ann=1), day=days_on(days), place=place)
    api.patch(f"{scribe.api}nights/{planned.uuid}/", {"day": days_on(-3)})
    shown = re.sub(r"<(datalist|select).*?</\1>", "", pages.get(scribe.url).text, flags=re.S)
    assert re.findall("Attic|Barn|Cellar", shown) == ["Barn", "Attic", "Cellar"]


def test_each_night_without_plays_is_on_exactly_one_page(pages, scribe, days_on, monkeypatch):
    monkeypatch.setattr("ledger.nights.history.PLAYS_A_PAGE", 1)
    for day in (days_on(-2), days_on(-2), days_on(-4), None):
        scribe.log(day=day, place="Home")
    empty = [scribe.group.night_set.create(day=days_on(-days)).uuid for days in range(1, 6)]
    texts = [pages.get(scribe.url, {"page": number}).text for number in (1, 2, 3, 4)]
    found = [[n for n, text in enumerate(texts, 1) if str(id) in text] for id in empty]
    assert found == [[1], [1], [3], [3], [4]]


def test_voiding_its_only_play_hides_a_night_unless_it_was_planned(pages, scribe, days_on, say):
    bare, answered = (scribe.log(day=days_on(-days)) for days in (1, 2))
    say(answered.night, name="Ann", answer="yes")
    for play in (bare, answered):
        scribe.record(play, Change("void"))
    page = pages.get(scribe.url).text
    assert [str(play.night.uuid) in page for play in (bare, answered)] == [False, True]


def test_removing_a_night_first_says_whose_answers_go_with_it(pages, scribe, planned, say):
    for name, answer in (("Ann", "yes"), ("Bo", "no")):
        say(planned, name=name, answer=answer)
    page = pages.get(f"{scribe.url}nights/{planned.uuid}/").text
    assert re.search(r'data-warn="[^"]*2 people’s answers[^"]*"><button[^>]*>Remove this', page)


def test_a_member_without_a_player_is_offered_the_answers(pages_as, member, scribe, planned):
    assert 'id="my-yes"' in pages_as(member).get(f"{scribe.url}nights/{planned.uuid}/").text


def calendar_event(api, scribe, **night):
    id = api.post(scribe.api + "nights/", night, format="json").data["id"]
    reply = api.get(f"{scribe.api}nights/{id}/calendar/", HTTP_ACCEPT="text/calendar")
    [event] = Calendar.from_ical(reply.content).walk("VEVENT")
    return event


@pytest.mark.parametrize(("day", "hour_in_utc"), [("2040-01-10", 18), ("2040-07-10", 17)])
def test_the_calendar_has_the_time_by_the_groups_clock(api, scribe, group, day, hour_in_utc):
    group.time_zone = "Europe/Prague"
    group.save()
    event = calendar_event(api, scribe, day=day, time="19:30")
    assert event.start == dt.datetime.fromisoformat(f"{day}T{hour_in_utc}:30Z")


def test_a_night_without_a_time_takes_the_day_and_its_words_stay_text(api, scribe):
    notes, place = "Bring snacks\nEND:VEVENT\nBEGIN:VEVENT", "Café; 桌遊, upstairs"
    event = calendar_event(api, scribe, day="2040-01-10", place=place, notes=notes)
    assert (event.start, event.end) == (dt.date(2040, 1, 10), dt.date(2040, 1, 11))
    assert event["location"] == place
    assert event["description"].startswith(notes)


def test_the_page_answers_204_until_its_night_changes(api, pages, scribe, tonight, say):
    address = f"{scribe.url}nights/{tonight.uuid}/"
    changes = [
        lambda: say(tonight, name="Ann", answer="here"),
        lambda: scribe.log("Catan", seats(Ann=1)),
        lambda: scribe.revise(tonight.plays.get(), seats=seats(Ann=2)),
        lambda: api.patch(f"{scribe.api}nights/{tonight.uuid}/", {"notes": "Pizza"}),
    ]
    for change in changes:
        seen = {"seen": pages.get(address).context["stamp"]}
        scribe.log("Hearts", seats(Bo=1), day="2020-01-01")
        assert pages.get(address, seen).status_code == 204
        change()
        assert pages.get(address, seen).status_code == 200
