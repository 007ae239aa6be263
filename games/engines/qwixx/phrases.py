"""The game's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

TERMS = {"red": _("red"), "yellow": _("yellow"), "green": _("green"), "blue": _("blue")}

PHRASES: dict[str, Phrase] = {
    "replaces": _("Logging moves replaces everyone’s card"),
    "standing": _("Points on the card"),
    "ending.two-rows": _("A second row was closed."),
    "ending.misthrows": _("A player took a fourth misthrow."),
    "set-up.dice": _(
        "Take the two white dice and the four coloured ones. {seat:seat} rolls first."
    ),
    "set-up.cards": _(
        "You need no paper. Open this play on every phone and choose your own card, "
        "or keep all the cards on one."
    ),
    "set-up.slips": _("Tap a number to cross it. After a slip, tap Undo, or tap the cross again."),
    "crossed-already": _("{seat:seat} has already crossed {row:term} {number}."),
    "no-fifth-misthrow": _("{seat:seat} already has all four misthrows."),
    "passed-over": _(
        "Crosses go from left to right. {seat:seat} has crossed {row:term} {last}, "
        "so the {number} is lost."
    ),
    "too-few-to-close": _(
        "The {row:term} {number} needs five earlier crosses in its row, and {seat:seat} has {has}."
    ),
    "row-closed": _(
        "The {row:term} row was closed before this cross arrived. It counts if it was made in time."
    ),
    "ended": _(
        "The game ended before this cross arrived, and {seat:seat} has one from the last roll. "
        "It counts if it was made in time."
    ),
    "ended-first": _(
        "The game ended before this misthrow arrived. It counts if {seat:seat} took it in time."
    ),
    "no-more-rolls": _("The game has ended, so nobody rolls again."),
    "not-ended": _("The game goes on until a second row is closed, or a fourth misthrow."),
    "misthrow-owed": _("{seat:seat} has crossed nothing on their own roll, and owes a misthrow."),
    "not-the-roller": _(
        "Only the roller takes a misthrow. That is {roller:seat}, not {seat:seat}."
    ),
    "no-misthrow-owed": _("{seat:seat} has already used this roll, and owes no misthrow."),
    "roll-used": _("{seat:seat} has already used this roll."),
    "not-the-white-sum": _("{seat:seat} may cross only the white dice’s sum, which is {sum}."),
    "not-on-the-dice": _("The dice that {seat:seat} may still use make no {row:term} {number}."),
    "hint.dice-dropped": _(
        "If the dice have been rolled again, record it anyway. "
        "They are then not checked until you log another roll."
    ),
    "warn.no-dice": _("The dice are then not checked until you log another roll."),
    "ask.cross": _("Tap a number to cross it"),
    "ask.roller": _("{seat:seat} must cross, or take a misthrow"),
    "ask.last-crosses": _("Game over. All last crosses in?"),
    "ask.take-back-cross": _("{seat:seat}: rub out {row:term} {number}?"),
    "ask.take-back-misthrow": _("{seat:seat}: rub out a misthrow?"),
    "ask.who-rolls": _("Who rolls?"),
    "ask.white": _("One white die"),
    "ask.other-white": _("The other white die"),
    "ask.die": _("The {row:term} die"),
    "ask.row": _("Where on the card?"),
    "ask.number": _("Which {row:term} number?"),
    "ask.whose": _("Whose card is wrong?"),
    "ask.wrong-number": _("Tap a number to put its cross in, or to rub it out"),
    "ask.misthrows": _("How many misthrows?"),
    "spot.cross": "{seat:seat}: {row:term} {number}",
    "spot.misthrow": _("{seat:seat}: misthrow"),
    "choice.crossed": "✕ {number}",
    "choice.roll": _("Log the dice (optional)"),
    "choice.no-dice": _("Stop logging dice"),
    "choice.add-up": _("Add up the cards"),
    "choice.take-back": _("Rub it out"),
    "choice.misthrow": _("Misthrow"),
    "choice.misthrows": _("Misthrows"),
    "choice.adjust": _("A card is wrong"),
    "said.cross": _("{seat:seat} crosses {row:term} {number}."),
    "said.lock": _("{seat:seat} crosses {row:term} {number} and the lock."),
    "said.passed": ngettext_noop("That loses {count} number.", "That loses {count} numbers."),
    "said.misthrow": _("{seat:seat} takes misthrow {number} of 4."),
    "said.ends": _("That ends the game."),
    "said.roll": _("{seat:seat} rolls a white {one} and {other}."),
    "said.stray-roll": _(
        "Somebody rolls a white {one} and {other}. It is not known who, so nothing is checked."
    ),
    "said.die": _("The {row:term} die: {face}."),
    "said.no-dice": _("The table goes on without logging the dice."),
    "said.add-up": _("The cards are added up."),
    "said.put-in": _("{seat:seat} puts in a missed cross: {row:term} {number}."),
    "said.rubbed-out": _("{seat:seat} rubs out {row:term} {number}."),
    "said.recount": _("{seat:seat} corrects the misthrows to {number}."),
}
