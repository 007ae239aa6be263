"""How often visitors may ask, how many at once, and with how much; see docs/server/deploying.md."""
