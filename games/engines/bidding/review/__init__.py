"""The review of a bidding game: the chances after every round, and awards.

Every start imports this file in its search for the family's games, so it imports nothing itself.
"""
