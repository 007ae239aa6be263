from django.db import connection
from django.test.utils import CaptureQueriesContext

from ledger.campaigns.keeping import start_from_plays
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
    campaign = start_from_plays([scribe.log("Our Town", each) for each in tables], scribe.actor)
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
        start_from_plays([scribe.log(f"Game {number}", seats(Ann=1))], scribe.actor)
    assert queries(play) == few
