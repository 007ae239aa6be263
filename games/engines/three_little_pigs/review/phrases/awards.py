"""The awards."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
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
    "award.two-at-a-time": ngettext_noop(
        "{seat:seat} built with both trotters, taking two tiles at once {count} time.",
        "{seat:seat} built with both trotters, taking two tiles at once {count} times.",
    ),
    "award.bricklayer": ngettext_noop(
        "{seat:seat} has read the story, and bought {count} tile of brick.",
        "{seat:seat} has read the story, and bought {count} tiles of brick.",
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
    "award.lucky-roll": _(
        "The luckiest roll ({faces:term}) lifted {seat:seat}’s chance from {before}% to {after}%."
    ),
    "award.cruel-roll": _(
        "The cruellest roll ({faces:term}) cut {seat:seat}’s chance from {before}% to {after}%."
    ),
    "award.empty-handed": ngettext_noop(
        "This little piggy had none: {seat:seat} had {count} turn with neither a tile nor a puff.",
        "This little piggy had none: {seat:seat} had {count} turns with neither a tile nor a puff.",
    ),
    "award.bricklayer-blown": ngettext_noop(
        "{seat:seat} has read the story, and bought {count} tile of brick. The wolf has not, and "
        "blew {lost} away.",
        "{seat:seat} has read the story, and bought {count} tiles of brick. The wolf has not, and "
        "blew {lost} away.",
    ),
    "award.mansion": ngettext_noop(
        "The finest finished house in the village is {seat:seat}’s, worth {count} point.",
        "The finest finished house in the village is {seat:seat}’s, worth {count} points.",
    ),
    "award.gardener": ngettext_noop(
        "Wolf or no wolf, {seat:seat} has {count} flower pot on show.",
        "Wolf or no wolf, {seat:seat} has {count} flower pots on show.",
    ),
    "award.gardener-roofless": ngettext_noop(
        "Flowers first: {seat:seat} has {count} flower pot on show, {bare} of them with no roof "
        "overhead.",
        "Flowers first: {seat:seat} has {count} flower pots on show, {bare} of them with no roof "
        "overhead.",
    ),
    "award.unfinished": ngettext_noop(
        "{seat:seat} is still waiting for the roofer, with {count} point of tiles left uncovered.",
        "{seat:seat} is still waiting for the roofer, with {count} points of tiles left uncovered.",
    ),
    "award.tie-break": ngettext_noop(
        "By a whisker: with the scores level at {points}, {seats:seat} won on the tie-break, "
        "{count} finished house to {fewer}.",
        "By a whisker: with the scores level at {points}, {seats:seat} won on the tie-break, "
        "{count} finished houses to {fewer}.",
    ),
    "award.last-word-shared": _(
        "{seat:seat} took the last {tile:term} and ended the game, with a share of the win."
    ),
}
