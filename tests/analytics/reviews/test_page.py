import re

import pytest
from django.urls import reverse

from analytics.projection.refresh import refresh
from analytics.reviews.projecting import keep_reviews
from games.engines.messages import say
from games.engines.reviewing import Award, Decision, KeyMoment, Lies
from games.review.parts import TurningPoint
from ledger.people.players import erase
from ledger.plays.corrections import Change, last_step
from ledger.store.history import history_of
from tests.analytics.reviews.made_up import TYPICAL, finished, made_up, store, words_on
from tests.games.engines.playing import play_file
from tests.scribe import seats

HTMX = {"HX-Request": "true"}
SAID = say("headline.lost", seat=1)


def decision(move, cost, seat=1):
    both = {"chosen": say("headline.drawn"), "best": say("headline.shared")}
    return Decision(move=move, seat=seat, cost=cost, kind="headline.beaten", **both)


FULL = made_up(
    awards=(Award(SAID, (1,), move=4),),
    chances=((0.4, 0.3, 0.3), (0.1, 0.6, 0.3), (1, 0, 0)),
    turning_points=(TurningPoint(2, 0, 0.1, 1, (SAID,)),),
    key_moments=(KeyMoment(7, SAID),),
    decisions=tuple(decision(move, move / 100) for move in range(1, 7)),
    luck=(0.31, -0.2, 0),
    lies=(Lies(0, 2, told=3, believed=2),),
    gaps=(say("headline.together"),),
)


def address(play):
    return reverse("review", args=[play.group.uuid, play.uuid])


def test_a_finished_plays_page_loads_its_review_below_its_buttons(scribe, pages):
    play = scribe.begin("cockroach-poker", 3, TYPICAL.moves[:-1])
    assert address(play) not in pages.get(play.get_absolute_url()).text
    assert "Only a finished play" in pages.get(address(play)).text
    scribe.move(play, TYPICAL.moves[-1])
    page = pages.get(play.get_absolute_url()).text
    assert page.index("Undo the end") < page.index(address(play)) < page.index("card stack result")


def test_a_result_without_moves_has_none(scribe, pages):
    play = scribe.log("Catan", seats(Ann=3, Bo=2))
    assert address(play) not in pages.get(play.get_absolute_url()).text
    assert "Only a finished play" in pages.get(address(play)).text


def test_it_is_said_to_be_coming_until_the_worker_has_made_it(scribe, pages):
    play = finished(scribe)
    assert "on its way" in pages.get(address(play), headers=HTMX).text
    assert pages.get(address(play) + "?waiting", headers=HTMX).status_code == 204
    keep_reviews(scribe.group)
    ready = pages.get(address(play) + "?waiting", headers=HTMX).text
    assert "Who was in danger" in ready
    assert "/story/" not in ready


def test_a_failed_one_says_so_and_keeps_the_standings(scribe, pages):
    page = pages.get(address(store(finished(scribe), None))).text
    assert "could not be reviewed" in page
    assert "/story/" in page


def test_its_parts_come_in_order_and_lead_to_their_moves(scribe, pages):
    page = pages.get(address(store(finished(scribe), FULL)))
    parts = [
        "Ann won by 3 points.",
        "Bo lost, and everyone else got away.",
        "Who was winning",
        "Ann’s chance went from 10% to 100%.",
        "Key moments",
        "6 points of chance worse",
        "4 points of chance worse",
        "The rest (2)",  # one point is no mistake
        "3 points of chance worse",
        "Ann +31 – Bo −20 −21 Cy 0 –",
        "Cy Ann 2/3",
        "You beat the game.",
        "What the chances assume",
    ]
    places = [words_on(page).index(each) for each in parts]
    assert places == sorted(places)
    assert all(f'replay/?after={move}" data-moment' in page.text for move in (2, 4, 6, 7))


def test_a_group_that_wants_no_decisions_judged_still_has_its_luck(scribe, pages):
    scribe.group.shows_decisions = False
    scribe.group.save()
    words = words_on(pages.get(address(store(finished(scribe), FULL))))
    assert "Ann +31 Bo −20 Cy 0" in words
    assert not any(each in words for each in ("worse than", "Choices", "gone better"))


def test_the_comparisons_follow_when_the_statistics_have_caught_up(scribe, pages):
    play = store(finished(scribe), FULL)
    assert "?compared" in pages.get(address(play)).text
    refresh(scribe.group.pk)
    later = pages.get(address(play) + "?compared", headers=HTMX).text
    assert 'id="compared"' in later
    assert "?compared" not in later
    assert "review-more" not in later  # which would shut whatever has been opened


@pytest.fixture
def shared(scribe, api):
    play = store(finished(scribe), FULL)
    made = api.post(scribe.api + "links/", {"page": "review", "subject": {"id": play.uuid}}, "json")
    return play, made.json()["url"]


def test_its_link_has_the_chances_and_neither_mistakes_nor_ids(shared, client):
    play, url = shared
    page = client.get(url).text
    assert all(each in page for each in ("Ann won by 3 points.", "<polygon", "from 10% to 100%"))
    assert not any(each in page for each in ("worse than", str(play.uuid), str(play.group.uuid)))


def test_its_link_shows_nothing_while_the_play_is_voided_or_reopened(shared, scribe, client, api):
    play, url = shared
    end = last_step(history_of(play))
    scribe.record(play, Change("void"))
    assert client.get(url).status_code == 404
    scribe.record(play, Change("restore"))
    assert "review is not ready" in client.get(url).text
    scribe.record(play, Change("undo", target=end))
    resting, unknown = client.get(url), client.get(url[:-3] + "/")
    assert (resting.status_code, words_on(resting)) == (404, words_on(unknown))
    assert "while its play is reopened or voided" in resting.text
    again = {"page": "review", "subject": {"id": play.uuid}}
    assert api.post(scribe.api + "links/", again, "json").status_code == 400


def test_an_erased_player_is_a_guest_on_its_link(shared, scribe, client):
    erase(scribe.player("Ann"))
    page = client.get(shared[1]).text
    assert "Guest 1 won by 3 points." in page
    assert "Ann" not in page


def test_czech_has_a_space_before_every_percent_sign(scribe, pages):
    file = play_file("bluff", "typical")
    play = scribe.begin("bluff", len(file.seats), file.moves)
    keep_reviews(scribe.group)
    scribe.overview()
    for tail in ("", "review/", "forecast/"):
        words = words_on(
            pages.get(play.get_absolute_url() + tail, headers={"Accept-Language": "cs"})
        )
        assert set(re.findall(r"\d(\s?)%", words)) == {" "}
