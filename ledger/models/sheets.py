"""A group's own score sheets."""
