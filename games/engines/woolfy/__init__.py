"""Woolfy: build the brick house, and get three pigs into it before the wolf has them all."""

from games.engines.woolfy.engine import Woolfy

ENGINE = Woolfy()
