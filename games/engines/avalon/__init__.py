"""The Resistance: Avalon, and without Merlin The Resistance: two secret sides send out teams."""

from games.engines.avalon.engine import Avalon

ENGINE = Avalon()
