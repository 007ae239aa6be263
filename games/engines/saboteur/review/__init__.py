"""The review of a play of Saboteur. Start reading at `chances`."""

from games.engines.saboteur.review.reviewer import SaboteurReviewer

REVIEWER = SaboteurReviewer()
