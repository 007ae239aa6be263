"""How a spreadsheet was read and what it leaves open, in words."""

from django.utils.translation import gettext_lazy as _

from ledger.transfer.formats.questions import Question

ROLES = {
    "ignore": _("Not imported"),
    "date": _("Date"),
    "game": _("Game"),
    "person": _("This player’s result"),
    "player": _("A player’s name"),
    "players": _("Several players’ names"),
    "score": _("Score"),
    "place": _("Finishing place"),
    "winner": _("Winner"),
    "result": _("A place, a score or a win"),
    "play": _("The play’s number"),
    "time": _("Time of day"),
    "location": _("Where it was played"),
    "minutes": _("Duration"),
    "quantity": _("How many times"),
    "notes": _("Notes"),
    "part": _("A part of a score"),
    "opponent": _("An opponent’s name"),
    "opponent_score": _("The opponent’s score"),
    "teammate": _("A name in this row’s team"),
    "team1": _("A name in team 1"),
    "team2": _("A name in team 2"),
    "team3": _("A name in team 3"),
    "team4": _("A name in team 4"),
    "ranking": _("Names in finishing order"),
    "team": _("Team"),
    "side": _("The team’s name"),
    "run_by": _("Who ran the game"),
    "roles": _("Role, faction or colour"),
    "expansions": _("Expansions"),
    "variants": _("Variant"),
    "tags": _("Tags"),
    "rounds": _("Rounds"),
    "starts": _("Starting player"),
    "first_play": _("First play"),
    "loser": _("Loser"),
    "winner_score": _("The winner’s score"),
    "loser_score": _("The loser’s score"),
    "winner_role": _("The winner’s role"),
    "loser_role": _("The loser’s role"),
    "placed": _("Who took this place"),
    "tie_break": _("Tie-break"),
    "cooperative": _("Cooperative"),
    "scoring": _("Way of scoring"),
    "ending": _("Ending"),
    "excluded": _("Left out of statistics"),
    "no_win_stats": _("No win statistics"),
    "seat": _("Player, guest or bot"),
    "player_id": _("The player’s id"),
    "run_by_id": _("The id of whoever ran the game"),
    "game_id": _("The game’s id"),
    "bgg_id": _("The game’s BoardGameGeek id"),
}
LAYOUTS = {
    "columns": _("A row for each play and a column for each player"),
    "rows": _("A row for each player’s result"),
    "blocks": _("A row for each play, with columns for each seat"),
    "list": _("A row for each play, with all its players in one cell"),
    "winner": _("A row for each play, without a list of its players"),
    "sides": _("A row for each play, with columns for each side"),
    "teams": _("A row for each team’s result"),
}
QUESTIONS = {
    "encoding": _("Which encoding is the text in? It could be {example}."),
    "columns": _("Which columns hold the date, the game, the players and the result?"),
    "game": _("Which game is this sheet about? No column names one."),
    "dates": _("Does the day or the month come first in {example}?"),
    "cells": _("Are the players’ numbers places or scores?"),
    "decimal": _("Which is the decimal mark in a score such as {example}?"),
    "me": _("Whose log is this? It names only their opponents."),
    "blanks": _("Many rows have no date or no game. Is it the one above?"),
    "absent": _("Does 0 mean that somebody did not play?"),
    "sheet": _(
        "Each sheet seems to be about one game, but these need a closer look: {example}. "
        "What shall come in now?"
    ),
}
DOUBTS = {
    "no-plays": QUESTIONS["columns"],
    "two-readings": _("The sheet can be read in more than one way. Which is right?"),
    "cells-do-not-fit": _(
        "“{example}” cannot be read as you chose: its cells hold something else."
    ),
    "no-use": _(
        "“{example}” cannot be read as you chose: there are no players for it to belong to, "
        "or another column says the same."
    ),
    "rows-skipped": _("Most rows would be skipped. How should the sheet be read?"),
    "no-header": _("Some columns have no header ({example}). What do they hold?"),
    "grouping": _("Which rows belong to one play? No number or date makes it clear."),
    "mirrored": _("Each play seems to be there twice, once for each side. Is that so?"),
    "rows-are-parts": _("Is each row a play of its own? They may be rounds, or parts of a score."),
    "not-a-player": _("Is this a player: {example}? It may be a figure of some other kind."),
    "players-left-out": _("Some players seem to be left out, under {example}. Who played?"),
    "no-players": _("No column is clearly the players’. Are they under {example}?"),
    "results-for-some": _("Only some of the players have a result. Do they play in teams?"),
    "winner-not-seated": _("“{example}” often names nobody who played. Who won?"),
    "winner-unread": _("“{example}” may say who won, but how is not clear. Who won?"),
    "no-results": _("Most plays would have no result. Does a column say who won?"),
    "everybody-wins": _("Everybody would win most of their plays. Does a column say who won?"),
}
"""Why the columns are asked about."""
ANSWERS = {
    "dates": {"dmy": _("Day first"), "mdy": _("Month first")},
    "cells": {"places": _("Places"), "scores": _("Scores"), "won": _("Won or lost")},
    "blanks": {"above": _("The same as above"), "unknown": _("It is not known")},
    "absent": {"0": _("0 means that they did not play"), "-": _("0 is a score")},
    "decimal": {"point": _("The point: 1,234.5"), "comma": _("The comma: 1.234,5")},
    "encoding": {
        "Windows-1252": _("Western European (Windows-1252)"),
        "Windows-1250": _("Central European (Windows-1250)"),
        "Big5": _("Traditional Chinese (Big5)"),
        "gb18030": _("Simplified Chinese (GB)"),
        "cp932": _("Japanese (Shift JIS)"),
        "cp949": _("Korean (EUC-KR)"),
        "cp1251": _("Cyrillic (Windows-1251)"),
        "mac-roman": _("Older Macs (Mac Roman)"),
    },
}


def worded(question: Question) -> str:
    return str(DOUBTS.get(question.reason) or QUESTIONS[question.choice]).format(
        example=question.example
    )
