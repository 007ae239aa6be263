"""BoardGameGeek: its files, its API, and what they add to the catalog."""
