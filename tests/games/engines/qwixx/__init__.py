"""Qwixx, which has no options."""
