"""The review of a play of 1775. The cubes on the board are not logged, so it has no chances."""

from games.engines.rebellion_1775.review.reviewer import RebellionReviewer

REVIEWER = RebellionReviewer()
