"""Importing, players, invitations and the API's own page."""

from playwright.sync_api import expect

from tests.ledger.transfer.importing.exports import export, play


def upload(phone, content):
    file = {"name": "export.json", "mimeType": "application/json", "buffer": content}
    phone.page.get_by_label("File").set_input_files(file)
    phone.tap("Preview")


def test_an_import_is_previewed_run_by_the_worker_and_undone(club):
    phone = club.phone("imports/")
    upload(phone, export()[:99])
    phone.sees("The file is cut off")
    phone.expects_refusal(400)
    upload(phone, export(play("A"), play("B", playDate="2022-01-09")))
    phone.sees("2 plays, from 5 Jun 2021 to 9 Jan 2022.")
    assert club.api("GET", "plays/")["count"] == 0
    phone.tap("Import")
    phone.sees("2added")
    assert club.api("GET", "plays/")["count"] == 2
    phone.tap("Undo the import")
    phone.tap("Undo the import", within="dialog.warning")
    phone.sees("The plays that it added are voided")
    assert club.api("GET", "plays/")["count"] == 0


def test_players_are_pasted_claimed_merged_separated_and_erased(club):
    phone = club.phone("players/")
    club.api("POST", "nights/", {"day": "2024-03-07", "place": "Robert’s flat"})
    club.api("POST", "nights/", {"day": "2024-03-14", "place": "Robert Street"})
    phone.page.get_by_label("Add players").fill("Rob\nRobert")
    phone.tap("Add")
    phone.tap(phone.page.locator(".people").get_by_text("Rob", exact=True))
    phone.choose("Edit")
    phone.tap("This is me")
    phone.sees("This player is you.")
    phone.page.get_by_label("Count Rob’s plays").select_option(label="Robert")
    phone.tap("Merge")
    phone.sees("Rob counts as Robert.")
    phone.tap("Separate")
    phone.sees("No member has claimed")
    phone.tap("Erase this person")
    phone.page.get_by_label("Robert Street").uncheck()
    phone.tap("Erase for good")
    expect(phone.page.locator(".people b")).to_have_text(["Rob You"])
    places = {label["text"] for label in club.api("GET", "labels/")["results"]}
    assert places == {"…’s flat", "Robert Street"}


def test_a_game_renamed_onto_another_is_merged_and_separated(club):
    _harbours, boats = (club.api("POST", "games/", {"name": n}) for n in ("Harbours", "Boats"))
    phone = club.phone(f"stats/games/{boats['id']}/")
    phone.sees("There is nothing to count yet.")  # so the page has stopped reloading
    phone.tap("What your group calls this game")
    phone.page.get_by_label("Name", exact=True).fill("harbours")
    phone.tap("Rename")
    phone.sees("Your group has another game called Harbours.")
    phone.expects_refusal(400)
    phone.tap("Merge")
    phone.sees("Boats counts as Harbours.")
    phone.sees("There is nothing to count yet.")
    phone.tap("Separate")
    phone.sees("Boats", within="h1")
    assert club.api("GET", "games/")["count"] == 2


def test_only_a_second_tap_that_is_meant_takes_something_away(club):
    for role in ("viewer", "member"):
        club.api("POST", "invitations/", {"role": role})
    phone = club.phone("settings/")
    page, warning = phone.page, phone.page.locator("dialog.warning")
    revoke = phone.control("Revoke")
    for edge in ("start", "center", "end"):
        revoke.evaluate("(button, block) => button.scrollIntoView({block})", edge)
        box = revoke.bounding_box()
        for _tap in range(3):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(warning).to_contain_text("The link and its QR code stop working")
        shown = warning.bounding_box()
        assert shown["y"] > box["y"] + box["height"] or shown["y"] + shown["height"] < box["y"]
        phone.tap("Cancel", within="dialog.warning")
        expect(warning).to_have_count(0)
    revoke.press("Enter")
    expect(warning).to_be_visible()
    page.keyboard.press("Enter")
    expect(warning).to_have_count(0)

    page.get_by_label("Role of olive").select_option("viewer")
    expect(warning).to_contain_text("You stop being an owner")
    phone.tap("Cancel", within="dialog.warning")
    expect(page.get_by_label("Role of olive")).to_have_value("owner")

    assert club.api("GET", "invitations/")["count"] == 2
    phone.tap(revoke)
    phone.tap("Revoke", within="dialog.warning")
    expect(page.get_by_role("button", name="Revoke")).to_have_count(1)
    assert club.api("GET", "invitations/")["count"] == 1


def test_a_friend_joins_by_a_link_and_the_owner_purges_the_group(club, phones):
    owner, friend = club.phone("settings/"), phones(club.site)
    owner.tap("Make a link")
    link = owner.page.get_by_label("Anyone with this link")
    expect(link).to_be_visible()
    friend.open(link.input_value())
    friend.page.get_by_label("User name").fill("nina")
    friend.page.get_by_label("Password").fill("a long enough one")
    friend.tap("Create my account and join")
    friend.sees("Nothing logged yet")

    owner.tap("Purge the group")
    owner.type_into("Type the group’s name", club.api("GET", "")["name"])
    owner.tap("Purge for good")
    owner.sees("Your groups")
    assert friend.page.reload().status == 404
    friend.expects_refusal(404)


def test_the_api_can_be_browsed(site, phones):
    phone = phones(site)
    phone.open("/api/v1/docs/")
    phone.sees("/api/v1/catalog/games/", within="#swagger-ui")
