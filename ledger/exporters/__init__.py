"""Take a group’s history out: its plays for other programs, or one play, as a file."""
