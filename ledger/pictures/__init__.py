"""A group's own pictures of its games and players: photographed, or fetched."""
