"""Azul: each player's wall, counted at the end of every round. The drafting is not logged."""

from games.engines.azul.engine import Azul

ENGINE = Azul()
