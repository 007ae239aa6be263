"""The game's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

TERMS = {
    "blue": _("a blue tile"),
    "yellow": _("a yellow tile"),
    "red": _("a red tile"),
    "black": _("a black tile"),
    "white": _("a white tile"),
    "full-rows": _("full rows"),
    "full-columns": _("full columns"),
    "full-colours": _("full colours"),
    "first-round": _("the first round"),
    "later-rounds": _("later rounds"),
}

PHRASES: dict[str, Phrase] = {
    "option.grey_wall": _("The grey wall: a tile goes anywhere in its row"),
    "ending.full-row": _("A row of a wall was completed."),
    "replaces": _("Logging moves counts the wall for you"),
    "standing": _("Points, with bonuses"),
    "set-up.coloured": _("Everyone takes a board, with the coloured wall up."),
    "set-up.grey": _("Everyone takes a board, with the grey wall up."),
    "set-up.factories": _("Lay out {number} factories, and draw four tiles onto each."),
    "set-up.start": _("{seat:seat} puts the starting marker in the centre, and begins."),
    "set-up.logging": _("Log nothing until the round’s last tile is taken."),
    # Impossible
    "space-taken": _("{seat:seat} already has a tile in row {row}, column {column}."),
    "empty-space": _("{seat:seat} has no tile in row {row}, column {column}."),
    "marker-takes-a-space": _("The starting marker takes a space, so this floor is not empty."),
    "printed-colours": _("On the coloured wall, full colours are counted from the tiles."),
    # Against the rules
    "two-in-a-row": _(
        "A row gets one tile a round, and {seat:seat} already has one in row {row} "
        "from round {round}."
    ),
    "floor-first": _(
        "{seat:seat} has no tile in round {round}. Tap the tiles first, or “No tile” if there is "
        "none. To correct an earlier floor, use “Something else”."
    ),
    "second-floor": _("{seat:seat} already has a floor for round {round}. This one replaces it."),
    "two-markers": _("In round {round}, {holders:seat} already has the starting marker."),
    "no-marker": _(
        "Nobody has the starting marker in round {round}. Whoever took it should tap the lower "
        "line of the floor, and count the marker too."
    ),
    "after-the-last-round": _("A row is full, so the game ends with round {round}."),
    "too-many-colours": _(
        "A full colour has a tile in every row and column, so {seat:seat} can have {most} at most."
    ),
    # The pad
    "ask.wall": _("Tap the new tiles, then the floor"),
    "ask.tile-round": _("In which round did {seat:seat} lay this tile?"),
    "ask.second-tile": _("Row {row} already has its tile for round {round}. And this one?"),
    "ask.floor-round": _("{seat:seat}: which round’s floor is this?"),
    "ask.floor-again": _("{seat:seat} has already entered the floor. Was it wrong?"),
    "ask.take-off": _("Was this tile entered by mistake?"),
    "ask.any-round": _("Tap any space or floor, and then name its round"),
    "ask.round": _("In which round?"),
    "ask.whose": _("Whose board?"),
    "ask.resume-round": _("Which round will be logged next?"),
    "ask.score": _("{seat:seat}’s score after round {round}, without bonuses"),
    "ask.first-score": _("{seat:seat}’s score before round 1"),
    "ask.colours": _("How many colours are on the wall five times?"),
    "note.take-off": _("To add a tile to an earlier round, use “Something else”."),
    "choice.space": _("{seat:seat}: row {row}, column {column}"),
    "choice.floor": _("{seat:seat}: floor {count}"),
    "choice.marker": _("{seat:seat}: floor {count}, with the marker"),
    "choice.colours": ngettext_noop(
        "{seat:seat}: {count} full colour", "{seat:seat}: {count} full colours"
    ),
    "choice.left-over": _("{seat:seat}: the tile in row {row} belongs to round {round}"),
    "choice.round": _("Round {round}"),
    "choice.instead": _("Instead of this row’s tile of round {round}"),
    "choice.no-tile": _("{seat:seat}: no tile in round {round}"),
    "choice.corrects": _("Correct the floor of round {round}"),
    "choice.take-off": _("Take it off"),
    "choice.resume": _("We missed some rounds"),
    "choice.adjust": _("The score track says otherwise"),
    "choice.count-colours": _("Count the full colours"),
    # Commentary
    "said.tile": _("Round {round}: {seat:seat} lays {colour:term} in row {row}, for {points}."),
    "said.grey-tile": _(
        "Round {round}: {seat:seat} lays a tile in row {row}, column {column}, for {points}."
    ),
    "said.no-tile": _("Round {round}: {seat:seat} lays no tile."),
    "said.other-round": _("It had been entered in round {round}."),
    "said.other-column": _("The tile in column {column} comes off."),
    "said.floor": _("{seat:seat} has {count} on the floor, and ends round {round} on {score}."),
    "said.clean-floor": _("{seat:seat} has a clean floor, and ends round {round} on {score}."),
    "said.marker": _("{seat:seat} has the starting marker."),
    "said.floor-again": _("This replaces the floor that was entered before."),
    "said.agreed": _("The score that was agreed after round {round} stands."),
    "said.remove": _(
        "{seat:seat} takes the tile in row {row}, column {column} off again, and has {score}."
    ),
    "said.colours": ngettext_noop(
        "{seat:seat} has {count} full colour.", "{seat:seat} has {count} full colours."
    ),
    "said.resume": _(
        "{seat:seat} carries on in round {round}. Earlier floors that are missing cost nothing."
    ),
    "said.adjust": _("The table agrees that {seat:seat} has {score} after round {round}."),
    "said.first-score": _("The table agrees that {seat:seat} starts on {score}."),
}
