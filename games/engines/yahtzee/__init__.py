"""Yahtzee, with Kniffel and Yatzy: five dice, three rolls, and a card of boxes to fill."""

from games.engines.yahtzee.engine import Yahtzee

ENGINE = Yahtzee()
