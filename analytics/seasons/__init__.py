"""Seasons for a league, and challenges such as 10 × 10."""
