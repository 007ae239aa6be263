"""Importing, players, invitations and the API's own page."""

from playwright.sync_api import expect

from tests.ledger.importers.exports import export, play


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
    phone.sees("The plays that it added are voided")
    assert club.api("GET", "plays/")["count"] == 0


def test_players_are_pasted_claimed_merged_separated_and_erased(club):
    phone = club.phone("players/")
    phone.page.get_by_label("Add players").fill("Rob\nRobert")
    phone.tap("Add")
    phone.tap("Edit Rob")
    phone.tap("This is me")
    phone.sees("This player is you.")
    phone.page.get_by_label("Count Rob’s plays").select_option(label="Robert")
    phone.tap("Merge")
    phone.sees("Rob counts as Robert.")
    phone.tap("Separate")
    phone.sees("No member has claimed")
    phone.tap("Erase this person")
    phone.tap("Erase for good")
    expect(phone.page.locator("main li .who")).to_have_text(["Rob"])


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
