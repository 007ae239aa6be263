"""Bluff. Its options are all tick boxes; this set tries them together."""

OPTION_SETS = [{"exact_costs_everyone": True, "loser_starts": True}]
