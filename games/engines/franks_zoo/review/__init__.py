"""The review of a play of Frank's Zoo. Start reading at `chances`."""

from games.engines.franks_zoo.review.reviewer import ZooReviewer

REVIEWER = ZooReviewer()
