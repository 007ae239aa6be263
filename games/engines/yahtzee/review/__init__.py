"""Yahtzee's review, in points, from the exact expected score of every card."""

from games.engines.yahtzee.review.reviewer import YahtzeeReviewer

REVIEWER = YahtzeeReviewer()
