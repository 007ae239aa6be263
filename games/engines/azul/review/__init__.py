"""The review of a play of Azul. Start reading at `chances`."""

from games.engines.azul.review.reviewer import AzulReviewer

REVIEWER = AzulReviewer()
