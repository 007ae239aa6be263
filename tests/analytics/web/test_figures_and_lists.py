"""Every figure that links to a list of plays is the figure of that list."""

import re
from collections import Counter
from functools import cache
from urllib.parse import urlencode, urljoin, urlsplit

import pytest
from django.urls import resolve

from tests.analytics.web.awkward_club import furnish
from tests.analytics.web.figures import LABELS, SENTENCES, counted_again, figure_of
from tests.analytics.web.markup import main_of

TABLES = (
    *("Head to head", "Head to head, by game", "Who plays with whom", "Where you play", "Teams"),
    *("Plays by day", "Plays and wins by month", "How long it takes", "Standings", "Who won"),
    *("Beating the game, by number of players", "Wins, beside chance", "Most played", "By year"),
    *("Wins by role", "Wins by scenario", "Beating the game, by role"),
    *("Beating the game, by scenario", "Plays by scenario"),
)
EVERY_KIND = {
    *SENTENCES,
    *(f"tile: {label}" for label in LABELS),
    *(f"table: {title}" for title in TABLES),
    *("list: Most played", "list: Games", "answer"),
}
EVERY_PLAY = "All plays ›"
"""Of a game's history, which also has those that do not count."""
PAGES_A_ROUTE = {"player-stats": 4, "game-stats": 7, "question-stats": 4, "challenge-stats": 2}
"""Of any other route, one."""


class Crawl:
    def __init__(self, scribe, pages):
        self.scribe, self.pages = scribe, pages
        self.names = set(scribe.group.player_set.values_list("name", flat=True))
        self.plays = {play.pk: scribe.summary(play) for play in scribe.group.play_set.all()}
        self.kinds, self.wrong, self.list_at = set(), [], cache(self._list_at)

    def start_at(self, addresses):
        waiting, routes = list(addresses), Counter()
        seen = {self.page_of(address) for address in addresses}
        for address in waiting:
            for found in self.read(address):
                route = resolve(urlsplit(found).path)
                if self.page_of(found) not in seen and route.url_name.endswith("-stats"):
                    seen.add(self.page_of(found))
                    routes[route.route] += 1
                    if routes[route.route] <= PAGES_A_ROUTE.get(route.url_name, 1):
                        waiting.append(found)

    def page_of(self, address):
        return urlsplit(address).path, *re.findall(r"(?:measure|split)=[\w.-]+", address)

    def read(self, address):
        """Checks the page's figures, and gives its other links."""
        reply = self.pages.get(address)
        assert reply.status_code == 200, address
        whose = "Ann" if "my-plays" in address else str(reply.context.get("player") or "")
        for link in main_of(reply).all("a"):
            if "href" not in link.attributes or self.is_a_control(link):
                continue
            target = urljoin(address, link.attributes["href"])
            if not self.is_a_list(address, target):
                yield target
            elif figure := figure_of(link, self.names):
                self.kinds.add(figure.kind)
                counted = counted_again(figure, self.list_at(target), whose)
                if not figure.said or counted != figure.said:
                    self.wrong.append(f"{address}: “{link}” {figure}, but {counted} at {target}")
            elif str(link) != EVERY_PLAY and any(map(self.does_not_count, self.list_at(target))):
                self.wrong.append(f"{address}: “{link}” lists plays that do not count")

    def is_a_control(self, link):
        """Those of the filter panel, and those that turn the pages of a list."""
        is_button = "chip" in link.attributes.get("class", "") and "✕" in str(link)
        return is_button or link.within("form") or "page=" in link.attributes["href"]

    def is_a_list(self, address, target):
        path = urlsplit(target).path
        is_mine = path == urlsplit(address).path == "/my-plays/" and target != path
        return path == self.scribe.url or is_mine or "row=" in target

    def does_not_count(self, play):
        return play.excluded or play.status != "finished"

    def _list_at(self, address):
        reply = self.pages.get(address)
        assert "was left out" not in reply.text, address
        listed = reply.context["page"].paginator.object_list  # an answer has only their keys
        return [self.plays[getattr(play, "pk", play)] for play in listed]


@pytest.mark.slow
def test_every_linked_figure_is_that_of_its_list(scribe, owner, league, pages, monkeypatch):
    for module in ("ledger.nights.history", "analytics.mine.pages", "analytics.questions.pages"):
        monkeypatch.setattr(f"{module}.PLAYS_A_PAGE", 1)  # drawing the lines is most of the work
    night = furnish(scribe, owner, league)
    ann, bo, cy = (scribe.player(name).uuid for name in ("Ann", "Bo", "Cy"))
    crawl = Crawl(scribe, pages)
    for filters in [{}, {"since": "2024-01-02", "until": "2024-03-04", "player": cy, "rival": bo}]:
        query = urlencode(filters)
        tails = ("stats/?", f"nights/{night.uuid}/recap/?", f"stats/compare/?one={ann}&other={bo}&")
        crawl.start_at([*(scribe.url + tail + query for tail in tails), f"/my-plays/?{query}"])

    assert crawl.wrong == [], "\n".join(crawl.wrong)
    assert crawl.kinds == EVERY_KIND
