"""The review of any score sheet: awards from its numbers, and chances if it has rounds."""

from games.engines.sheet.review.reviewer import SheetReviewer

REVIEWER = SheetReviewer()
