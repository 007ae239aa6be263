"""Qwixx: cross numbers off four rows, from left to right, on everyone's rolls."""

from games.engines.qwixx.engine import Qwixx

ENGINE = Qwixx()
