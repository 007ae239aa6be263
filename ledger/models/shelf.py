"""The copies that a group and its players own or wish for."""
