"""The review: exact odds within a turn, over an estimate of the boards between turns.

Start reading at `turn`, then `search` and `judging`.
"""

from games.engines.three_little_pigs.review.reviewer import PigsReviewer

REVIEWER = PigsReviewer()
