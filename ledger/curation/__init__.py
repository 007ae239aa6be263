"""The part of curating that reaches into groups: merges of games, and counts of their use."""
