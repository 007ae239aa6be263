"""The catalog of games, and their rule engines."""
