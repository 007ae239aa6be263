import datetime as dt

from django.db import connection
from django.test.utils import CaptureQueriesContext

from ledger.plays.games import game_named
from tests.scribe import seats


def shown(pages, address):
    response = pages.get(address)
    assert response.status_code == 200
    return response


def test_everyone_who_played_has_a_record_for_each_character(saga, pages):
    saga.play("1", False, minutes=50)
    saga.play("1", True, {"Ann": "Brute", "Cy": "Scoundrel"}, minutes=45)
    saga.play("2", True, {"Ann": "Sun"})
    page = shown(pages, saga.campaign.get_absolute_url()).context
    assert [(r.who.name, *r.roles, r.plays, r.wins) for r in page["characters"]] == [
        ("Ann", "Brute", 2, 1),
        ("Ann", "Sun", 1, 1),
        ("Bo", "Tinkerer", 1, 0),
        ("Cy", "Scoundrel", 1, 1),
    ]
    assert (page["time"].hours, page["time"].minutes, page["time"].untimed) == (1, 35, 1)
    assert [chapter.attempt.attempt for chapter in page["chapters"]] == [1, 2, 1]
    assert page["standings"] == []


def test_standings_go_by_wins_then_by_opponents_beaten_unless_switched_off(scribe, pages):
    tables = (seats(Ann=9, Bo=5, Cy=1), seats(Ann=1, Bo=9, Cy=5), seats(Cy=4, Di=4))
    campaign = scribe.campaign_of([scribe.log("Our Town", each) for each in tables])
    standings = shown(pages, campaign.get_absolute_url()).context["standings"]
    assert [(s.place, s.who.name, s.plays, s.wins, s.beaten, s.score) for s in standings] == [
        (1, "Bo", 2, 1, 3, 14),
        (2, "Ann", 2, 1, 2, 10),
        (3, "Cy", 3, 1, 1, 10),
        (4, "Di", 1, 1, 0, 4),
    ]
    scribe.group.shows_leaderboards = False
    scribe.group.save()
    assert "Standings" not in shown(pages, campaign.get_absolute_url()).text


def test_home_shows_only_a_campaign_that_is_going_and_its_game_any(saga, scribe, pages):
    play = saga.play("1", True)
    saga.play("2", False)
    scribe.overview()
    game = f"{scribe.url}stats/games/{play.game.uuid}/"

    def where_it_shows():
        addresses = (scribe.url, game, play.get_absolute_url())
        return [saga.campaign.get_absolute_url() in shown(pages, each).text for each in addresses]

    assert where_it_shows() == [True, True, True]
    assert "You have won 1 of 2 attempts at its scenarios." in shown(pages, game).text
    saga.change(status="paused")
    assert where_it_shows() == [False, True, True]
    saga.change(removed=True)
    assert where_it_shows() == [False, False, False]


def test_a_longer_campaign_takes_no_more_queries(saga, scribe, pages):
    def queries(play):
        own = saga.campaign.get_absolute_url()
        addresses = (own, f"{own}edit/", f"{own}plays/", f"{scribe.url}campaigns/", saga.api)
        counts = []
        for address in (*addresses, play.get_absolute_url()):
            with CaptureQueriesContext(connection) as made:
                shown(pages, address)
            counts.append(len(made))
        return counts

    for scenario in "123":
        play = saga.play(scenario, True, notes="Close")
    few = queries(play)
    for number in range(4):
        play = saga.play(str(number), True, {f"P{number}": "Sun"}, notes=f"Note {number}")
        saga.count(play, gold="1")
        scribe.campaign_of([scribe.log(f"Game {number}", seats(Ann=1))])
    assert queries(play) == few


def test_a_play_without_a_role_makes_no_second_character(saga, scribe, pages):
    bare = {"cooperative": True, "campaign": saga.campaign.uuid}
    scribe.log("Deep Halls", [{"name": "Ann", "won": True}], day=dt.date(2024, 1, 1), **bare)
    saga.play("1", True, {"Ann": "Brute"})
    saga.play("2", True, {"Ann": "Sun"})
    scribe.log("Deep Halls", [{"name": "Ann", "won": True}], day=dt.date(2024, 6, 1), **bare)
    records = shown(pages, saga.campaign.get_absolute_url()).context["characters"]
    assert [(each.roles, each.plays) for each in records] == [(["Brute"], 2), (["Sun"], 2)]


def test_plays_that_all_won_or_none_did_can_be_called_cooperative(scribe, api, pages):
    tables = [[{"name": name, "won": won} for name in ("Ann", "Bo")] for won in (True, None)]
    plays = [scribe.log("Our Cave", table) for table in tables]
    campaign = scribe.campaign_of(plays)
    page, its_api = campaign.get_absolute_url(), f"{scribe.api}campaigns/{campaign.uuid}/"
    stored = api.get(f"{scribe.api}plays/").json()
    for together in (True, False):
        said = api.patch(its_api, {"cooperative": together}, format="json").json()
        text = shown(pages, page).text
        assert (said["cooperative"], "Beat the game" in text) == (together, together)
        assert ("everyone won or nobody did" in text) != together
        assert ('id="characters"' in text, ">Character<" in text) == (True, False)
    assert api.get(f"{scribe.api}plays/").json() == stored
    new = {"game_name": "Our Pond", "cooperative": True}
    assert api.post(f"{scribe.api}campaigns/", new, format="json").json()["cooperative"]


def test_a_run_that_is_made_while_the_list_is_drawn_is_not_missing(scribe, pages, monkeypatch):
    play = scribe.log("Our Town", seats(Ann=1))

    def made_meanwhile(directory):
        scribe.campaign_of([play], "Just made")
        return []

    monkeypatch.setattr("ledger.campaigns.runs.runs_in", made_meanwhile)
    assert "Just made" in shown(pages, f"{scribe.url}campaigns/").text


def test_only_a_games_first_campaign_begins_with_its_last_players(scribe, pages):
    play = scribe.log("Our Town", seats(Ann=1, Bo=2))
    address = f"{scribe.url}campaigns/new/?game={play.game.uuid}"
    assert len(shown(pages, address).context["party"]) == 2
    scribe.campaign_of([play])
    assert shown(pages, address).context["party"] == []


def test_a_scenario_after_midnight_has_its_nights_day_and_beats_no_whole_game(saga, scribe, pages):
    play = saga.play("Barrow", True, day=dt.date(2024, 1, 1), time=dt.time(1, 50))
    text = shown(pages, saga.campaign.get_absolute_url()).text
    assert ("31 Dec 2023" in text, "1 Jan 2024" in text) == (True, False)
    assert "<dt>Scenario</dt>" in shown(pages, play.get_absolute_url()).text
    scribe.overview()
    recap = saga.client.get(f"{scribe.api}nights/{play.night.uuid}/recap/").json()
    assert recap["headline"] == "The table won together in Deep Halls."


def test_a_long_list_is_cut_and_searched_by_a_campaigns_name_or_its_games(saga, scribe, pages):
    def found(**asked):
        page = pages.get(f"{scribe.url}campaigns/", asked)
        return [each.campaign.name for each in page.context["campaigns"]], page.text

    assert 'id="box"' not in found()[1]
    game = game_named(scribe.group, "Frost")
    for name in ("One", *map(str, range(8))):
        scribe.group.campaign_set.create(name=name, game=game, removed=name == "One")
    names, text = found()
    assert (len(names), "The Wanderers" in names, "Search 1 more" in text) == (8, False, True)
    assert found(page=2)[0] == found(q="wander")[0] == found(q="deep")[0] == ["The Wanderers"]
    names, text = found(q="frost", removed=1)
    assert (names, 'name="removed" value="1"' in text) == (["One"], True)
    assert "Nothing has that name." in found(q="deep", game=game.uuid)[1]


def test_the_list_finds_a_campaign_by_someone_in_its_party(saga, scribe, pages):
    scribe.campaign_of([scribe.log("Our Town", seats(Cy=1))], "Cy’s town")
    found = shown(pages, f"{scribe.url}campaigns/?q=ann").context["page"]
    assert list(found) == [saga.campaign]
