"""Moves, retold as turning points."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "turn.wolves": ngettext_noop(
        "{seat:seat} rolls {count} wolf, and has to blow at a house instead of building.",
        "{seat:seat} rolls {count} wolves, and has to blow at a house instead of building.",
    ),
    "turn.idle-wolves": ngettext_noop(
        "{seat:seat} rolls {count} wolf with no house to blow at, and loses the turn.",
        "{seat:seat} rolls {count} wolves with no house to blow at, and loses the turn.",
    ),
    "turn.pays": _("That pays for the {tile:term}."),
    "turn.pays-two": _("That pays for both the {first:term} and the {second:term}."),
    "turn.pays-roof": ngettext_noop(
        "That pays for the {tile:term}, to finish a house with {count} point of tiles.",
        "That pays for the {tile:term}, to finish a house with {count} points of tiles.",
    ),
    "turn.may-end": _("{seat:seat} can now end the game."),
    "turn.may-end-top": _("{seat:seat} can now end the game on top."),
    "turn.must-end": _("{seat:seat} has to buy, and so to end the game."),
    "turn.must-end-behind": _("{seat:seat} has to buy, and so to end the game while behind."),
    "turn.no-site": _("That buys nothing: {seat:seat} has no house to put a roof on."),
    "turn.sold-out": _("That buys nothing: what it pays for has run out ({tiles:term})."),
    "turn.poor-start": ngettext_noop(
        "That is little help, with {count} roll left.",
        "That is little help, with {count} rolls left.",
    ),
    "turn.start": _("That is a good start, and the rolling is not over."),
    "turn.start-tile": _(
        "That is a good start, and {seat:seat} can still roll for the {tile:term}."
    ),
    "turn.start-either": _(
        "That is a good start, and {seat:seat} can still roll for the {first:term} or the "
        "{second:term}."
    ),
    "turn.start-wolves": _("That is a good start, and {seat:seat} can still roll for two wolves."),
    "turn.start-nothing": _(
        "That is a good start, and {seat:seat} can still roll for dice that buy nothing."
    ),
    "turn.missed-tile": _("{seat:seat} needed the {tile:term}."),
    "turn.missed-either": _("{seat:seat} needed the {first:term} or the {second:term}."),
    "turn.missed-wolves": _("{seat:seat} needed two wolves."),
    "turn.missed-nothing": _("{seat:seat} needed dice that buy nothing."),
    "turn.begin-tile": _("{seat:seat} begins a new house with a {tile:term}."),
    "turn.begin-last": _("{seat:seat} begins a new house with the last {tile:term}."),
    "turn.add-tile": ngettext_noop(
        "{seat:seat} adds a {tile:term} to a house, which has {count} point of tiles and still no "
        "roof.",
        "{seat:seat} adds a {tile:term} to a house, which has {count} points of tiles and still "
        "no roof.",
    ),
    "turn.add-last": ngettext_noop(
        "{seat:seat} adds the last {tile:term} to a house, which has {count} point of tiles and "
        "still no roof.",
        "{seat:seat} adds the last {tile:term} to a house, which has {count} points of tiles and "
        "still no roof.",
    ),
    "turn.finish-tile": ngettext_noop(
        "{seat:seat} finishes a house with a {tile:term}, and gains {count} point.",
        "{seat:seat} finishes a house with a {tile:term}, and gains {count} points.",
    ),
    "turn.finish-last": ngettext_noop(
        "{seat:seat} finishes a house with the last {tile:term}, and gains {count} point.",
        "{seat:seat} finishes a house with the last {tile:term}, and gains {count} points.",
    ),
    "turn.nothing": _("{seat:seat}’s turn ends without a tile."),
    "turn.stands": _(
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}. The house has "
        "none, and stands."
    ),
    "turn.damaged": ngettext_noop(
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: {count} point of "
        "tiles falls out of it.",
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: {count} points of "
        "tiles fall out of it.",
    ),
    "turn.site-cleared": ngettext_noop(
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: it falls before it "
        "ever has a roof, with {count} point of tiles.",
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: it falls before it "
        "ever has a roof, with {count} points of tiles.",
    ),
    "turn.unroofed": ngettext_noop(
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: the roof comes "
        "off, which costs {target:seat} {count} point.",
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: the roof comes "
        "off, which costs {target:seat} {count} points.",
    ),
    "turn.flattened": ngettext_noop(
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: the whole house "
        "falls, which costs {target:seat} {count} point.",
        "{seat:seat} blows at {target:seat}’s house and spins {material:term}: the whole house "
        "falls, which costs {target:seat} {count} points.",
    ),
    "turn.now-lead": ngettext_noop(
        "{seat:seat} leads, {count} point to {second}.",
        "{seat:seat} leads, {count} points to {second}.",
    ),
    "turn.now-level": ngettext_noop(
        "{seats:seat} share the lead, on {count} point.",
        "{seats:seat} share the lead, on {count} points.",
    ),
    "turn.end-lead": ngettext_noop(
        "That ends the game with {seat:seat} ahead, {count} point to {second}.",
        "That ends the game with {seat:seat} ahead, {count} points to {second}.",
    ),
    "turn.end-level": ngettext_noop(
        "That ends the game with {seats:seat} level on {count} point.",
        "That ends the game with {seats:seat} level on {count} points.",
    ),
    "turn.tie-break": _("The tie-break, most finished houses, favours {seats:seat}."),
    "turn.last-tile": _("The game goes on, but the last {tile:term} would end it."),
    "turn.one-to-go": _("The game goes on, but the very next tile could end it."),
    "turn.two-to-go": _("Two more tiles could end the game."),
}
