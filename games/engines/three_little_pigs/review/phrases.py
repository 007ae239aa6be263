"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances assume that everyone plays well from there on, with the dice faces in this "
        "play’s options (a stand-in, unless you set yours) and a flower pot on one tile in four. "
        "The odds within a turn are exact. What a table is worth after it is an estimate, learnt "
        "from thousands of made-up plays; near the end, the next turns are worked out too."
    ),
    # Choices
    "chosen.keep-none": _("Rolled all five dice again"),
    "best.keep-none": _("rolling all five dice again"),
    "chosen.keep-wolf": _("Rolled everything but the wolf again"),
    "best.keep-wolf": _("rolling everything but the wolf again"),
    "chosen.keep-door": ngettext_noop(
        "Kept {count} door and rolled again", "Kept {count} doors and rolled again"
    ),
    "best.keep-door": ngettext_noop(
        "keeping {count} door and rolling again", "keeping {count} doors and rolling again"
    ),
    "chosen.keep-window": ngettext_noop(
        "Kept {count} window and rolled again", "Kept {count} windows and rolled again"
    ),
    "best.keep-window": ngettext_noop(
        "keeping {count} window and rolling again", "keeping {count} windows and rolling again"
    ),
    "chosen.keep-roof": ngettext_noop(
        "Kept {count} roof and rolled again", "Kept {count} roofs and rolled again"
    ),
    "best.keep-roof": ngettext_noop(
        "keeping {count} roof and rolling again", "keeping {count} roofs and rolling again"
    ),
    "chosen.keep-mixed": _("Kept a mix ({faces:term}) and rolled again"),
    "best.keep-mixed": _("keeping a mix ({faces:term}) and rolling again"),
    "best.keep-white": _("keeping the same on white dice only"),
    "best.keep-black": _("keeping the same on black dice only"),
    "best.keep-by-colour": _("keeping other dice (white: {white:term}; black: {black:term})"),
    "chosen.begin": _("Began a house with the {tile:term}"),
    "best.begin": _("beginning a house with the {tile:term}"),
    "chosen.add": _("Added the {tile:term} to house {number}"),
    "best.add": _("adding the {tile:term} to house {number}"),
    "chosen.finish": _("Finished house {number} with the {tile:term}"),
    "best.finish": _("finishing house {number} with the {tile:term}"),
    "chosen.two-tiles": _("Bought the {first:term} and the {second:term}"),
    "best.two-tiles": _("buying the {first:term} and the {second:term}"),
    "best.one-new-house": _("making one new house of the two"),
    "best.two-new-houses": _("beginning a new house with each"),
    "best.one-house": _("putting both in house {number}"),
    "best.old-and-new": _(
        "putting the {first:term} in house {number} and the {second:term} in a new one"
    ),
    "best.two-houses": _(
        "putting the {first:term} in house {number} and the {second:term} in house {other}"
    ),
    "chosen.blow": _("Blew at {target:seat}’s house {number}"),
    "best.blow": _("blowing at {target:seat}’s house {number}"),
    "chosen.nothing": _("Stopped with nothing"),
    "best.nothing": _("stopping with nothing"),
    # Kinds of mistake
    "slip.keep": _("Keeping the wrong dice"),
    "slip.rolling-on": _("Rolling on too long"),
    "slip.stopping": _("Stopping too soon"),
    "slip.tile": _("Buying the wrong tile"),
    "slip.site": _("Building on the wrong house"),
    "slip.target": _("Blowing at the wrong house"),
    # Awards
    "award.victim": ngettext_noop(
        "The wolf’s favourite was {seat:seat}: {visits} visits, and {count} point of tiles blown "
        "away.",
        "The wolf’s favourite was {seat:seat}: {visits} visits, and {count} points of tiles blown "
        "away.",
    ),
    "award.sturdy": ngettext_noop(
        "Not by the hair of my chinny chin chin: the wolf called on {seat:seat} {count} time, and "
        "not a tile fell.",
        "Not by the hair of my chinny chin chin: the wolf called on {seat:seat} {count} times, "
        "and not a tile fell.",
    ),
    "award.breathless": ngettext_noop(
        "{seat:seat} huffed and puffed {count} time, and blew nothing down.",
        "{seat:seat} huffed and puffed {count} times, and blew nothing down.",
    ),
    "award.gust": ngettext_noop(
        "The biggest puff: {seat:seat} blew {count} point of tiles out of {target:seat}’s house "
        "in one breath.",
        "The biggest puff: {seat:seat} blew {count} points of tiles out of {target:seat}’s house "
        "in one breath.",
    ),
    "award.grudge": ngettext_noop(
        "Nothing personal: {seat:seat} blew {count} time, and always at {target:seat}.",
        "Nothing personal: {seat:seat} blew {count} times, and always at {target:seat}.",
    ),
    "award.lucky-roll": ngettext_noop(
        "The luckiest roll was {seat:seat}’s ({faces:term}): it brought {count} point of chance.",
        "The luckiest roll was {seat:seat}’s ({faces:term}): it brought {count} points of chance.",
    ),
    "award.cruel-roll": ngettext_noop(
        "The cruellest roll was {seat:seat}’s ({faces:term}): it took away {count} point of "
        "chance.",
        "The cruellest roll was {seat:seat}’s ({faces:term}): it took away {count} points of "
        "chance.",
    ),
    "award.empty-handed": ngettext_noop(
        "This little piggy had none: {seat:seat} came away from {count} turn with nothing.",
        "This little piggy had none: {seat:seat} came away from {count} turns with nothing.",
    ),
    "award.two-at-a-time": ngettext_noop(
        "{seat:seat} built with both trotters, taking two tiles at once {count} time.",
        "{seat:seat} built with both trotters, taking two tiles at once {count} times.",
    ),
    "award.bricklayer": ngettext_noop(
        "{seat:seat} has read the story, and bought {count} tile of brick.",
        "{seat:seat} has read the story, and bought {count} tiles of brick.",
    ),
    "award.mansion": ngettext_noop(
        "The finest house in the village is {seat:seat}’s, with {count} point of tiles.",
        "The finest house in the village is {seat:seat}’s, with {count} points of tiles.",
    ),
    "award.gardener": ngettext_noop(
        "Wolf or no wolf, {seat:seat} found time for {count} flower pot.",
        "Wolf or no wolf, {seat:seat} found time for {count} flower pots.",
    ),
    "award.street": ngettext_noop(
        "{seat:seat} built a whole street: {count} house with a roof on.",
        "{seat:seat} built a whole street: {count} houses with a roof on.",
    ),
    "award.roofless": ngettext_noop(
        "{seat:seat} sleeps under the stars, with {count} point of tiles left without a roof.",
        "{seat:seat} sleeps under the stars, with {count} points of tiles left without a roof.",
    ),
    "award.last-word": _(
        "{seat:seat} knew when to stop: took the last {tile:term}, ended the game, and won."
    ),
    "award.own-goal": _(
        "{seat:seat} took the last {tile:term} and ended the game, just in time for someone else "
        "to win."
    ),
    # Gaps
    "gap.no-dice": _(
        "No dice were logged, so only the building and the blowing are judged, and how the dice "
        "were played counts as luck. Log every roll to learn what to keep and when to stop."
    ),
    "gap.last-roll": _(
        "Only the last roll of each turn was logged, so how the dice were played counts as luck. "
        "Log every roll to learn what to keep and when to stop."
    ),
    "gap.some-no-dice": ngettext_noop(
        "In {count} turn no dice were logged. There, only the building and the blowing are "
        "judged, and the rest counts as luck.",
        "In {count} turns no dice were logged. There, only the building and the blowing are "
        "judged, and the rest counts as luck.",
    ),
    "gap.some-last-roll": ngettext_noop(
        "In {count} turn only the last roll was logged. There, what was kept and when the rolling "
        "stopped count as luck.",
        "In {count} turns only the last roll was logged. There, what was kept and when the "
        "rolling stopped count as luck.",
    ),
    "gap.keeps": _(
        "No door, window or roof was ever logged as kept, so rolling again is not judged. Mark "
        "the dice that stay to learn what to keep."
    ),
    "gap.broken-rules": ngettext_noop(
        "{count} move was against the rules, and is neither judged nor counted as luck.",
        "{count} moves were against the rules, and are neither judged nor counted as luck.",
    ),
}
