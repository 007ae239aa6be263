"""The review of a play of Inkognito. The game is all talk, so it has no chances."""

from games.engines.inkognito.review.reviewer import InkognitoReviewer

REVIEWER = InkognitoReviewer()
