"""A league's organiser on a phone, and a friend without an account."""

from PIL import Image
from playwright.sync_api import expect

WINNER, SECOND = "小明 🎲", "Žofie <i>Říhová</i>"
WATCH_CANVAS = """{
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    drawn.push(text);
    fillText.call(this, text, ...rest);
  };
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  window.pictures = [];
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...rest) {
    pictures.push(new URL(image.src).searchParams.get("name"));
    drawImage.call(this, image, ...rest);
  };
}"""


def log(club, game, **scores):
    seats = [{"name": name, "score": str(score)} for name, score in scores.items()]
    return club.api("POST", "plays/", {"game_name": game, "seats": seats})


def test_a_recap_is_saved_as_a_picture_shared_by_a_link_and_revoked(club, phones):
    night = log(club, "Hive", **{WINNER: 9, SECOND: 4})["night"]
    phone, friend = club.phone(f"nights/{night}/"), phones(club.site)
    phone.context.add_init_script(WATCH_CANVAS)
    phone.tap("Recap")
    phone.sees(f"{WINNER} won Hive.")
    expect(phone.page.locator("#catching-up")).to_have_count(0)

    phone.tap("Make a picture")
    with phone.page.expect_download() as saving:
        phone.tap("Save the picture")
    with Image.open(saving.value.path()) as picture:
        assert (picture.format, picture.width) == ("PNG", 1080)
        assert len(picture.getcolors(1 << 24)) > 500
    drawn = phone.page.evaluate("drawn")
    assert f"{WINNER} won Hive." in drawn
    assert SECOND in "".join(drawn)
    assert set(phone.page.evaluate("pictures")) == {"Hive"}
    assert phone.fits()

    phone.tap("Make a link")
    link = phone.page.get_by_label("Anyone with this link")
    expect(link).to_be_visible()
    friend.open(link.input_value())
    friend.sees(SECOND)
    expect(friend.page.locator("main a[href]")).to_have_count(0)

    phone.tap("All links")
    phone.tap("Revoke")
    phone.tap("Revoke", within="dialog.warning")
    phone.sees("No page of this group is shared.")
    assert friend.page.reload().status == 404
    friend.expects_refusal(404)


def test_a_season_is_set_up_on_a_phone_and_survives_a_reload_on_the_way(club):
    log(club, "Go", Ann=9, Bo=4)
    log(club, "Azul", Ann=1, Bo=4)
    phone = club.phone("stats/seasons/")
    phone.tap("Start a season")
    phone.type_into("Name", "Winter")
    phone.page.get_by_label("Games that count").select_option(label="Only those on a list")
    phone.tap("Go")
    phone.page.get_by_label("Points in a play").select_option(label="By place: our own points")
    phone.page.get_by_label("Place 1 of 2").fill("7.5")
    phone.page.get_by_label("Points for turning up").fill("2")
    phone.page.reload()
    expect(phone.page.get_by_label("Place 1 of 2")).to_have_value("7.5")
    assert phone.fits()
    phone.tap("Save")
    phone.sees("Ann leads with 9.5 points, 6.5 ahead of Bo.")
    phone.tap("Leave out")
    phone.sees("Nobody has played in this season yet.")
