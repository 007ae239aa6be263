"""Artifact: dig at four sites, ship the finds home, and exhibit them."""

from games.engines.artifact.engine import Artifact

ENGINE = Artifact()
