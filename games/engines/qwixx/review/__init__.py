"""The review of a play of Qwixx. `habits` are the players, and `chances` what follows from them."""

from games.engines.qwixx.review.reviewer import QwixxReviewer

REVIEWER = QwixxReviewer()
