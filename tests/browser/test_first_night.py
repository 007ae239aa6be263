"""From the first start to the dashboards, on a phone."""

from playwright.sync_api import expect

from tests.games.engines.playing import play_file
from tests.installation import Installation


def leaderboard_row(phone, name):
    return phone.page.locator("#leaderboard tr", has_text=name).locator("td")


def open_the_statistics(phone):
    """The figures may be right already while the page is still going to reload."""
    phone.tap("Stats")
    expect(phone.page.locator("main:has(#leaderboard):not(:has(#catching-up))")).to_be_visible()


def test_a_first_night(tmp_path, phones):
    with Installation(tmp_path / "home", TABLETALLY_HOSTS="table.test") as installation:
        site = installation.serve()
        phone = phones(site, timezone_id="Europe/Prague")
        page = phone.page

        phone.open(site.link("administrator"))
        assert not page.evaluate("isSecureContext")
        page.get_by_label("User name").fill("olive")
        page.get_by_label("Password").fill("a long enough one")
        phone.tap("Create my account")
        expect(page.get_by_label("Time zone")).to_have_value("Europe/Prague")
        phone.type_into("Name", "Tuesday Club")
        phone.tap("Create the group")
        phone.sees("Nothing logged yet")

        # A result, with a game and players that are all new.
        phone.tap("Log a play")
        phone.type_into("Game", "Hearts\n")
        phone.type_into("Add players", "Ann\nBo\nCy\n")
        phone.tap(page.get_by_label("Score: Ann"))
        for score in ("7", "20+6", "-3"):
            phone.key_in(score)
            phone.tap("Next")
        phone.tap("Save")
        phone.sees("Bo 26 🏆")
        open_the_statistics(phone)
        expect(leaderboard_row(phone, "Bo")).to_have_text(["1", "1", "0.3", "+0.7"])

        # A whole play, move by move. Bo takes a fourth rat and loses.
        phone.tap("Log")
        phone.type_into("Game", "cockr")
        phone.tap("Cockroach Poker")
        phone.tap("Log every move")
        phone.play_through(play_file("cockroach-poker", "typical"))
        phone.sees("One player collected too many of one creature.")
        phone.sees("Who was in danger")
        play = page.url
        open_the_statistics(phone)
        expect(leaderboard_row(phone, "Ann")).to_have_text(["2", "1", "1.0", "0.0"])
        most_played = page.get_by_role("img", name="Most played games")
        most_played.scroll_into_view_if_needed()
        expect(most_played).to_contain_text("Cockroach Poker")

        # Move 2 was wrong: the card was a fly. So Bo has three rats, and the play is not over.
        phone.open(play)
        phone.tap("Replay or correct any move")
        phone.tap("Next move")
        phone.sees("Ann hands Bo a card", within=".dock")
        phone.tap("Correct move 2")
        phone.tap("“True”")
        phone.tap("fly")
        phone.sees("Bo hands a card to…", within=".pad")
        phone.choose("History")
        phone.sees("Changed move 2. It was: Bo calls it true, but it is a rat")
        open_the_statistics(phone)
        expect(leaderboard_row(phone, "Ann")).to_have_text(["1", "0", "0.3", "-0.3"])

        # The table tires of logging, and says who lost.
        phone.open(play)
        phone.tap("Skip to result")
        phone.tap("Lost: Cy")
        phone.tap("Save")
        phone.choose("Game statistics")
        phone.sees("From 1 play logged move by move")
        page.locator("#insights").scroll_into_view_if_needed()
        expect(page.locator("#insights .js-plotly-plot").first).to_contain_text("as starter")
        open_the_statistics(phone)
        expect(leaderboard_row(phone, "Bo")).to_have_text(["2", "2", "1.0", "+1.0"])

        assert phone.fits()
        phone.context.close()
        assert installation.run("verify").returncode == 0
        assert "Traceback" not in site.output
