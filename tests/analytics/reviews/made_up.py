"""Reviews with whatever a test needs in them, stored as the worker would."""

import html

import msgspec
from django.utils.html import strip_tags

from analytics.models import PlayReview
from analytics.reviews.stale import revision_for
from games.engines.messages import say
from games.review.parts import Review
from tests.games.engines.playing import play_file

TYPICAL = play_file("cockroach-poker", "typical")


def made_up(**parts):
    headline = say("headline.won-by", seat=0, count=3)
    return Review(**{"moves": 16, "finished": True, "winners": (0,), "headline": headline} | parts)


def finished(scribe):
    return scribe.begin("cockroach-poker", 3, TYPICAL.moves)


def store(play, review):
    """None is a review that failed."""
    play.refresh_from_db()
    PlayReview.objects.filter(play=play).delete()
    PlayReview.objects.create(
        play=play,
        group=play.group,
        play_version=play.version,
        revision=revision_for(play.engine),
        body=msgspec.json.encode(review).decode() if review else "",
        comeback=review and review.comeback and review.comeback.chance,
    )
    return play


def words_on(response):
    return " ".join(html.unescape(strip_tags(response.text.replace("><", "> <"))).split())
