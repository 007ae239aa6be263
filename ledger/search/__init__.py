"""One search box for a group's games, players, nights and plays."""
