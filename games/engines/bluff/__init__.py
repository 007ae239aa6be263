"""Bluff: bid on every die at the table while seeing only your own."""

from games.engines.bluff.engine import Bluff

ENGINE = Bluff()
