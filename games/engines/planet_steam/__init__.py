"""Planet Steam: bid for specialists and land, run tanks, and play the market."""

from games.engines.planet_steam.engine import PlanetSteam

ENGINE = PlanetSteam()
