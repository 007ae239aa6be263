"""Campaigns: a run of plays of one game, with a party and counters."""
