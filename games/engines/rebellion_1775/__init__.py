"""1775: Rebellion. Two sides of two factions raise flags until a truce brings the treaty."""

from games.engines.rebellion_1775.engine import Rebellion

ENGINE = Rebellion()
