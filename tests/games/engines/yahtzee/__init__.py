"""Yahtzee, by each set of rules beside the printed one."""

OPTION_SETS = [
    {"rules": rules} for rules in ("free-joker", "no-joker", "no-bonus", "kniffel", "yatzy")
]
