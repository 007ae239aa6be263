"""The picture of a game that has no cover, drawn from its name and category."""
