"""Inkognito's announcement opens every secret for good, so no slip of a finger may make it."""

from playwright.sync_api import expect


def test_the_announcement_says_what_it_opens_and_waits_for_a_tap_elsewhere(club):
    play = club.begin("inkognito", ["Ann", "Bo", "Cy", "Di"])
    phone = club.phone(play)
    warning, question = phone.page.get_by_role("alertdialog"), ".question:visible"
    for answer in ("“Mission accomplished”", "Ann", "Ambassador"):
        phone.tap(answer, within=question)
    spot = phone.control("The Embassy", within=question).bounding_box()

    # These taps are slow enough to pass the guard against double taps.
    for _ in range(3):
        phone.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        expect(warning).to_contain_text("shows everyone’s secret cards and notes")
    phone.tap("Cancel", within="dialog.warning")
    expect(warning).to_be_hidden()
    assert club.api("GET", play + "moves/")["results"] == []

    phone.tap("The Embassy", within=question)
    phone.tap("“Mission accomplished”", within="dialog.warning")
    phone.sees("Ann has announced. Turn your cards up.")
