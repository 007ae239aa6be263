import itertools
import os
from pathlib import Path

import pytest

from tests import needs
from tests.catalog_slugs import game_slug
from tests.installation import Installation

groups_made = itertools.count(1)
PASSWORD = "a long enough one"


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
            item.add_marker(pytest.mark.slow)
    # The longest test goes first, so that no worker is left to run it alone at the end.
    items.sort(key=lambda item: item.path.name != "test_accessibility.py")


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: Django refuses database calls while Playwright's loop runs."""
    from playwright.sync_api import sync_playwright

    from tests.browser.phone import LAUNCH_FLAGS

    chromium = needs.chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=LAUNCH_FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One real server, with its worker, for the tests that each make a group of their own."""
    needs.chromium()
    home = tmp_path_factory.mktemp("site") / "home"
    folders = [str(Path(__file__).with_name("usual_priority")), os.environ.get("PYTHONPATH")]
    path = os.pathsep.join(filter(None, folders))
    with Installation(home, TABLETALLY_HOSTS="table.test", PYTHONPATH=path) as installation:
        token = installation.account_token("olive", PASSWORD)
        site = installation.serve()
        site.token, site.cookies = token, None
        yield site


@pytest.fixture
def phones(browser):
    """Makes phones. None of them may log an error, or ask another site for anything."""
    from tests.browser.phone import Phone

    made = []

    def make(site, **options):
        made.append(Phone(browser, site, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.context.close()
    assert [error for phone in made for error in phone.errors] == []
    assert [url for phone in made for url in phone.foreign_requests] == []


class Club:
    """A fresh group on the shared server."""

    def __init__(self, site, phones):
        self.site, self.phones = site, phones
        self.id = site.api("POST", "groups/", {"name": f"Club {next(groups_made)}"})["id"]
        self.url = f"/g/{self.id}/"

    def api(self, method, path, body=None):
        return self.site.api(method, f"groups/{self.id}/{path}", body)

    def phone(self, page="", **options):
        """Signed in as the owner. Hashing a password is slow, so only the first phone types it."""
        phone = self.phones(self.site, **options)
        if self.site.cookies:
            phone.context.add_cookies(self.site.cookies)
            phone.open(self.url + page)
            return phone
        phone.open(f"/accounts/login/?next={self.url}{page}")
        phone.page.get_by_label("Username").fill("olive")
        phone.page.get_by_label("Password").fill(PASSWORD)
        phone.tap("Sign in")
        phone.page.wait_for_url(lambda url: "/accounts/login/" not in url)
        self.site.cookies, phone.taps = phone.context.cookies(), 0
        return phone

    def begin(self, slug, names, **options):
        games = self.site.api("GET", "catalog/games/")["results"]
        game = next(game["id"] for game in games if game["slug"] == game_slug(slug))
        seats = [{"name": name} for name in names]
        body = {"game": game, "seats": seats, "log_moves": True, "options": options}
        return f"plays/{self.api('POST', 'plays/', body)['id']}/"


@pytest.fixture
def club(site, phones):
    return Club(site, phones)
