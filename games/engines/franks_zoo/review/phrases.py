"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances use only what the whole table had seen: any unseen card may be in any hand. "
        "Fewer cards, and a set that is hard to beat, help a player out as much as they do among "
        "made-up players. In a match, later hands are between equal players, paired by the "
        "standings."
    ),
    "gap.sets": _(
        "Where sets were not logged, the chances go by the cards that each player was last known "
        "to hold. With every set, the review could follow each trick."
    ),
    "told.hand": _("It is hand {number}."),
    "told.out": _("{seat:seat} is out in place {place}."),
    "told.left": ngettext_noop(
        "{seat:seat} has {count} card left.", "{seat:seat} has {count} cards left."
    ),
    "told.fewest": ngettext_noop(
        "The smallest other hand is {count} card, held by {seats:seat}.",
        "The smallest other hand is {count} cards, held by {seats:seat}.",
    ),
    "award.tricks": ngettext_noop(
        "Top of the food chain: {seat:seat} took {count} trick.",
        "Top of the food chain: {seat:seat} took {count} tricks.",
    ),
    "award.run": ngettext_noop(
        "Feeding time: {seat:seat} took {count} trick in a row.",
        "Feeding time: {seat:seat} took {count} tricks in a row.",
    ),
    "award.lions": ngettext_noop(
        "The lion tamer: {seat:seat} took {count} lion in tricks.",
        "The lion tamer: {seat:seat} took {count} lions in tricks.",
    ),
    "award.helper": ngettext_noop(
        "A friend in need: {seat:seat} completed a partner’s set {count} time.",
        "A friend in need: {seat:seat} completed a partner’s set {count} times.",
    ),
    "award.disguises": ngettext_noop(
        "Fancy dress: {seat:seat} played {count} set with an animal in disguise.",
        "Fancy dress: {seat:seat} played {count} sets with an animal in disguise.",
    ),
    "award.mouse": ngettext_noop(
        "Eek! {seat:seat} scared off {other:seat}’s {count} elephant with a mouse.",
        "Eek! {seat:seat} scared off {other:seat}’s {count} elephants with mice.",
    ),
    "award.runaway": ngettext_noop(
        "Off like a hare: {seat:seat} was out while everyone else held {count} card or more.",
        "Off like a hare: {seat:seat} was out while everyone else held {count} cards or more.",
    ),
    "award.from-behind": ngettext_noop(
        "The tortoise: {seat:seat} fell {count} card behind, and still went out first.",
        "The tortoise: {seat:seat} fell {count} cards behind, and still went out first.",
    ),
    "award.keeper": ngettext_noop(
        "A private zoo: {seat:seat} was left holding {count} animal.",
        "A private zoo: {seat:seat} was left holding {count} animals.",
    ),
    "award.firsts": ngettext_noop(
        "The escape artist: {seat:seat} went out first in {count} hand.",
        "The escape artist: {seat:seat} went out first in {count} hands.",
    ),
    "award.lasts": ngettext_noop(
        "The night keeper: {seat:seat} was left to lock up in {count} hand.",
        "The night keeper: {seat:seat} was left to lock up in {count} hands.",
    ),
    "award.best-hand": ngettext_noop(
        "A feast: {seats:seat} scored {points} in hand {hand}.",
        "A feast: {seats:seat} each scored {points} in hand {hand}.",
    ),
    "award.worst-hand": ngettext_noop(
        "Slim pickings: {seats:seat} scored {points} in hand {hand}.",
        "Slim pickings: {seats:seat} each scored {points} in hand {hand}.",
    ),
    "award.length": ngettext_noop(
        "It took {count} hand for two players to reach {target} points.",
        "It took {count} hands for two players to reach {target} points.",
    ),
    "award.mosquito": _("{seat:seat} made an elephant of a mosquito, and beat {other:seat}’s set."),
    "award.herd": _("Stampede! {seat:seat} played {number} {animals:term} at once."),
    "award.no-tricks": _("{seat:seat} slipped out first in a hand without taking a trick."),
    "award.chameleon": _("{seat:seat} was left with only the chameleon, and nothing to copy."),
    "award.never-last": _("Only {seat:seat} never came last in a hand."),
    "award.from-last": _("{seat:seat} stood last after hand {hand}, and finished on top."),
    "award.first": _("{seat:seat} was first out of the zoo."),
    "award.second": _("{seat:seat} was next through the gate."),
    "award.last": _("{seat:seat} was left to lock up."),
}
