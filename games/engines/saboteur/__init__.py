"""Saboteur: dig a tunnel to the gold, while some of the diggers secretly hinder it."""

from games.engines.saboteur.engine import Saboteur

ENGINE = Saboteur()
