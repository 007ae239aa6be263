"""The review of a bidding game: the chances after every round, and awards."""

from games.engines.bidding.review.reviewer import BiddingReviewer

REVIEWER = BiddingReviewer()
