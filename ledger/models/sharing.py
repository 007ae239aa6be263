"""Links that show one page to anyone."""
