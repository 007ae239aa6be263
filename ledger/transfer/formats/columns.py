"""Our own spreadsheet: a row for each seat. Plain Python, shared by its writers and its reader."""

import re

HEADERS = (
    "Date",
    "Time",
    "Game",
    "Player",
    "Score",
    "Place",
    "Winner",
    "Team",
    "Roles",
    "Seat",
    "Starts",
    "First play",
    "Tie-break",
    "Location",
    "Minutes",
    "Rounds",
    "Expansions",
    "Variants",
    "Tags",
    "Notes",
    "Scoring",
    "Cooperative",
    "Ending",
    "Excluded",
    "No win stats",
    "BGG ID",
    "Play ID",
    "Player ID",
    "Game ID",
    "Side name",
    "Run by",
    "Run by ID",
)
FORMULA = re.compile(r"'*[=+\-@＝＋－＠\t\r]")
"""Text that a spreadsheet would run. Leading apostrophes count, so that guarding is reversible."""


def guard(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text
