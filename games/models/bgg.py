"""What BoardGameGeek last said of a game."""
