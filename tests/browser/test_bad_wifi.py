"""Lost connections, opening offline, and how much a logging page weighs."""

from datetime import date

from playwright.sync_api import expect

from games.engines.registry import ENGINES
from tests.browser.conftest import PASSWORD, Club
from tests.installation import Installation, eventually
from tests.scribe import seats

BIG_GROUP = """
import random, string
from django.db import transaction
from ledger.people.players import player_named
from ledger.plays.games import GamesByName
dice, group = random.Random(1), Group.objects.get()
word = lambda: "".join(dice.choices(string.ascii_lowercase, k=7)).title()
with transaction.atomic():
    games = GamesByName(group)
    for _ in range(200):
        player_named(group, f"{word()} {word()}")
    for _ in range(500):
        games.get(f"{word()} {word()} {word()}")
"""
A_WEEKEND_EARLIER = """() => Object.keys(localStorage).filter(key => key.startsWith("outbox:"))
    .forEach(key => { const entry = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({...entry, at: entry.at - 72 * 3600 * 1000}) })"""
PICTURES = """() => [...document.querySelectorAll("img.picture, .avatar img")]
    .map(picture => [picture.src, picture.loading])"""
KEPT = """async () => { const kept = {};
    for (const name of await caches.keys())
        kept[name] = (await (await caches.open(name)).keys()).map(request => request.url);
    return kept }"""


def tray(phone, badge):
    return phone.page.locator("#outbox li", has=phone.page.locator(".badge", has_text=badge))


def winners(club):
    plays = sorted(club.api("GET", "plays/")["results"], key=lambda play: play["position"])
    return [(p["game"]["name"], [s["name"] for s in p["seats"] if s["won"]]) for p in plays]


def test_results_go_on_with_no_connection_and_each_arrives_once_or_is_shown_as_refused(club):
    club.api("POST", "games/", {"name": "Zgolf", "scoring": "lowest"})
    for name in "ABCDEF":  # so that it is not among the usual games
        club.api("POST", "games/", {"name": name})
    phone = club.phone("log/")
    phone.loses("/api/")
    phone.type_into("Game", "Zgolf\n")
    phone.type_into("Add players", "Ann, Bo\n")
    for name, score in (("Ann", "70"), ("Bo", "68")):
        phone.tap(phone.page.get_by_label(f"Score: {name}"))
        phone.key_in(score)
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_contain_text(["Zgolf: Ann 70, Bo 68"])
    phone.type_into("Game", "Brand New\n")
    phone.type_into("Add players", "Cy\n")
    phone.tap("Won: Cy")
    phone.page.get_by_label("Score: Ann").fill("30")
    phone.page.get_by_label("Score: Cy").fill("5")
    phone.tap("Save")
    phone.tap("Yes, they played")  # Bo
    phone.sees("The server could not be asked about Brand New.", within=".dock")
    phone.tap("Lowest score wins", within=".dock")
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_have_count(2)
    phone.tap("Brand New", within="#game-picker")
    phone.tap("Won: Ann")
    phone.tap("When, where, notes")
    phone.page.get_by_label("Day").fill("2999-01-01")
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_have_count(3)
    assert phone.fits()

    phone.page.evaluate(A_WEEKEND_EARLIER)
    phone.open(club.url + "players/")
    expect(tray(phone, "Waiting")).to_have_count(3)
    assert winners(club) == []
    phone.regains("/api/")
    expect(tray(phone, "Arrived")).to_have_count(2)
    assert winners(club) == [("Zgolf", ["Bo"]), ("Brand New", ["Cy"])]
    assert club.api("GET", "players/")["count"] == 3

    phone.sees("check the year", within="#outbox")
    phone.page.reload()
    phone.tap("Correct", within="#outbox")
    phone.tap("When, where, notes")
    today = club.api("POST", "plays/", {"game_name": "A", "seats": seats(Ann=1)})["day"]
    phone.page.get_by_label("Day").fill(today)
    phone.tap("Save")
    phone.sees("Rematch")
    expect(phone.page.locator("#outbox")).to_be_hidden()
    assert winners(club)[3:] == [("Brand New", ["Ann"])]
    days = sorted(date.fromisoformat(play["day"]) for play in club.api("GET", "plays/")["results"])
    assert [(days[-1] - day).days for day in days] == [3, 3, 0, 0]
    phone.expects_refusal(400)


def test_a_sheet_and_a_move_are_sent_from_another_page_and_only_as_their_author(club):
    sheets = club.site.api("GET", "catalog/sheets/")["results"]
    rounds = next(sheet["id"] for sheet in sheets if sheet["name"] == "Rounds")
    table = [{"name": name} for name in ("Ann", "Bo", "Cy")]
    hearts = club.api("POST", "plays/", {"game_name": "Hearts", "seats": table, "sheet": rounds})
    sheet, poker = f"plays/{hearts['id']}/", club.begin("cockroach-poker", ["Ann", "Bo", "Cy"])
    phone = club.phone(sheet)
    phone.loses("/events/")
    for score in ("5", "8"):
        phone.key_in(score)
        phone.tap("Next")
    phone.sees("Waiting for the connection", within="#sheet-dock")
    phone.open(club.url + poker)
    phone.tap("Bo", within=".pad")
    phone.tap("bat")
    phone.sees("Waiting for the connection", within=".pad")

    def moves():
        return [club.api("GET", play + "moves/")["count"] for play in (sheet, poker)]

    link = club.api("POST", f"nights/{hearts['night']}/pass/", {})["url"]
    phone.context.clear_cookies()
    phone.open(link)
    phone.sees("until whoever made them signs in again", within="#outbox")
    phone.type_into("Your name", "Gil\n")
    phone.sees("Hearts")
    phone.regains("/events/")
    phone.loses("/api/")
    phone.tap("Log a play")
    phone.type_into("Game", "Snap\n")
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_contain_text(["Snap"])
    phone.regains("/api/")
    expect(tray(phone, "Arrived")).to_contain_text(["Snap"])
    assert moves() == [0, 0]

    phone.context.clear_cookies()
    phone.context.add_cookies(club.site.cookies)
    phone.open(club.url + "players/")
    expect(tray(phone, "Arrived")).to_have_count(2)
    assert moves() == [2, 1]


def test_a_secure_origin_opens_offline_and_signing_out_clears_what_it_kept(club):
    club.api("POST", "plays/", {"game_name": "Catan", "seats": seats(Ann=10, Bo=7)})
    phone = club.phones(club.site)
    phone.origin = club.site.url  # loopback counts as secure
    phone.open(f"/accounts/login/?next={club.url}")
    old = "caches.open('old 0').then(cache => cache.put('/static/site.js', new Response('')))"
    phone.page.evaluate(old)
    phone.page.get_by_label("Username").fill("olive")
    phone.type_into("Password", f"{PASSWORD}\n")
    phone.sees("Catan")
    form = f"{phone.origin}{club.url}log/?offline"
    eventually(lambda: any(form in urls for urls in phone.page.evaluate(KEPT).values()), "the form")
    phone.open(club.url + club.begin("inkognito", ["Ann", "Bo", "Cy", "Di"]))
    [kept] = phone.page.evaluate(KEPT).values()
    assert [url for url in kept if "/static/" not in url] == [form]
    devtools = phone.context.new_cdp_session(phone.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    devtools.send("Network.clearBrowserCache")

    phone.context.set_offline(True)
    phone.open("/")
    assert phone.page.url == form
    phone.tap("Catan")
    phone.tap("Ann")
    phone.type_into("Add players", "Zed\n")
    phone.tap("Won: Zed")
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_have_count(1)
    phone.page.reload()
    phone.sees("Zed", within="#player-picker")
    phone.context.set_offline(False)
    expect(tray(phone, "Arrived")).to_have_count(1)
    assert winners(club)[2:] == [("Catan", ["Zed"])]

    phone.open("/accounts/me/")
    phone.tap("Sign out")
    phone.page.wait_for_url("**/accounts/login/**")
    eventually(lambda: phone.page.evaluate(KEPT) == {}, "the cache to be cleared")


def test_a_logging_page_weighs_100_kb_or_less_before_its_lazy_pictures(tmp_path, phones):
    with Installation(tmp_path / "home", TABLETALLY_HOSTS="table.test") as installation:
        token = installation.account_token("olive", PASSWORD)
        site = installation.serve()
        site.token, site.cookies = token, None
        club = Club(site, phones)
        filled = installation.run("shell", "--verbosity", "0", "--command", BIG_GROUP)
        assert filled.returncode == 0, filled.stderr
        names = ["Ann", "Bo", "Cy", "Di"]
        table = [{"name": name} for name in names]
        catan = club.api(
            "POST", "plays/", {"game_name": "Catan", "seats": table, "log_sheet": True}
        )
        club.api("POST", "campaigns/", {"game_name": "Deep Halls", "party": table})
        pages = {"form": "log/", "sheet": f"plays/{catan['id']}/"}
        for slug, engine in ENGINES.items():
            pages[slug] = club.begin(slug, [*names, "Ed"][: max(4, engine.seat_counts[0])])

        phone = club.phone()
        phone.page.goto("about:blank")  # or Home's pictures would still be arriving
        devtools, urls, finished = phone.context.new_cdp_session(phone.page), {}, []
        devtools.on(
            "Network.requestWillBeSent",
            lambda sent: urls.update({sent["requestId"]: sent["request"]["url"]}),
        )
        devtools.on("Network.loadingFinished", lambda got: finished.append(got))
        devtools.send("Network.enable")
        devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})
        weights, pictures = {}, {}
        for name, page in pages.items():
            finished.clear()
            phone.open(club.url + page)
            phone.page.wait_for_load_state("networkidle")
            pictures[name] = dict(phone.page.evaluate(PICTURES))
            # By address: with its cache off, Chromium sometimes fetches the icon twice.
            sizes = {urls[got["requestId"]]: got["encodedDataLength"] for got in finished}
            weights[name] = sum(size for url, size in sizes.items() if url not in pictures[name])
        phone.page.goto("about:blank")
    print(weights)
    assert all(20_000 < weight <= 100_000 for weight in weights.values()), weights
    assert pictures["form"]
    assert {loading for each in pictures.values() for loading in each.values()} <= {"lazy"}
    assert [url for url in urls.values() if "plotly" in url] == []
