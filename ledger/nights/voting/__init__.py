"""Suggesting games for a night, and voting for them."""
