"""The whole installation in one file, and back again. docs/backups.md gives the format."""
