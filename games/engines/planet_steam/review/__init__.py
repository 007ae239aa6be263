"""Planet Steam's review. The board's tracks are not known, so it has no chances: only the books."""

from games.engines.planet_steam.review.reviewer import SteamReviewer

REVIEWER = SteamReviewer()
