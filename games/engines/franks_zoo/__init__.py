"""Frank's Zoo: shed your hand by playing animals that would eat the last ones played."""

from games.engines.franks_zoo.engine import FranksZoo

ENGINE = FranksZoo()
