"""The words of the review."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances are those of not being the loser. They know the face-up cards and the size"
        " of each hand, but not what is in it. They assume that half of all claims are true and"
        " half of all calls are right, and that players often hand a card to whoever has most "
        "of that creature, and mostly keep back one that would finish them."
    ),
    "gap.hands": _(
        "From move {move} on, the log does not know how many cards each player holds, so the "
        "chances reckon that from the face-up cards. Rounds that were not logged are missing "
        "from the lies and calls."
    ),
    # Turning points
    "told.has": _("{seat:seat} already has {number} of those, and {limit} lose the game."),
    "told.pile": _("That makes {number} of those for {seat:seat}, and {limit} lose the game."),
    "told.too-many": _("That makes {number} of those for {seat:seat}, which is too many."),
    # Awards
    "award.fatal-fooled": _(
        "The fatal call: {seat:seat} trusted {giver:seat}’s “{said:term}”, and got one "
        "{card:term} too many."
    ),
    "award.fatal-doubted": _(
        "The fatal call: {giver:seat} said “{said:term}” and meant it, and {seat:seat} would "
        "not believe it."
    ),
    "award.fatal-caught": _(
        "One lie too many: {seat:seat} saw through {giver:seat}’s “{said:term}”, and sent the "
        "fatal {card:term} back."
    ),
    "award.fatal-believed": _(
        "Undone by honesty: {giver:seat} said “{said:term}”, {seat:seat} believed it, and the "
        "fatal card went back."
    ),
    "award.empty-handed": _(
        "It was not the creatures that finished {seat:seat}, but an empty hand."
    ),
    "award.best-liar": ngettext_noop(
        "The best liar: {seat:seat} told {count} lie, and {believed} of them were swallowed whole.",
        "The best liar: {seat:seat} told {count} lies, and {believed} of them were swallowed "
        "whole.",
    ),
    "award.perfect-liar": ngettext_noop(
        "A face of stone: {seat:seat} told {count} lie, and it was believed.",
        "A face of stone: {seat:seat} told {count} lies, and every one was believed.",
    ),
    "award.open-book": ngettext_noop(
        "An open book: {seat:seat} was caught in {caught} of {count} lie.",
        "An open book: {seat:seat} was caught in {caught} of {count} lies.",
    ),
    "award.saint": ngettext_noop(
        "{seat:seat} made {count} claim and never lied. In this game!",
        "{seat:seat} made {count} claims and never lied. In this game!",
    ),
    "award.all-lies": ngettext_noop(
        "{seat:seat} made {count} claim, without one word of truth.",
        "{seat:seat} made {count} claims, without one word of truth.",
    ),
    "award.double-bluff": ngettext_noop(
        "{seat:seat} told the plain truth and was called a liar, {count} time. It worked nicely.",
        "{seat:seat} told the plain truth and was called a liar, {count} times. It worked nicely.",
    ),
    "award.same-story": ngettext_noop(
        "{seat:seat} cried “{said:term}” {count} time when it was no such thing.",
        "{seat:seat} cried “{said:term}” {count} times when it was no such thing.",
    ),
    "award.best-reader": ngettext_noop(
        "The best reader of faces: {seat:seat} got {right} of {count} call right.",
        "The best reader of faces: {seat:seat} got {right} of {count} calls right.",
    ),
    "award.mind-reader": ngettext_noop(
        "A mind reader: {seat:seat} made {count} call, and was never wrong.",
        "A mind reader: {seat:seat} made {count} calls, and was never wrong.",
    ),
    "award.worst-reader": ngettext_noop(
        "{seat:seat} got {wrong} of {count} call wrong, and might try tossing a coin.",
        "{seat:seat} got {wrong} of {count} calls wrong, and might try tossing a coin.",
    ),
    "award.picked-on": ngettext_noop(
        "The most picked on: {seat:seat} was handed the card {count} time out of {total}.",
        "The most picked on: {seat:seat} was handed the card {count} times out of {total}.",
    ),
    "award.tidy": ngettext_noop(
        "The cleanest kitchen: {seat:seat} took only {count} card of the {total} on the table.",
        "The cleanest kitchen: {seat:seat} took only {count} cards of the {total} on the table.",
    ),
    "award.spotless": _(
        "Spotless: not one of the {total} creatures on the table ended up with {seat:seat}."
    ),
    "award.zoo": ngettext_noop(
        "{seat:seat} could open a zoo, with {count} kind of creature out of 8.",
        "{seat:seat} could open a zoo, with {count} kinds of creature out of 8.",
    ),
    "award.survivor": ngettext_noop(
        "{seat:seat} spent {count} round one card from losing, and got away.",
        "{seat:seat} spent {count} rounds one card from losing, and got away.",
    ),
    "award.journey": ngettext_noop(
        "One well-travelled {card:term} changed hands {count} time, going by “{stories:term}”.",
        "One well-travelled {card:term} changed hands {count} times, going by “{stories:term}”.",
    ),
    "award.table": ngettext_noop(
        "This table told {count} lie in {total} claims.",
        "This table told {count} lies in {total} claims.",
    ),
    "award.honest-table": ngettext_noop(
        "This table made {count} claim, and nobody lied.",
        "This table made {count} claims, and nobody lied.",
    ),
    "award.calls": ngettext_noop(
        "The table got {right} of {count} call right. A tossed coin gets half.",
        "The table got {right} of {count} calls right. A tossed coin gets half.",
    ),
}
