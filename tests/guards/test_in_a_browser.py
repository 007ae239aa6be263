"""Names stay text in Chromium too: in Plotly's charts, and wherever scripts put them."""

import json

import pytest
from django.conf import settings
from playwright.sync_api import expect

from analytics.reviews.projecting import keep_reviews
from tests.browser.conftest import browser, phones  # noqa: F401
from tests.guards.markup import TAG, say
from tests.guards.world import World
from tests.installation import Installation
from tests.scribe import seats

pytestmark = [pytest.mark.slow, pytest.mark.browser]

LIKE_A_COLOUR, LIKE_A_TEMPLATE = "var(--x)", '%{y}"&<b>'


def print_world():
    """Runs in the installation's own process."""
    world = World(say)
    world.scribe.log("Catan", seats(**{LIKE_A_COLOUR: 2, LIKE_A_TEMPLATE: 1}))
    world.scribe.overview()
    keep_reviews(world.group)
    about = {
        "session": world.client("owner").cookies[settings.SESSION_COOKIE_NAME].value,
        "group": world.scribe.url,
        "ann": world.players[0].name,
        **{
            name: getattr(world, name).get_absolute_url() for name in ("play", "result", "on_sheet")
        },
        "sheet": world.address("/g/<group>/sheets/<id>/"),
        "recap": world.address("/g/<group>/nights/<id>/recap/"),
    }
    print(json.dumps(about))


def test_names_stay_text_in_charts_and_in_what_scripts_write(phones, tmp_path):  # noqa: F811
    def shows(selector, text=f"={TAG}"):
        expect(page.locator(selector).filter(has_text=text).first).to_be_attached()
        assert page.locator("sup, [x-y], .chart tspan[dy]:not(.line)").count() == 0

    with Installation(tmp_path / "home", TABLETALLY_HOSTS="table.test") as installation:
        site = installation.serve()
        code = f"from {__name__} import print_world; print_world()"
        furnished = installation.run("shell", "--verbosity", "0", "--command", code)
        assert furnished.returncode == 0, furnished.stderr
        world = json.loads(furnished.stdout)
        phone = phones(
            site, viewport={"width": 390, "height": 6000}
        )  # so that all charts are drawn
        page, group = phone.page, world["group"]
        cookie = {"name": settings.SESSION_COOKIE_NAME, "value": world["session"]}
        phone.context.add_cookies([cookie | {"url": phone.origin}])

        phone.open(f"{group}stats/")
        for name in (LIKE_A_COLOUR, LIKE_A_TEMPLATE, f"={TAG}An"):
            shows(".chart .xtick text", name)
        phone.open(world["play"])
        phone.has_review()
        phone.tap(page.locator("#turning-points a").first)
        for part in ("#table", "[data-chances]:not([hidden])", "[data-quote]"):
            shows(f"#moment {part}")
        phone.open(f"{world['play']}replay/")
        shows(".chart .legendtext", world["ann"])

        phone.open(f"{group}log/")
        shows("#game-picker .chip")
        shows("#player-picker .chip", world["ann"])
        page.get_by_label("Game", exact=True).fill(f"{TAG}typed")
        shows("#game-picker .chip", f"Add “{TAG}typed”")
        phone.open(f"{world['result']}edit/")
        shows("#play-form", world["ann"])
        phone.open(world["on_sheet"])
        shows("main table", f"={TAG}Ports")
        phone.open(world["sheet"])
        shows("#preview", f"={TAG}Ports")
        phone.open(f"{group}stats/forecast/")
        shows("main .chip", world["ann"])

        phone.open(f"{group}shelf/paste/")
        page.locator("#titles textarea").fill(f"{TAG}pasted")
        page.locator("#titles button").last.tap()
        shows("#matches", f"{TAG}pasted")

        phone.open(world["recap"])
        phone.tap("Make a picture")
        shows("#picture:not([hidden])", "")
        assert not set(page.locator("#picture a").get_attribute("download")) & set('<>"\\/\r\n')
