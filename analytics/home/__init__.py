"""A group's first page."""
