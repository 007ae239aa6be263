"""What events say and add up to. Plain Python: no database, no Django."""
