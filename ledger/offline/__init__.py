"""What lets a phone open the site with no connection."""
