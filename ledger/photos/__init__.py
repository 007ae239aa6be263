"""Photos of plays and nights."""
