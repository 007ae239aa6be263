OPTION_SETS = [
    {"rounds": "up-down", "most_cards": 2, "miss": "tricks-taken", "even_bids": "with-one-card"},
    {"rounds": "up", "most_cards": 3, "exact_points": 5, "trick_points": 2, "miss": "tricks-off"},
    {"rounds": "down", "most_cards": 1, "even_bids": "allowed"},
]
