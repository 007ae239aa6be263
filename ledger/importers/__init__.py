"""Bring in another logger’s history. Parsing is pure, and apart from saving."""
