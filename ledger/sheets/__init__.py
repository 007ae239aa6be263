"""A group’s score sheets, and the plays that are written on them."""
