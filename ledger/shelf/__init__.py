"""The shelf: copies of games, loans and wish lists."""
