"""Choosing the picture of a box and of a player, on a phone."""

from playwright.sync_api import expect

from tests.installation import eventually
from tests.ledger.pictures import picture


def choose(phone, label, content):
    file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}
    phone.page.get_by_label(label).set_input_files(file)


def test_a_box_is_photographed_replaced_and_removed_each_with_a_way_back(club):
    game = club.api("POST", "plays/", {"game_name": "Our prototype"})["game"]["id"]
    # A page that is behind reloads by itself, without its undo.
    eventually(lambda: not club.api("GET", "stats/")["catching_up"], "the statistics")
    phone = club.phone(f"stats/games/{game}/")
    box = phone.page.locator("main .picture").first
    busy = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"detail": "Busy."}}
    phone.page.route("**/picture/", lambda route: route.fulfill(**busy), times=1)
    choose(phone, "Photograph the box", picture((90, 60)))  # which is sent again by itself
    expect(box).to_have_js_property("naturalWidth", 90)
    phone.expects_refusal(429)
    choose(phone, "New picture", b"text")
    phone.sees("This is not a JPEG")
    phone.expects_refusal(400)
    choose(phone, "New picture", picture((70, 60)))
    phone.sees("The picture is replaced.")
    expect(box).to_have_js_property("naturalWidth", 70)
    phone.tap("Undo")
    expect(box).to_have_js_property("naturalWidth", 90)
    phone.tap("Remove the picture")
    phone.sees("The picture is removed.")
    assert "/tiles/" in box.get_attribute("src")
    phone.tap("Undo")
    expect(box).to_have_js_property("naturalWidth", 90)
    phone.expects_refusal(404)
    assert phone.fits()

    choose(phone, "New picture", picture((70, 60)))
    phone.sees("The picture is replaced.")
    other = club.phone(f"stats/games/{game}/")
    choose(other, "New picture", picture((80, 60)))
    other.sees("The picture is replaced.")
    phone.tap("Undo")
    phone.sees("Someone has changed the picture since")
    expect(box).to_have_js_property("naturalWidth", 80)


def test_a_player_gets_an_emoji_and_a_picture_loses_nothing_that_is_half_entered(club):
    ann = club.api("POST", "players/", {"name": "Ann"})["id"]
    phone = club.phone(f"players/{ann}/")
    phone.tap("🐙")
    choose(phone, "Add a picture", picture())
    expect(phone.page.locator("main .avatar img")).to_have_js_property("naturalWidth", 60)
    phone.tap("Undo")
    expect(phone.page.locator("main .avatar img")).to_have_count(0)
    phone.tap("Save")
    expect(phone.page.locator('.avatar[data-mark="🐙"]')).to_be_visible()
