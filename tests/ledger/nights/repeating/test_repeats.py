"""A night that repeats. It is Monday 1 March 2027, and the first night is on Friday the 5th."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from dateutil.rrule import rrulestr
from django.db import connection
from icalendar import Calendar

from config.sweeping import SWEEPS
from ledger.access.locked_nights import set_lock
from ledger.backups.running import end_work
from ledger.models import Night, Occurrence, Repeat
from ledger.tasks import sweep_repeats
from ledger.transfer.importing import loads
from tests.commands import run
from tests.ledger.transfer.exporting.club import elsewhere, taken_out
from tests.ledger.transfer.importing.exports import bring_in, take_back
from tests.scribe import seats

slow = pytest.mark.slow


class Fridays:
    """Days are given as "03-05"."""

    def __init__(self, scribe, api, clock):
        self.group, self.api, self.clock = scribe.group, api, clock
        self.url = f"{scribe.api}nights/"
        clock("2027-03-01")

    def plan(self, day="03-05", **changes):
        plan = {"day": f"2027-{day}", "time": "19:30", "place": "Attic", "repeats": "week"}
        return self.api.post(self.url, plan | changes)

    def on(self, day):
        self.clock(f"2027-{day}")
        sweep_repeats()

    def night(self, day):
        return self.group.night_set.get(day=f"2027-{day}")

    def at(self, day):
        return f"{self.url}{self.night(day).uuid}/"

    def change(self, of, **changes):
        return self.api.patch(self.at(of), changes)

    def skip(self, of, day, skipped=True):
        return self.api.post(f"{self.at(of)}dates/", {"day": f"2027-{day}", "skipped": skipped})

    def days(self, group=None):
        return [f"{night.day:%m-%d}" for night in (group or self.group).night_set.order_by("day")]

    def plan_of(self, day):
        night = self.night(day)
        return f"{night.time:%H:%M} {night.place}"


@pytest.fixture
def club(scribe, api, clock):
    return Fridays(scribe, api, clock)


@pytest.fixture
def fridays(club):
    assert club.plan().json()["repeats"] == "week"
    return club


def test_the_next_night_appears_on_the_day_with_the_time_and_place_and_nothing_else(fridays, say):
    assert sweep_repeats.name in SWEEPS
    fridays.plan()  # a double tap
    fridays.change("03-05", notes="Cake")
    say(fridays.night("03-05"), name="Ann", answer="yes")
    fridays.on("03-04")
    assert fridays.days() == ["03-05"]
    fridays.on("03-05")
    fridays.on("03-06")
    assert fridays.days() == ["03-05", "03-12"]
    following = fridays.night("03-12")
    assert fridays.plan_of("03-12") == "19:30 Attic"
    assert (following.notes, following.attendance.count(), Repeat.objects.count()) == ("", 0, 1)


def test_a_sweep_with_nothing_to_do_is_one_query(fridays, django_assert_num_queries):
    with django_assert_num_queries(1):
        sweep_repeats()


def test_a_server_that_was_off_for_two_months_makes_only_the_next_night(fridays):
    fridays.on("05-04")
    assert fridays.days() == ["05-07"]


@slow
def test_an_abandoned_repeat_keeps_two_weeks_and_one_night_ahead(fridays):
    for week in range(20):
        fridays.on(f"{dt.date(2027, 3, 6) + dt.timedelta(weeks=week):%m-%d}")
    assert fridays.days() == ["07-09", "07-16", "07-23"]
    assert Occurrence.objects.count() == 3


@slow
def test_a_past_night_without_plays_is_in_no_list_and_still_takes_a_late_play(
    fridays, scribe, say, pages
):
    first = fridays.night("03-05")
    say(first, name="Ann", answer="yes")
    fridays.on("03-06")
    assert str(first.uuid) not in pages.get(scribe.url).text
    assert [each["day"] for each in fridays.api.get(fridays.url).json()["results"]] == [
        "2027-03-12"
    ]
    assert scribe.log("Kites", seats(Ann=1), day=first.day).night == first
    fridays.on("03-13")
    assert scribe.overview().nights == 1
    fridays.on("04-20")
    assert str(first.uuid) in pages.get(scribe.url).text
    assert fridays.days() == ["03-05", "04-23"]


def test_a_play_on_the_day_lands_in_the_night_even_if_it_comes_before_the_sweep(fridays, scribe):
    fridays.on("03-05")
    assert scribe.log("Kites", seats(Ann=1)).night == fridays.night("03-05")
    fridays.clock("2027-03-19")
    night = scribe.log("Kites", seats(Ann=1)).night
    sweep_repeats()
    assert fridays.days() == ["03-05", "03-12", "03-19", "03-26"]
    assert Occurrence.objects.get(night=night).day == dt.date(2027, 3, 19)
    assert fridays.plan_of("03-19") == "19:30 Attic"


def test_a_night_that_is_planned_there_already_becomes_the_repeats(fridays):
    fridays.plan("03-12", time="18:00", repeats=None)
    fridays.plan("03-19", place="Pub", repeats=None)
    fridays.on("03-05")
    assert fridays.api.get(fridays.at("03-12")).json()["repeats"] == "week"
    assert fridays.plan_of("03-12") == "18:00 Attic"
    fridays.on("03-12")
    assert fridays.days() == ["03-05", "03-12", "03-19", "03-19"]


def test_two_repeats_that_meet_on_a_day_and_in_a_place_share_one_night(fridays):
    fridays.plan("03-12", repeats="nth-weekday")
    for day in ("03-05", "03-12"):
        fridays.on(day)
    assert fridays.days() == ["03-05", "03-12", "03-19", "04-09"]


def test_a_skipped_night_does_not_come_back_unless_it_is_brought_back(fridays):
    fridays.skip("03-05", "03-12")
    assert fridays.api.delete(fridays.at("03-05")).status_code == 204
    assert fridays.days() == ["03-19"]
    fridays.on("03-05")
    assert fridays.days() == ["03-19"]
    dates = fridays.skip("03-19", "03-12", skipped=False).json()["results"]
    assert [each["skipped"] for each in dates] == [True, False, False, False]
    assert fridays.days() == ["03-12", "03-19"]


def test_next_weeks_night_is_skipped_from_tonights(fridays):
    fridays.on("03-05")
    for _tap in range(2):
        assert fridays.skip("03-05", "03-12").status_code == 200
    assert fridays.days() == ["03-05", "03-19"]


def test_a_skip_is_refused_for_another_day_and_for_a_night_with_answers(fridays, say):
    assert "not one of" in fridays.skip("03-05", "03-13").json()["detail"]
    say(fridays.night("03-05"), name="Ann", answer="yes")
    assert "its own page" in fridays.skip("03-05", "03-05").json()["detail"]
    assert fridays.days() == ["03-05"]


def test_a_night_long_past_can_begin_a_repeat_and_be_changed(fridays):
    assert fridays.plan("01-01").status_code == 201
    assert fridays.change("01-01", time="20:00").status_code == 200
    assert fridays.plan_of("01-01") == "20:00 Attic"


def test_the_page_offers_no_skip_that_would_be_refused(fridays, say, pages):
    fridays.on("03-05")
    tonight = fridays.night("03-05").get_absolute_url()
    assert '"day": "2027-03-12"' in pages.get(tonight).text
    say(fridays.night("03-12"), name="Ann", answer="yes")
    page = pages.get(tonight).text
    assert ('"day": "2027-03-12"' in page, "Open it to skip it" in page) == (False, True)


@pytest.mark.parametrize(
    ("moved_to", "days"),
    [
        ("03-03", ["03-03", "03-12"]),
        ("03-06", ["03-06"]),
        ("03-12", ["03-12", "03-19"]),
        ("03-15", ["03-12", "03-15"]),
    ],
)
def test_a_moved_night_neither_comes_back_nor_shifts_the_rest(fridays, moved_to, days):
    fridays.change("03-05", day=f"2027-{moved_to}")
    fridays.on("03-05")
    assert fridays.days() == days
    fridays.on("03-16")
    assert fridays.days()[-1] == "03-19"


def test_a_change_is_for_one_night_unless_it_is_for_the_following_too(fridays):
    fridays.change("03-05", place="Pub")
    fridays.on("03-05")
    assert fridays.plan_of("03-12") == "19:30 Attic"
    fridays.change("03-05", time="20:00", following=True)
    assert fridays.plan_of("03-12") == "20:00 Attic"
    fridays.change("03-12", time="17:00")
    fridays.change("03-05", following=True)
    fridays.on("03-12")
    assert (fridays.plan_of("03-12"), fridays.plan_of("03-19")) == ("17:00 Pub", "20:00 Pub")
    fridays.change("03-19", day="2027-03-18", following=True)
    fridays.on("03-18")
    assert fridays.days()[-2:] == ["03-18", "03-25"]


def test_a_new_place_for_the_following_nights_must_be_free_and_spares_a_locked_one(fridays):
    fridays.on("03-05")
    following = fridays.night("03-12")
    fridays.plan("03-12", place="Pub", repeats=None)
    refused = fridays.change("03-05", place="Pub", following=True)
    assert "in that place already" in refused.json()["detail"]
    assert fridays.plan_of("03-05") == "19:30 Attic"
    set_lock(following, True)
    assert fridays.change("03-05", place="Pub", following=True).status_code == 200
    assert Night.objects.get(pk=following.pk).place.text == "Attic"


def test_a_new_way_to_repeat_begins_from_this_night_if_it_suits_the_day(fridays):
    fridays.on("03-05")
    assert "cannot repeat" in fridays.change("03-05", repeats="last-weekday").json()["detail"]
    assert "repeats already" in fridays.plan(repeats="month").json()["detail"]
    assert fridays.change("03-05", repeats="nth-weekday").json()["repeats"] == "nth-weekday"
    assert fridays.days() == ["03-05", "04-02"]
    fridays.change("04-02", day="2027-04-29", repeats="last-weekday", following=True)
    fridays.on("04-29")
    assert fridays.days() == ["04-29", "05-27"]


def test_stopping_removes_the_next_night_unless_someone_has_answered(fridays, say):
    fridays.on("03-05")
    assert fridays.change("03-05", repeats=None).json()["repeats"] is None
    assert fridays.days() == ["03-05"]
    fridays.change("03-05", repeats="week")
    say(fridays.night("03-12"), name="Ann", answer="yes")
    fridays.change("03-05", repeats="")
    fridays.on("04-01")
    assert (fridays.days(), Repeat.objects.count()) == (["03-12"], 0)


def test_a_past_night_can_be_repeated_and_a_locked_one_only_by_an_owner(club, member, api_as):
    club.plan("02-05", repeats=None, notes="Fun")
    set_lock(club.night("02-05"), True)
    again = {"day": "2027-02-05", "place": "Attic", "repeats": "fortnight"}
    assert api_as(member).post(club.url, again).status_code == 403
    club.change("02-05", repeats="fortnight")
    assert club.days() == ["02-05", "03-05"]


def test_the_ways_to_repeat_come_with_their_next_days(club):
    ways = club.api.get(f"{club.url}ways-to-repeat/", {"day": "2027-03-31"}).json()["results"]
    assert [way["repeats"] for way in ways] == ["week", "fortnight", "month", "last-weekday"]
    assert ways[2]["next_days"] == ["2027-04-30", "2027-05-31", "2027-06-30", "2027-07-31"]
    assert club.api.get(f"{club.url}ways-to-repeat/", {"day": "9999-12-31"}).json()["results"] == []


@slow
def test_the_calendar_file_has_the_rule_and_keeps_the_hour_when_the_clocks_change(
    fridays, guest_of
):
    fridays.group.time_zone = "Europe/Prague"
    fridays.group.save(update_fields=["time_zone"])
    first = fridays.night("03-05")
    fridays.skip("03-05", "03-19")
    fridays.change("03-05", day="2027-03-06")
    address = f"{fridays.at('03-06')}calendar/"
    calendar = Calendar.from_ical(fridays.api.get(address).content)
    series, moved = calendar.walk("VEVENT")
    assert series["uid"] == moved["uid"] == f"{first.uuid}@{fridays.group.uuid}"
    assert [zone["tzid"] for zone in calendar.walk("VTIMEZONE")] == ["Europe/Prague"]
    starts = rrulestr(series["rrule"].to_ical().decode(), dtstart=series["dtstart"].dt)[3:5]
    assert [f"{each.astimezone(dt.UTC):%m-%d %H:%M}" for each in starts] == [
        "03-26 18:30",
        "04-02 17:30",
    ]
    assert [f"{each.dt:%m-%d %H:%M}" for each in series["exdate"].dts] == ["03-19 19:30"]
    assert (moved["recurrence-id"].dt.day, moved["dtstart"].dt.day) == (5, 6)
    assert "RRULE" not in guest_of(fridays.night("03-06")).get(address).text
    fridays.change("03-06", repeats=None)
    assert "RRULE:FREQ=WEEKLY;UNTIL=20270305T183000Z;BYDAY=FR" in fridays.api.get(address).text


def test_a_repeat_without_a_time_takes_whole_days_in_a_calendar(club):
    club.plan("03-30", time=None, repeats="month")
    club.skip("03-30", "04-30")
    lines = club.api.get(f"{club.at('03-30')}calendar/").text.splitlines()
    assert "RRULE:FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1" in lines
    assert {"DTSTART;VALUE=DATE:20270330", "EXDATE;VALUE=DATE:20270430"} <= {*lines}


@slow
def test_an_archive_goes_on_repeating_and_a_later_one_brings_no_duplicates(fridays):
    fridays.skip("03-05", "03-12")
    there, _job = elsewhere(taken_out(fridays.group))
    fridays.on("03-05")
    assert fridays.days(there) == ["03-05", "03-19"]
    bring_in(there, taken_out(fridays.group))
    fridays.on("03-19")
    assert fridays.days(there) == fridays.days() == ["03-05", "03-19", "03-26"]


@slow
def test_a_sweep_waits_for_an_archive_and_undoing_it_takes_the_nights_made_since(
    fridays, stranger, monkeypatch
):
    fridays.api.delete(fridays.at("03-05"))
    archive, there = taken_out(fridays.group), stranger.memberships.get().group
    real = loads.for_one_chunk

    def sweeping_after_each(items):
        for item in real(items):
            yield item
            sweep_repeats()

    monkeypatch.setattr("ledger.transfer.archive.loading.for_one_chunk", sweeping_after_each)
    job = bring_in(there, archive)
    fridays.on("03-12")
    assert fridays.days(there) == ["03-12", "03-19"]
    take_back(job)
    assert (fridays.days(there), there.repeat_set.count()) == ([], 0)


@slow
def test_a_restored_backup_goes_on_repeating(committing, fridays, settings, tmp_path):
    settings.HOME = settings.MEDIA_ROOT = tmp_path / "home"
    settings.HOME.mkdir()
    assert run("backup", tmp_path / "all.zip").code == 0
    fridays.on("03-05")
    assert run("restore", tmp_path / "all.zip").code == 0
    end_work()
    assert fridays.days() == ["03-05"]
    fridays.on("03-05")
    assert fridays.days() == ["03-05", "03-12"]


@slow
@pytest.mark.postgresql_too
def test_two_workers_make_one_night(committing, fridays):
    fridays.clock("2027-03-05")
    together = Barrier(2)

    def sweep(_worker):
        together.wait()
        try:
            sweep_repeats()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as workers:
        list(workers.map(sweep, range(2)))
    assert fridays.days() == ["03-05", "03-12"]
