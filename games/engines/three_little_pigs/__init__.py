"""The Three Little Pigs: roll for doors, windows and roofs, and blow the others' houses down."""

from games.engines.three_little_pigs.engine import ThreeLittlePigs

ENGINE = ThreeLittlePigs()
