OPTION_SETS = [
    {
        "starting_money": 12,
        "income_tokens": 4,
        "years": 5,
        "track_spaces": 6,
        "track_markers": 4,
        "known_incomes": [5, None, 8],
        "known_tokens": [{"pile": "type-1", "prestige": 4, "bonus": 1}],
    }
]
