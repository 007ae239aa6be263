"""Seasons and challenges."""
