"""One page for a game: its plays, scores over time, and wins by role and scenario."""

from itertools import combinations, permutations

import pytest

from analytics.sums.evidence import chance_of_such_a_rise
from ledger.people import players
from ledger.shelf.copies import add_copies
from tests.analytics.web.markup import main_of
from tests.scribe import seats


def page_of(pages, scribe, game, **query):
    scribe.overview()
    return pages.get(f"{scribe.url}stats/games/{game.uuid}/", query)


def table(page, title):
    card = next(s for s in main_of(page).all("section") if str(s.first("h2")) == title)
    return [[str(row.first("th")), *map(str, row.all("td"))] for row in card.all("tr")][1:]


@pytest.mark.parametrize("scores", [(1, 2, 3, 4, 5, 6), (2, 1, 3, 5, 4, 9), (0, 0, 1, 1, 2, 2)])
def test_the_chance_of_a_rise_is_about_that_of_all_shuffles(scores):
    def balance(order):
        return sum((b > a) - (b < a) for a, b in combinations(order, 2))

    exact = sum(balance(each) >= balance(scores) for each in permutations(scores)) / 720
    assert exact <= chance_of_such_a_rise(scores) <= exact + 0.01
    assert chance_of_such_a_rise(scores[::-1]) == 1


def test_only_scores_that_steadily_get_better_are_called_improving(scribe, pages, api, monkeypatch):
    falling, wobbling = range(40, 0, -5), (30, 10, 35, 12, 28, 9, 31, 11)
    for day, (ann, bo, cy) in enumerate(zip(falling, wobbling, falling[::-1], strict=True), 1):
        play = scribe.log(
            "Golf", seats(Ann=ann, Bo=bo, Cy=cy), scoring="lowest", day=f"2024-01-0{9 - day}"
        )
    scribe.log("Golf", seats(Ann=99, Bo=1), scoring="highest", day="2024-01-09")
    players.claim(scribe.group.membership_set.get(), scribe.player("Bo"))

    page, url = page_of(pages, scribe, play.game), f"{scribe.api}stats/games/{play.game.uuid}/"
    bo, ann, cy = api.get(url).json()["progress"]
    assert [each["score"] for each in cy["scores"]] == list(falling)  # logged from the last day
    assert cy["trend"] == {
        "stretch": 2,
        "first_average": 37.5,
        "last_average": 7.5,
        "improving": True,
    }
    assert (bo["player"]["name"], bo["trend"]["improving"], ann["trend"]["improving"]) == (
        "Bo",
        False,
        False,
    )
    assert [chart.title for chart in page.context["progress"]] == ["Bo", "Ann", "Cy"]
    assert page.text.count("Improving, by more") == 1
    assert table(page, "Cy")[0] == ["8 Jan 2024", "5 🏆"]

    monkeypatch.setattr("analytics.dashboards.counts.progress.LATEST_PLAYS", 3)
    scribe.group.shows_leaderboards = False
    scribe.group.save()
    [own] = api.get(url, {"until": "2024-01-05"}).json()["progress"]
    assert ([each["score"] for each in own["scores"]], own["trend"]) == ([9, 28, 12], None)


def test_roles_and_scenarios_have_their_counts_from_the_first_play(scribe, pages):
    spy = {"won": True, "roles": ["Spy"]}
    game = scribe.log("Coup", seats(Ann=spy, Bo=False), variants=["Night", "Short"]).game
    scribe.log("Coup", seats(Ann=False, Bo=True), variants=["Night"])
    scribe.log("Coup", seats(Ann=False, Bo=True), variants=["Night"])
    page = page_of(pages, scribe, game)
    assert table(page, "Wins by role")[0][:3] == ["Spy", "1", "1 of 1"]
    assert table(page, "Wins by scenario") == [
        ["Night", "3", "Bo 2 of 3, Ann 1 of 3"],
        ["Short", "1", "Ann 1 of 1"],
    ]
    scribe.group.shows_leaderboards = False
    scribe.group.save()
    assert table(page_of(pages, scribe, game), "Plays by scenario")[0] == ["Night", "3"]


def test_a_cooperative_game_counts_a_role_once_a_play(scribe, pages):
    for won, variant in ((True, "Easy"), (False, "Easy"), (False, "Hard")):
        medic = {"won": won, "roles": ["Medic"]}
        entry = {"cooperative": True, "ending": "decided", "variants": [variant]}
        game = scribe.log("Plague", seats(Ann=medic, Bo=medic), **entry).game
    page = page_of(pages, scribe, game)
    assert table(page, "Beating the game, by role") == [["Medic", "3", "1"]]
    assert table(page, "Beating the game, by scenario") == [["Easy", "2", "1"], ["Hard", "1", "0"]]


def test_a_game_without_plays_of_its_own_has_a_page_too(scribe, pages):
    [copy] = add_copies(scribe.group, [{"game_name": "Attic", "shelf_mark": "B7"}])
    text = page_of(pages, scribe, copy.game).text
    assert all(each in text for each in ("Not played yet", "B7", f"log/?game={copy.game.uuid}"))
    play = scribe.log("House", seats(Ann=1, Bo=2), expansions=["Attic"])
    text = page_of(pages, scribe, copy.game).text
    assert str(play.uuid) in text
    assert f"?expansion={copy.game.uuid}" in text
