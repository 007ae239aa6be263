"""Every page under axe and on a narrow phone, and a play logged without a pointer."""

import json
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.conf import settings

from tests.browser.phone import Phone
from tests.browser.tour import Stop
from tests.installation import Installation

WIDTH = 360
SITE_SETTINGS = {
    "TABLETALLY_HOSTS": "table.test",
    "TABLETALLY_OPEN_SIGN_UP": "true",
    "EMAIL_URL": "smtp://mail.invalid",  # only so that the forms show: nothing is sent
    "EMAIL_FROM": "games@example.org",
}
SETTLE = """async () => {
    const still = new CSSStyleSheet(); // or colours are measured half-way from light to dark
    still.replaceSync("* { transition: none !important }");
    document.adoptedStyleSheets = [still];
    document.querySelectorAll("details").forEach((each) => (each.open = true));
    // A chart far down the page is not drawn until it is scrolled to.
    const isDue = (each) => each.checkVisibility() && each.getBoundingClientRect().top < 1800;
    const pending = () => [...document.querySelectorAll(".htmx-request, .chart:empty")].find(isDue);
    const deadline = Date.now() + 60000;
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (pending() && Date.now() < deadline);
    if (pending()) throw new Error(`${location} waits for ${pending().outerHTML.slice(0, 150)}`);
}"""
OVERFLOW = """(width) => {
    const extra = document.documentElement.scrollWidth - width;
    if (extra <= 0) return [];
    const reach = (each) => each.getBoundingClientRect().left
        + Math.max(each.scrollWidth, each.getBoundingClientRect().width);
    const beyond = [...document.querySelectorAll("body *")].filter(
        (each) => reach(each) > width && !each.closest(".scroll, .dock, .tabs, .unseen"));
    return [`${extra} px too wide: ${beyond.at(-1)?.outerHTML.slice(0, 150)}`];
}"""
AXE = """async (onlyColours) => {
    const matters = (rule) => ["serious", "critical"].includes(rule.impact)
        && (!onlyColours || rule.tags.includes("cat.color"));
    const idle = axe._audit.rules.filter((rule) => !matters(rule));
    const rules = Object.fromEntries(idle.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) =>
        `${id} ×${nodes.length}: ${nodes[0].html.slice(0, 150)} ${nodes[0].any[0]?.message ?? ""}`);
}"""


class Reader:
    """Goes from page to page in one language, and notes what is wrong with each."""

    def __init__(self, browser, site, language):
        self.phone = Phone(browser, site, viewport={"width": WIDTH, "height": 740})
        self.page, self.language, self.cookies = self.phone.page, language, None
        if language == "en":  # given once, it is compiled once; the policy forbids an inline script
            self.phone.context.add_init_script(f"window.loadAxe = () => {{ {AXE_SCRIPT}\n}}")
        else:  # a chart takes the width that it is given, and is slow to draw
            devtools = self.phone.context.new_cdp_session(self.page)
            devtools.send("Network.enable")
            devtools.send("Network.setBlockedURLs", {"urls": ["*/scripts/plotly*"]})

    def open(self, stop, cookies):
        if cookies != self.cookies:
            self.cookies, chosen = cookies, {settings.LANGUAGE_COOKIE_NAME: self.language}
            self.phone.context.clear_cookies()
            self.phone.context.add_cookies(
                [
                    {"name": k, "value": v, "url": self.phone.origin}
                    for k, v in (cookies | chosen).items()
                ]
            )
        answer = self.page.goto(self.phone.origin + stop.url)
        assert answer.status == stop.status, stop
        assert "next=" not in self.page.url, f"{stop} asks to sign in"
        if stop.action:
            for row in (0, 1):
                self.page.locator(".action-select").nth(row).check()
            self.page.locator("select[name=action]").first.select_option(stop.action)
            with self.page.expect_navigation():
                self.page.locator("button[name=index]").first.click()
        if stop.tap:
            self.page.locator(stop.tap).first.tap()
        self.page.evaluate(SETTLE)
        language = self.page.evaluate("document.documentElement.lang")
        assert language.lower() == self.language, f"{stop} is a fragment, or in another language"

    def faults(self):
        yield from self.page.evaluate(OVERFLOW, WIDTH)
        if self.language == "en":
            self.page.evaluate("loadAxe()")
            yield from self.page.evaluate(AXE, False)
            self.page.emulate_media(color_scheme="dark")
            self.page.evaluate(SETTLE)
            yield from (f"dark {fault}" for fault in self.page.evaluate(AXE, True))
            self.page.emulate_media(color_scheme="light")


def walk(reader, stops, cookies):
    for stop in stops:
        reader.open(stop, cookies[stop.who])
        for fault in reader.faults():
            yield f"{stop.url} {stop.action}: {fault}"


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_no_page_overflows_or_in_english_has_a_serious_fault(browser, tmp_path, language):
    with Installation(tmp_path / "home", **SITE_SETTINGS) as installation:
        site = installation.serve()
        reader = Reader(browser, site, language)
        set_up = Stop(urlsplit(site.link("Create the administrator")).path)
        faults = list(walk(reader, [set_up], {"owner": {}}))  # while there is no administrator
        code = "from tests.browser.tour import print_tour; print_tour()"
        furnished = installation.run("shell", "--verbosity", "0", "--command", code)
        assert furnished.returncode == 0, furnished.stderr
        tour = json.loads(furnished.stdout)
        faults += walk(reader, [Stop(**each) for each in tour["stops"]], tour["cookies"])
        reader.phone.context.close()
    print(f"{len(tour['stops']) + 1} pages")
    assert not faults, "\n".join(faults)
