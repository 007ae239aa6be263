"""Cockroach Poker: hand a card over, say what it is, and hope to be misjudged."""

from games.engines.cockroach_poker.engine import CockroachPoker

ENGINE = CockroachPoker()
