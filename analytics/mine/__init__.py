"""My plays: one account across all its groups."""
