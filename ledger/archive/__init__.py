"""A whole group as one file, and back. docs/archive.md describes the format."""
