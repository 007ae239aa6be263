"""A phone at the table: 390 px wide, on plain HTTP, and counting its taps."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from games.conformance.tapping import digits_for, question_for, tap_count, taps_for
from games.engines.contract import plain

HOST = "table.test"
"""Not localhost, so the origin is as insecure as a laptop's address on home Wi-Fi."""
LAUNCH_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]
UNHURRIED = """Object.defineProperty(Event.prototype, "timeStamp", {
    get: () => (sessionStorage.now = +(sessionStorage.now ?? 0) + (sessionStorage.stop ? 0 : 1e6))
})"""
"""Playwright taps faster than anyone. This spaces its taps out for the page, without the wait."""
CLUMSY = 'Object.defineProperty(Event.prototype, "timeStamp", {get: () => 0})'
"""All taps on a page come at one instant, so two on one spot are a double tap on any machine."""
UNTOUCHED_UNTIL_READY = """{
    const shield = new CSSStyleSheet();
    shield.replaceSync("* { pointer-events: none !important }");
    document.adoptedStyleSheets = [shield];
    addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""
"""A page shows before its scripts have run, and a tap is lost then. This makes Playwright wait."""
SURE_FINGER = """{
    let touched, top, hasMoved;
    const on = (type, listener) => addEventListener(type, listener, true);
    const topNow = () => touched.getBoundingClientRect().top;
    on("touchstart", ({ target }) => ([touched, hasMoved] = [target, false], top = topNow()));
    on("mousedown", (event) => {
        hasMoved = touched?.isConnected && topNow() !== top && !touched.contains(event.target);
        if (hasMoved) event.preventDefault();
    });
    on("click", (event) => {
        const meant = hasMoved && touched;
        [touched, hasMoved] = [null, false];
        if (!meant) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        meant.focus();
        meant.dispatchEvent(new MouseEvent("click", event));
    });
}"""
"""Playwright checks what a touch lands on, but not its click, which comes a moment later. If the
server's answer moves the page in between, this gives the click to what was touched."""
BAD_WIFI = """{
    const fetchForReal = fetch;
    window.fetch = async (url, options) => {
        const { href } = new URL(url, location.href);
        const isAbout = (key) => key.startsWith("lost ") && href.includes(key.slice(5));
        if (!Object.keys(sessionStorage).some(isAbout)) return fetchForReal(url, options);
        console.debug("A request was lost");
        await new Promise((resolve) => setTimeout(resolve));
        throw new TypeError("Failed to fetch");
    };
}"""
"""A page sends what waits as it is left. Playwright's `route` cannot stop that request, since
Chromium's tools have by then turned to the next page."""
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


class Phone:
    def __init__(self, browser, site, clumsy=False, **options):
        self.site, self.taps, self.errors, self.foreign_requests = site, 0, [], []
        self.origin = site.url.replace("127.0.0.1", HOST)
        screen = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
        self.context = browser.new_context(**screen | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(CLUMSY if clumsy else UNHURRIED)
        self.context.add_init_script(UNTOUCHED_UNTIL_READY)
        self.context.add_init_script(SURE_FINGER)
        self.context.add_init_script(BAD_WIFI)
        self.page = self.context.new_page()
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.context.on("request", self._watch)

    def _hear(self, message):
        """Only a test disconnects a phone, and then Chromium logs each request as an error."""
        if message.type == "error" and "ERR_INTERNET_DISCONNECTED" not in message.text:
            self.errors.append(message.text)

    def _watch(self, request):
        if not request.url.startswith((self.origin, "data:")):
            self.foreign_requests.append(request.url)

    def open(self, address):
        """A page that follows the worker may reload just then, which cancels the first try."""
        parts = urlsplit(address)
        url = self.origin + parts.path + (f"?{parts.query}" if parts.query else "")
        try:
            self.page.goto(url)
        except Error as error:
            if not any(sign in error.message for sign in ("ERR_ABORTED", "another navigation")):
                raise
            self.page.goto(url)

    def loses(self, part):
        """Until it `regains` them, its scripts' fetches with `part` in the address fail."""
        self.page.evaluate("part => sessionStorage[`lost ${part}`] = 'yes'", part)

    def regains(self, part):
        self.page.evaluate("part => delete sessionStorage[`lost ${part}`]", part)

    def control(self, name, within="body"):
        scope = self.page.locator(within)
        roles = [scope.get_by_role(role, name=name, exact=True) for role in ("button", "link")]
        return roles[0].or_(roles[1]).or_(scope.locator("summary", has_text=name)).first

    def tap(self, target, within="body"):
        self.taps += 1
        (self.control(target, within) if isinstance(target, str) else target).tap()

    def choose(self, name):
        """From whichever of the page's menus has it: two taps."""
        item = self.page.locator("div > a, div button", has_text=name)
        menu = self.page.locator(".menu", has=item).last
        self.tap(menu.locator("> summary"))
        self.tap(menu.locator(item).first)

    @contextmanager
    def hurrying(self):
        """Time stands still for the page's taps, except as `after` moves it on."""
        self.page.evaluate("sessionStorage.stop = 'yes'")
        yield
        self.page.evaluate("delete sessionStorage.stop")

    def after(self, milliseconds):
        self.page.evaluate(
            "ms => sessionStorage.now = +(sessionStorage.now ?? 0) + ms", milliseconds
        )
        return self

    def type_into(self, label, text):
        self.tap(box := self.page.get_by_label(label, exact=True))
        self.page.keyboard.type(text)
        if label == "Game" and text.endswith("\n"):
            # The form moves up when the server has answered, and a tap just then lands elsewhere.
            expect(box).to_have_value("")

    def key_in(self, score):
        """On the page's own keypad. Digits are typing, so they are not counted as taps."""
        for key in score:
            self.page.locator(f'.keypad [data-key="{key}"]').tap()

    def sees(self, text, within="main"):
        expect(self.page.locator(within).first).to_contain_text(text)

    def has_review(self):
        """Until all of it has come, what is below it on a finished play's page may move."""
        self.page.locator("#review[data-status=ready] #compared:not([hx-get])").wait_for(
            state="attached"
        )
        coming = "#review-more [hx-get], [id^=forecast-]:is(.htmx-request, :has([hx-get]))"
        expect(self.page.locator(coming)).to_have_count(0)

    def expects_refusal(self, status):
        """Chromium logs every 4xx answer as a console error, even one that the page asked for."""
        logged = [error for error in self.errors if f"status of {status}" in error]
        assert logged
        self.errors = [error for error in self.errors if error not in logged]

    def fits(self):
        """A page that follows the worker may reload just then, and is measured again."""
        for _attempt in range(5):
            try:
                width = self.page.evaluate("document.documentElement.scrollWidth")
                return width <= self.page.viewport_size["width"]
            except Error as error:
                if "navigation" not in error.message:
                    raise
                self.page.wait_for_load_state()
        raise AssertionError("the page keeps reloading")

    def enter_move(self, taps):
        """Make the taps that `taps_for` found, and wait until the move is stored."""
        version = self.page.locator("#play").get_attribute("data-version")
        for position, choice in taps:
            self._give_sole_answers(version)
            self._bring_into_view(choice.sets.get("seat"))
            for digit in digits_for(choice):
                key = "sign" if digit == "-" else digit
                self.tap(self.page.locator(f'.question:visible [data-digit="{key}"]'))
            if choice.on_table:
                self.tap(self._spot_for(choice))
            else:
                self.tap(self.page.locator(".question:visible [data-sets]").nth(position))
        self._give_sole_answers(version)
        if any(choice.warning for _, choice in taps):
            self.tap(self.page.locator("dialog.warning .danger"))
        self.page.locator(f'#play:not([data-version="{version}"])').wait_for()
        self.settles()

    def show_board(self, name):
        self.tap(self.page.locator(".board-switch").get_by_text(name, exact=True))

    def spot(self, **move):
        """On the drawn table, whether or not it is on offer."""
        spots = self.page.locator("[data-pick]")
        picks = spots.evaluate_all("spots => spots.map(spot => JSON.parse(spot.dataset.pick))")
        return spots.nth(next(n for n, pick in enumerate(picks) if pick.items() <= move.items()))

    def mark(self, **move):
        """One tap on a board, which waits for nothing."""
        self.tap(self.spot(**move))

    def settles(self):
        """Until all the taps on boards are stored and drawn."""
        self.page.locator("body:not(.taps-waiting)").wait_for()

    def _bring_into_view(self, seat):
        if seat is not None and self.page.locator(f'[data-board="{seat}"][hidden]').count():
            self.show_board("Everyone")

    def _give_sole_answers(self, version):
        """After another phone's move, the pad asks even where one answer is left."""
        idle = f'#play[data-version="{version}"]:not(:has(.pad[aria-busy=true]))'
        sole = self.page.locator(f"{idle} .one-answer:visible [data-sets]")
        while sole.count() and not self.page.locator("dialog.warning").count():
            self.taps += 1
            sole.dispatch_event("click")  # it may be one that is tapped on the table

    def _spot_for(self, choice):
        spots = self.page.locator("[data-pick].on-offer")
        picks = spots.evaluate_all("spots => spots.map(spot => JSON.parse(spot.dataset.pick))")
        return spots.nth(
            next(n for n, pick in enumerate(picks) if pick.items() <= choice.sets.items())
        )

    def play_through(self, file, start=0, stop=None):
        """Log a play file's moves on the pad. Returns the taps that each took."""
        whole, counts = file.replay(), []
        for step in whole.steps[start:stop]:
            taps = taps_for(
                whole.engine, question_for(whole.engine, step.before, step.move), plain(step.move)
            )
            assert taps, f"the pad does not offer {step.move}"
            self.enter_move(taps)
            counts.append(tap_count(taps))
        return counts
