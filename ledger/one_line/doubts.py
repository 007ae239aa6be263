"""What a reading is not sure of, and the answers that would settle it."""

from typing import Literal, NamedTuple

About = Literal[
    "which-game",
    "guessed-game",
    "new-game",
    "no-game",
    "which-player",
    "guessed-player",
    "new-player",
    "who-speaks",
    "new-role",
    "unread",
    "fixed-day",
    "stray-number",
    "minus",
    "mistyped-number",
    "places",
    "missing-score",
    "who-won",
    "check-winner",
    "against-scores",
    "draw",
    "no-players",
    "alone",
    "which-side",
    "check-sides",
    "empty-side",
]
NEW, LEAVE_OUT, DRAW = "new", "leave-out", "draw"
AS_SCORES, AS_PLACES = "scores", "places"
GAME, WINNERS, NUMBERS, SIDE, SPEAKER = "game", "winners", "numbers", "side", "speaker"
"""The questions that a line asks once at most."""


class Choice(NamedTuple):
    answer: str
    name: str = ""
    """Of the game, player, winners or side. The other answers are worded by what they do."""


class Doubt(NamedTuple):
    about: About
    said: str = ""
    """The words of the line that it is about, or the players."""
    taken_as: str = ""
    question: str = ""
    choices: tuple[Choice, ...] = ()
    is_weighty: bool = True
    """It could change who played or who won."""
