"""The index that finds games by name."""
