"""The words of the review."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances are worked out for your board, with fair dice and an ordinary family: one "
        "that builds first, frees whoever is caught and then runs for home, and only sometimes "
        "looks out for the wolf. A careful table does better. A choice is judged by what it "
        "does to that family’s chance."
    ),
    "gap.board": _(
        "With your board, the review could also show your chance after every roll, and whose dice "
        "were lucky. Make it on the play form, under “Rules for logging moves”."
    ),
    "gap.spaces": ngettext_noop(
        "After {count} move a pig stood on a space whose number was not logged. No chance is "
        "given there, and the next roll counts as nobody’s luck.",
        "After {count} moves a pig stood on a space whose number was not logged. No chance is "
        "given there, and the next roll counts as nobody’s luck.",
    ),
    "gap.missed": _("Some rolls were not logged, and the review counts only those that were."),
    # Turning points
    "told.brick-space": _("That is where the brick house is built."),
    "told.safe": _("That is out of the wolf’s way."),
    "told.threatened": _("In the wolf’s way now: {pigs:term}."),
    "told.waiting": _("Still in the cauldron: {pigs:term}."),
    "told.all-caught": _("All three pigs are in the cauldron."),
    "told.all-home": _("All three pigs are home."),
    # Decisions
    "chose.die": _("Rolled {pig:term}’s die"),
    "chose.stay": _("Let {pig:term} stay put"),
    "chose.house": _("Took {pig:term} into the {house:term}"),
    "chose.build": _("Sent {pig:term} to build"),
    "chose.exit": _("Took {pig:term} to the cauldron exit on space {space}"),
    "chose.space": _("Took {pig:term} to space {space}"),
    "better.die": _("rolling {pig:term}’s"),
    "better.stay": _("staying put"),
    "better.house": _("going into the {house:term}"),
    "better.build": _("adding a part to the brick house"),
    "better.exit": _("going to the cauldron exit on space {space}"),
    "better.space": _("going to space {space}"),
    "slip.wolf": _("Leaving a pig in the wolf’s way"),
    "slip.rescue": _("Missing a rescue"),
    "slip.shelter": _("Passing up a shelter"),
    "slip.building": _("Passing up a chance to build"),
    "slip.pig": _("Choosing the wrong pig"),
    "slip.way": _("Going the wrong way"),
    # Awards
    "award.last-home": _(
        "{seat:seat} brought {pig:term} home last, and shut the door on the wolf."
    ),
    "award.close-escape": _("Two pigs were in the cauldron at once, and still all three got home."),
    "award.last-caught": _(
        "{seat:seat} rolled the wolf who filled the cauldron. It could have happened to anyone."
    ),
    "award.so-near": _("So near: two pigs were already in the brick house."),
    "award.unfinished": ngettext_noop(
        "The wolf sat down to dinner with the brick house still {count} part short.",
        "The wolf sat down to dinner with the brick house still {count} parts short.",
    ),
    "award.empty-house": _("For sale: one brick house, newly built, no pigs."),
    "award.wolf-caller": ngettext_noop(
        "The wolf’s best friend: {seat:seat} called him with {wolves} of {count} roll.",
        "The wolf’s best friend: {seat:seat} called him with {wolves} of {count} rolls.",
    ),
    "award.quiet-hand": ngettext_noop(
        "On tiptoe: {seat:seat} woke the wolf with only {wolves} of {count} roll.",
        "On tiptoe: {seat:seat} woke the wolf with only {wolves} of {count} rolls.",
    ),
    "award.no-wolves": ngettext_noop(
        "{seat:seat} rolled {count} time, and never woke the wolf.",
        "{seat:seat} rolled {count} times, and never woke the wolf.",
    ),
    "award.cook": ngettext_noop(
        "The wolf’s kitchen help: {seat:seat}’s rolls made {count} catch out of {total}.",
        "The wolf’s kitchen help: {seat:seat}’s rolls made {count} catches out of {total}.",
    ),
    "award.builder": ngettext_noop(
        "The master builder: {seat:seat} laid {count} part of the brick house.",
        "The master builder: {seat:seat} laid {count} parts of the brick house.",
    ),
    "award.roof": _("{seat:seat} and {pig:term} put the last part on the brick house."),
    "award.rescuer": ngettext_noop(
        "The lifeguard: {seat:seat} made {count} rescue from the cauldron.",
        "The lifeguard: {seat:seat} made {count} rescues from the cauldron.",
    ),
    "award.one-rescue": _("The only rescue: {seat:seat} fished {pig:term} out of the cauldron."),
    "award.mouthful": ngettext_noop(
        "What a mouthful: one roll by {seat:seat}, and the wolf had {count} pig.",
        "What a mouthful: one roll by {seat:seat}, and the wolf had {count} pigs.",
    ),
    "award.streak": ngettext_noop(
        "The wolf came up {count} time in a row. Was he hiding in the dice?",
        "The wolf came up {count} times in a row. Was he hiding in the dice?",
    ),
    "award.hungry": ngettext_noop(
        "The wolf went out {count} time, and came home hungry.",
        "The wolf went out {count} times, and came home hungry.",
    ),
    "award.wolves": ngettext_noop(
        "In {rolls} rolls, the wolf made {count} appearance. A fair die brings him one time in "
        "three.",
        "In {rolls} rolls, the wolf made {count} appearances. A fair die brings him one time in"
        " three.",
    ),
    "award.asleep": ngettext_noop(
        "In {count} roll, the wolf never once woke up.",
        "In {count} rolls, the wolf never once woke up.",
    ),
    "award.favourite": ngettext_noop(
        "The wolf’s favourite dish: {pig:term} took {count} dip in the cauldron.",
        "The wolf’s favourite dish: {pig:term} took {count} dips in the cauldron.",
    ),
    "award.stewed": ngettext_noop(
        "Slow-cooked: {pig:term} sat in the cauldron for {count} roll out of {rolls}.",
        "Slow-cooked: {pig:term} sat in the cauldron for {count} rolls out of {rolls}.",
    ),
    "award.never-caught": _("{pig:term} was the only pig never to see the inside of the cauldron."),
    "award.busiest": ngettext_noop(
        "The busiest pig: {pig:term}’s die was rolled {count} time out of {rolls}.",
        "The busiest pig: {pig:term}’s die was rolled {count} times out of {rolls}.",
    ),
}
