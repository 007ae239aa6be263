"""What players think of games: a rating, "want to play" and "not again"."""
