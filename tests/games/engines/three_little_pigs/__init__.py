OTHER_BLACK_DIE = ["wolf", "wolf", "door", "door", "window", "roof"]
OPTION_SETS = [
    {
        "white_dice": ["door", "window", "window", "window", "roof", "roof"],
        **{f"black_die_{number}": OTHER_BLACK_DIE for number in (1, 2, 3)},
    }
]
