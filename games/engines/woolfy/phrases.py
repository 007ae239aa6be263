"""The game's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

TERMS = {
    "hat": _("Hat"),
    "bow": _("Bow"),
    "specs": _("Specs"),
    "wolf": _("wolf"),
    "house": _("house"),
    "face-1": _("a 1"),
    "face-2": _("a 2"),
    "face-3": _("a 3"),
    "face-house": _("the house"),
    "straw-house": _("straw house"),
    "wooden-house": _("wooden house"),
    "brick-house": _("brick house"),
    "brick-space": _("brick space"),
    "track": _("track"),
    "exit": _("cauldron exit"),
    "start": _("start"),
    "cauldron": _("cauldron"),
    "clockwise": _("clockwise"),
    "anticlockwise": _("anticlockwise"),
    "red": _("red"),
    "blue": _("blue"),
    "green": _("green"),
    "yellow": _("yellow"),
    "orange": _("orange"),
    "purple": _("purple"),
    "pink": _("pink"),
    "pigs-won": _("the pigs won"),
    "wolf-won": _("the wolf won"),
    "caught": _("caught"),
    "freed": _("freed"),
    "two-caught": _("two caught"),
    "one-caught": _("one caught"),
    "none-caught": _("nobody caught"),
}

PHRASES: dict[str, Phrase] = {
    "option.parts_to_build": _("Parts of the brick house to build"),
    "option.colours": _("The colours of your pigs: Hat, Bow and Specs"),
    "option.board": _("Your board"),
    "ending.all-home": _("All three pigs are safe in the brick house."),
    "ending.all-caught": _("The wolf has all three pigs in his cauldron."),
    "standing": _("Parts built and pigs home, less pigs in the cauldron"),
    "set-up.pieces": _(
        "Stand the pigs and the wolf on their starts, and the cauldron in its place."
    ),
    "set-up.base": _("Lay the base of the brick house. Three parts are left to build."),
    "set-up.no-base": _("Keep all four parts of the brick house beside the board."),
    "set-up.pigs": _(
        "Agree which pig is which. On the screen Hat is {hat:term}, Bow {bow:term} "
        "and Specs {specs:term}; “Players and rules” changes the colours."
    ),
    "set-up.start": _("The youngest starts. As you are seated, that is {seat:seat}."),
    # Impossible
    "no-board": _("This play has no board, so its spaces have no numbers."),
    "no-such-space": _("The board has no space {space}."),
    # Against the rules
    "same-die": _("{pig:term}’s die was just rolled. Choose another pig."),
    "no-rescuer": _("{pig:term} stays in the cauldron until a free pig stops on an exit."),
    "back-to-start": _("A pig never goes back to a start space."),
    "not-built": ngettext_noop(
        "Nobody enters the brick house until it is whole, and {count} part is missing.",
        "Nobody enters the brick house until it is whole, and {count} parts are missing.",
    ),
    "house-full": ngettext_noop(
        "The {house:term} has room for only {count} pig.",
        "The {house:term} has room for only {count} pigs.",
    ),
    "must-move": _("After a number, {pig:term} has to move."),
    "exact-steps": ngettext_noop(
        "{pig:term} cannot get there in exactly {count} step.",
        "{pig:term} cannot get there in exactly {count} steps.",
    ),
    "house-face": _("The house on the die takes a pig into a house or to the brick space."),
    "rescue-to-house": _("The house on the die takes a pig from the cauldron into a house."),
    "already-caught": _("{pig:term} is in the cauldron already."),
    "safe-inside": _("A pig inside a house is safe, and {pig:term} is in one."),
    "out-of-reach": _("The wolf does not pass {pig:term} on his way to the next wolf space."),
    "in-his-way": _("The wolf catches every pig in his way, and {pig:term} is in his way."),
    # The pad
    "ask.pig": _("{seat:seat}, which pig?"),
    "ask.die": _("Whose die was it?"),
    "ask.face": _("{pig:term}’s die shows…"),
    "ask.where": _("Where to?"),
    "ask.space": _("Where to? Tap a space on the board."),
    "ask.caught": _("Who is caught?"),
    "ask.piece": _("Which piece?"),
    "ask.parts": _("How many parts are still to build?"),
    "choice.nobody": _("nobody"),
    "choice.stay": _("stays put"),
    "choice.space": _("space {space}"),
    "choice.piece": _("A piece is somewhere else"),
    "choice.parts": _("The brick house looks different"),
    # Commentary
    "said.missed": _("{seat:seat} rolls the wolf, who catches nobody."),
    "said.caught": _("{seat:seat} rolls the wolf. Into the cauldron: {pigs:term}!"),
    "said.die": _("It was {pig:term}’s die."),
    "said.on-space": _("The pig lands on space {space}."),
    "said.on-place": _("The pig lands on the {place:term}."),
    "said.stays": _("{seat:seat} rolls {face:term}, and {pig:term} stays put."),
    "said.walks": _("{seat:seat} rolls {face:term}, and {pig:term} trots along."),
    "said.to-space": _("{seat:seat} rolls {face:term}, and {pig:term} trots to space {space}."),
    "said.to-start": _("{seat:seat} rolls {face:term}, and {pig:term} goes back to the start."),
    "said.enters": _("{seat:seat} rolls {face:term}, and {pig:term} goes into the {house:term}."),
    "said.builds": ngettext_noop(
        "{seat:seat} rolls {face:term}, and {pig:term} builds. {count} part to go.",
        "{seat:seat} rolls {face:term}, and {pig:term} builds. {count} parts to go.",
    ),
    "said.finishes": _("{seat:seat} rolls {face:term}, and {pig:term} finishes the brick house!"),
    "said.to-the-rescue": _(
        "{seat:seat} rolls {face:term}, and {pig:term} reaches a cauldron exit."
    ),
    "said.freed": _("{seat:seat} rolls {face:term}, and {pig:term} is out of the cauldron!"),
    "said.freed-into": _(
        "{seat:seat} rolls {face:term}, and {pig:term} escapes into the {house:term}!"
    ),
    "said.adjust-parts": ngettext_noop(
        "The table looks again: {count} part is still to build.",
        "The table looks again: {count} parts are still to build.",
    ),
    "said.adjust-space": _("The table moves a piece: {piece:term}, to space {space}."),
    "said.adjust-place": _("The table moves a piece: {piece:term}, to the {place:term}."),
}
