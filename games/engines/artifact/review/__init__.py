"""Artifact's review. The cards are never logged, so it has no chances: only what the books show."""

from games.engines.artifact.review.reviewer import ArtifactReviewer

REVIEWER = ArtifactReviewer()
