"""Finding games by name."""
