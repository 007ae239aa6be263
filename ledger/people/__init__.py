"""Accounts, groups and players: ordinary rows, which can change and be erased."""
