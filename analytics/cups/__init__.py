"""A cup in one evening: its standings, its deals and its finals."""
