"""Inkognito: find your partner among the masks, and carry out the mission that you share."""

from games.engines.inkognito.engine import Inkognito

ENGINE = Inkognito()
