"""A game that is judged in points of its score, on a play's page and over time."""

import pytest

from analytics.models import SeatReview
from analytics.projection.refresh import refresh
from analytics.reviews.projecting import keep_review
from tests.games.engines.playing import play_file

OPENING = "Ann lost 4 points to choices and 83 to the dice."


@pytest.fixture
def play(scribe, client, owner):
    """Ann logs every roll, and Bo only the card."""
    play = scribe.begin("yahtzee", 2, play_file("yahtzee", "every-roll").moves)
    keep_review(play)
    refresh(play.group_id)
    client.force_login(owner)
    return play


def page(client, play):
    return client.get(f"/g/{play.group.uuid}/plays/{play.uuid}/review/").text


def test_the_page_opens_with_luck_and_choices_but_its_picture_tells_no_costs(client, play):
    assert page(client, play).count(OPENING) == 1


def test_a_group_that_wants_no_decisions_judged_is_not_told_their_sum(client, play):
    play.group.shows_decisions = False
    play.group.save()
    assert "to choices" not in (text := page(client, play))
    assert "Bo was the favourite" in text


def test_luck_over_time_is_in_points_and_only_for_those_who_logged_dice(client, play):
    assert SeatReview.objects.get(review=play.pk, number=1).luck is None
    text = client.get(f"/g/{play.group.uuid}/stats/games/{play.game.uuid}/").text
    assert "−83 pts" in text
    assert "Luck is the points" in text
    assert "Luck is the wins" not in text


def test_a_play_for_one_is_not_said_to_lack_a_winner(scribe, client, play):
    moves = [move for move in play_file("yahtzee", "every-roll").moves if move["seat"] == 0]
    text = client.get(scribe.begin("yahtzee", 1, moves).get_absolute_url()).text
    assert "Rematch" in text
    assert 'class="badge">No winner recorded' not in text


def test_only_a_play_with_points_has_a_chart_of_them(scribe, client, play):
    without = scribe.begin("avalon", 5, play_file("avalon", "typical").moves[:6])
    assert "How it went" in client.get(play.get_absolute_url() + "story/").text
    assert not client.get(without.get_absolute_url() + "story/").text.strip()
