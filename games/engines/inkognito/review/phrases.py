"""The words of the review."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "gap.no-sheets": _(
        "Nobody noted an answer on their secret sheet. With those notes, the review can tell "
        "which answer gave whom away."
    ),
    "gap.sheets": _(
        "These players noted no answers, so what they worked out is not known: {seats:seat}."
    ),
    "gap.answers": ngettext_noop(
        "{count} question has no answer noted, so a player may have known more than is told here.",
        "{count} questions have no answer noted, so players may have known more than is told here.",
    ),
    "gap.questions": _("No questions were logged. With them, the review can tell who chased whom."),
    "gap.cards": _(
        "The secret cards of these players are not known, so nothing is checked against them: "
        "{seats:seat}."
    ),
    # Key moments
    "moment.unmasked": _(
        "{by:seat}’s answer ({cards:term}) gave it away: {seat:seat} could now tell that this was "
        "{identity:term}."
    ),
    "moment.partner": _(
        "{by:seat}’s answer ({cards:term}) showed {seat:seat} a friend: this had to be "
        "{identity:term}, their partner."
    ),
    "moment.by-elimination": _(
        "{by:seat}’s answer ({cards:term}) left {seat:seat} only one possible partner: "
        "{partner:seat}."
    ),
    "moment.solved": _(
        "{by:seat}’s answer ({cards:term}) was the last piece: {seat:seat}’s notes now fitted "
        "only one deal."
    ),
    "moment.false": _(
        "By {seat:seat}’s notes, {by:seat} answered without one true card: {cards:term}."
    ),
    "moment.forged": _(
        "{seat:seat} noted {cards:term} as {by:seat}’s real cards, and that was not the truth."
    ),
    "moment.wrong-friend": _(
        "{by:seat} showed real cards ({cards:term}) to {seat:seat}, who was on the other side."
    ),
    "moment.confided": _(
        "{by:seat} trusted {seat:seat} with real cards ({cards:term}), and had the right partner."
    ),
    "moment.accomplished": _("In round {round}, {seat:seat} called the mission done, and it was."),
    "moment.not-accomplished": _(
        "In round {round}, {seat:seat} called the mission done, and it was not."
    ),
    # Awards
    "award.obsessed": ngettext_noop(
        "{seat:seat} only had eyes for {whom:seat}: {times} of {count} question.",
        "{seat:seat} only had eyes for {whom:seat}: {times} of {count} questions.",
    ),
    "award.diplomat": ngettext_noop(
        "{seat:seat} has friends in high places, and asked {count} question through the "
        "Ambassador.",
        "{seat:seat} has friends in high places, and asked {count} questions through the "
        "Ambassador.",
    ),
    "award.grilled": ngettext_noop(
        "{seat:seat} was the most wanted in Venice, and was questioned {count} time.",
        "{seat:seat} was the most wanted in Venice, and was questioned {count} times.",
    ),
    "award.partners": _("Masks off: {seat:seat} and {partner:seat} were partners all along."),
    "award.strangers": _(
        "{seat:seat} and {partner:seat} were partners, and never asked each other a thing."
    ),
    "award.alone": _("{seat:seat} worked alone: the partner, {identity:term}, never left the box."),
    "award.quick": ngettext_noop(
        "{seat:seat} needed only {count} answer to know who their partner was.",
        "{seat:seat} needed {count} answers to know who their partner was.",
    ),
    "award.sleuth": _("By round {round}, {seat:seat}’s notes had every identity and every build."),
    "award.in-circles": ngettext_noop(
        "{seat:seat} went round in circles, and learned nothing from {times} of {count} answer.",
        "{seat:seat} went round in circles, and learned nothing from {times} of {count} answers.",
    ),
    "award.cover": ngettext_noop(
        "{seat:seat} gave {count} answer, and still nobody’s notes could name {identity:term}.",
        "{seat:seat} gave {count} answers, and still nobody’s notes could name {identity:term}.",
    ),
    "award.open-book": _(
        "The worst-kept secret in Venice: everyone’s notes showed that {seat:seat} was "
        "{identity:term}."
    ),
    "award.mission": _("{seat:seat}’s orders, no longer secret: “{mission:term}”."),
    "award.ambassador": _("{seat:seat}, the Ambassador, saw through every single disguise."),
    "award.too-soon": _(
        "{seat:seat}, alias {identity:term}, spoke too soon, and handed the other side the win."
    ),
    "award.nerve": ngettext_noop(
        "{seat:seat} announced while {count} deal still fitted their notes, and was right.",
        "{seat:seat} announced while {count} deals still fitted their notes, and was right.",
    ),
    "award.hero": _("{seat:seat}, alias {identity:term}, got the job done."),
}
