"""Ratings and forecasts, as the pages, the API and `stats` give them."""

import json
from math import log
from statistics import fmean

import pytest

from analytics.projection.rating_model import Contender
from analytics.projection.rating_walk import Memory
from ledger.people.groups import create_group
from ledger.people.players import create_player
from tests import needs
from tests.commands import run
from tests.scribe import seats


@pytest.fixture
def ladder(scribe):
    """Ann always beats Bo, who always beats Cy, who always beats Di."""
    plays = [scribe.log("Catan", seats(Ann=9, Bo=7, Cy=5, Di=3)) for _ in range(6)]
    scribe.overview()
    return plays


@pytest.fixture
def ask(scribe, api):
    def forecast(*names, **more):
        table = [name if name == "guest" else scribe.player(name).uuid for name in names]
        return api.get(scribe.api + "stats/forecast/", {"seat": table, **more})

    return forecast


def names(sides):
    return [[member["name"] for member in side["members"]] for side in sides]


def test_the_chances_before_a_play_are_the_ones_that_it_is_judged_by(scribe, api, ladder, ask):
    before = ask("Di", "Ann", "guest", game=ladder[0].game.uuid).json()["sides"]
    chances = [side["chance"] for side in before]
    assert chances[1] > chances[2] > chances[0]
    assert sum(chances) == pytest.approx(1, abs=1e-3)

    play = scribe.log("Catan", [*seats(Di=None, Ann=None), {"kind": "stranger"}], finished=False)
    address = f"{scribe.api}plays/{play.uuid}/forecast/"
    assert [side["chance"] for side in api.get(address).json()["sides"]] == chances
    scribe.revise(play, finished=True, seats=[{"number": n, "won": n == 0} for n in range(3)])
    assert api.get(address).json()["state"] == "catching_up"
    scribe.overview()
    after = api.get(address).json()
    assert [side["chance"] for side in after["sides"]] == chances
    assert (after["is_upset"], after["upset"]) == (
        True,
        pytest.approx(1 / 3 / chances[0], abs=0.01),
    )
    di, ann, guest = (side["members"][0]["rating_change"] for side in after["sides"])
    assert (di > 0 > ann, guest) == (True, None)


def test_a_plays_page_tells_of_the_upset_and_of_the_expected_win(scribe, pages, ladder):
    upset, together = (
        scribe.log("Catan", seats(Ann=1, Di=2)),
        scribe.log("Woolfy", seats(Ann=True, Di=True)),
    )
    scribe.overview()

    def told(play):
        return pages.get(play.get_absolute_url() + "forecast/").text

    assert "It was anyone’s game" in told(ladder[0])
    assert "As forecast: Ann had the best chance" in told(ladder[-1])
    assert "An upset! Di won" in told(upset)
    assert not told(together).strip()
    assert str(upset.uuid) in pages.get(scribe.url + "stats/forecast/record/").text


def test_a_win_that_sides_shared_is_nobodys_chance_and_no_upset(scribe, pages, api, ladder):
    shared = scribe.log("Catan", seats(Ann=False, Bo=False, Cy=True, Di=True))
    ours, theirs = {"team": 1, "won": True}, {"team": 2}
    team = scribe.log("Catan", seats(Cy=ours, Di=ours, Ann=theirs, Bo=theirs))
    scribe.overview()
    found = api.get(f"{scribe.api}plays/{shared.uuid}/forecast/").json()
    assert (found["upset"] > 1.3, found["is_upset"]) == (True, False)
    assert "this win was shared" in pages.get(shared.get_absolute_url() + "forecast/").text
    record = api.get(scribe.api + "stats/forecast/record/").json()
    recap = api.get(f"{scribe.api}nights/{team.night.uuid}/recap/").json()
    upsets = [*record["upsets"], *(h for h in recap["highlights"] if h["kind"] == "upset")]
    assert [each["play"] for each in upsets] == [str(team.uuid)] * 2


def test_a_live_play_dates_its_forecast_and_has_none_for_unknown_teams(scribe, pages, ladder):
    alone, in_teams = (
        pages.get(scribe.begin(game, 5, []).get_absolute_url() + "forecast/").text
        for game in ("yahtzee", "avalon")
    )
    assert "Before the play: Ann is the favourite" in alone
    assert not in_teams.strip()


def test_where_only_one_will_lose_no_share_of_the_win_is_called_a_chance(scribe, pages, ladder):
    play = scribe.begin("cockroach-poker", 3, [])
    table = {"seat": [scribe.player(name).uuid for name in ("Ann", "Bo", "Cy")]}
    before = pages.get(scribe.url + "stats/forecast/chances/", table | {"game": play.game.uuid})
    for page in (before, pages.get(play.get_absolute_url() + "forecast/")):
        assert "All but one will win. The safest: Ann." in page.text
        assert "shares of one win" in page.text


def test_the_fairest_teams_pair_the_best_with_the_worst(ladder, ask):
    answer = ask("Ann", "Bo", "Cy", "Di", team=[1, 1, 2, 2], split=2).json()
    assert names(answer["sides"]) == [["Ann", "Bo"], ["Cy", "Di"]]
    assert names(answer["fairest_teams"]) == [["Ann", "Di"], ["Bo", "Cy"]]
    assert answer["sides"][0]["chance"] - 0.5 > abs(answer["fairest_teams"][0]["chance"] - 0.5)


def test_a_line_up_that_cannot_be_is_refused_with_its_cause(scribe, owner, api, pages, ladder, ask):
    outsider = create_player(create_group("Elsewhere", "UTC", owner), "Zed").uuid
    for reply, cause in (
        (ask("Ann", "Ann"), "Ann has two seats"),
        (ask("Ann", "Bo", team=[1]), "one for each seat"),
        (ask("Ann", "Bo", split=3), "more teams than players"),
        (ask("Ann", "Bo", first_play=[2]), "no such seat"),
        (ask("Ann", "Bo", game=outsider), "no such game"),
        (ask(seat=[outsider, "guest"]), "no such player"),
    ):
        assert (reply.status_code, cause in reply.json()["detail"]) == (400, True), reply.json()
    page = pages.get(scribe.url + "stats/forecast/", {"seat": "Ann", "team": "x"}).text
    assert "no such player" in page
    assert "“Team” must be a whole number" in page


def test_only_plays_with_one_winner_no_teams_and_no_guests_are_judged(scribe, api):
    first = scribe.log("Catan", seats(Ann=2, Bo=1, Cy=0))
    scribe.log("Catan", seats(Ann=2, Bo=2, Cy=0))
    scribe.log("Catan", seats(Ann={"team": 1, "won": True}, Bo={"team": 2}))
    scribe.log("Catan", [*seats(Ann=True), {"kind": "stranger"}])
    scribe.log("Catan", seats(Ann=1, Bo=1), ending="drawn")
    scribe.log("Woolfy", seats(Ann=True, Bo=False))
    last = scribe.log("Catan", seats(Ann=1, Cy=2))
    printed = json.loads(run("stats", "--group", "Tuesday Club", "--json").out)["forecast"]
    replies = (api.get(f"{scribe.api}plays/{play.uuid}/forecast/") for play in (first, last))
    given = [side["chance"] for reply in replies for side in reply.json()["sides"] if side["won"]]
    assert (printed["plays"], printed["verdict"]) == (2, "too_early")
    assert printed["chance_log_loss"] == pytest.approx((log(3) + log(2)) / 2, abs=1e-6)
    assert printed["log_loss"] == pytest.approx(-fmean(map(log, given)), abs=1e-3)
    assert (printed["favourite_wins"], printed["guessed_wins"]) == (0.3333, 0.8333)


def test_ratings_are_overall_by_game_over_time_and_for_teams(scribe, api, ladder):
    ours, theirs = {"team": 1, "won": True}, {"team": 2}
    for _ in range(3):
        last = scribe.log("Tichu", seats(Cy=ours, Di=ours, Ann=theirs, Bo=theirs))
    di = scribe.figures_of("Di")
    overall = api.get(scribe.api + "stats/ratings/").json()
    assert [each["player"]["name"] for each in overall["players"]] == ["Ann", "Bo", "Cy", "Di"]
    assert [([p["name"] for p in t["players"]], t["wins"]) for t in overall["teams"]] == [
        (["Ann", "Bo"], 0),
        (["Cy", "Di"], 3),
    ]
    catan, tichu = di.game_ratings
    assert (catan.plays, tichu.plays, di.rating.plays) == (6, 3, 9)
    assert catan.rating < di.rating.rating < tichu.rating
    at_tichu = api.get(scribe.api + "stats/ratings/", {"game": last.game.uuid}).json()
    assert at_tichu["players"][-1]["rating"] == tichu.rating
    line = [point.rating for point in di.rating_history]
    assert (line.index(min(line)), line[-1]) == (5, di.rating.rating)
    assert di.rating_history[0].deviation > di.rating.deviation


SWITCHED = {
    "ratings": ["Rating over time", "give or take", "Ratings at this game", "stats/ratings/", "±1"],
    "forecasts": ["stats/forecast/", "/forecast/", "As forecast"],
    "nemeses": ["Nemesis", "Head to head"],
    "leaderboards": ["Leaderboard", "Who wins it", "champion", "wins more", "stats/ratings/"],
}


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("switch", SWITCHED)
def test_a_switch_takes_its_figures_away_everywhere_and_leaves_the_rest(
    scribe, pages, api, ladder, switch
):
    di, catan = scribe.player("Di").uuid, ladder[0].game.uuid
    subjects = ["stats/", f"stats/players/{di}/", f"stats/games/{catan}/"]
    more = [f"stats/forecast/?seat={di}&seat=guest", "stats/forecast/record/", "stats/ratings/"]
    more.append(f"plays/{ladder[-1].uuid}/forecast/")

    def shown():
        tails = [*subjects, *more, f"plays/{ladder[-1].uuid}/", "log/"]
        text = "".join(pages.get(scribe.url + tail).text for tail in tails)
        return {word for words in SWITCHED.values() for word in words if word in text}

    before = shown()
    setattr(scribe.group, f"shows_{switch}", False)
    scribe.group.save(update_fields=[f"shows_{switch}"])
    assert before >= set(SWITCHED[switch])
    assert not shown() & set(SWITCHED[switch])

    nulls, refused = {
        "ratings": ({"rating", "game_ratings", "rating_history", "ratings"}, [2]),
        "forecasts": ({"forecast"}, [0, 1, 3]),
        "nemeses": ({"head_to_head", "nemesis"}, []),
        "leaderboards": ({"better_than_chance", "champions", "ratings"}, [2]),
    }[switch]
    empty_anyway = {"best_partner", "average_minutes", "sheet"}
    commands = ([], ["--player", "Di"], ["--game", "Catan"])
    printed = [run("stats", "--group", "Tuesday Club", "--json", *c).out for c in commands]
    for answers in (map(json.loads, printed), (api.get(scribe.api + t).json() for t in subjects)):
        found = {key for answer in answers for key, value in answer.items() if value is None}
        assert found - empty_anyway == nulls
    assert [
        n for n, tail in enumerate(more) if api.get(scribe.api + tail).status_code == 400
    ] == refused
    text = "".join(run("stats", "--group", "Tuesday Club", *c).out for c in commands)
    words = {
        "ratings": "Rating",
        "forecasts": "Forecast",
        "nemeses": "Nemesis",
        "leaderboards": "Leaderboard",
    }
    assert {name for name, word in words.items() if word not in text} == {switch}


def losses(name):
    """(ours, chance's) for each scored play, read straight from the file and not imported."""
    file = json.loads((needs.samples() / "bgstats" / f"{name}.json").read_text("utf-8"))
    anonymous = {player["id"] for player in file["players"] if player.get("isAnonymous")}
    cooperative = {game["id"] for game in file["games"] if game.get("cooperative")}
    memory = Memory()
    for play in sorted(file["plays"], key=lambda play: play["playDate"]):
        table = [
            Contender(
                None if seat["playerRefId"] in anonymous else seat["playerRefId"],
                int(seat.get("team") or 0) if play.get("usesTeams") else None,
                bool(seat.get("newPlayer")),
                bool(seat.get("winner")),
                seat.get("rank") or None,
            )
            for seat in play["playerScores"]
        ]
        counts = not play.get("ignored") and play["gameRefId"] not in cooperative
        if counts and len(table) > 1 and any(seat.won for seat in table):
            notes, _ = memory.take(play["gameRefId"], table, True)
            if notes.scored:
                yield -log(notes.winners_chance), log(len(table))


def test_on_real_logs_the_forecasts_beat_the_published_figure_and_are_nowhere_worse_than_chance():
    logs = [list(losses(name)) for name in "abcde"]
    assert max(fmean(ours - even for ours, even in plays) for plays in logs) < 0.005
    gain = fmean(even - ours for plays in logs for ours, even in plays)
    assert gain > 1.013 - 0.9925
