"""The recap of a night, and the year in review."""
