"""The review of a play of Bluff. `habits` are the players, and `chances` what follows from them."""

from games.engines.bluff.review.reviewer import BluffReviewer

REVIEWER = BluffReviewer()
