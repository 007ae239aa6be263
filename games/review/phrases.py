"""The words that all reviews share."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "headline.sealed": _("This play is reviewed once its secrets are revealed."),
    "headline.open": ngettext_noop(
        "The play stopped after {count} move, with no winner.",
        "The play stopped after {count} moves, with no winner.",
    ),
    "headline.undecided": _("The play is over, and nobody is said to have won or lost."),
    "headline.scored": ngettext_noop("You scored {count} point.", "You scored {count} points."),
    "headline.drawn": _("Nobody won this one."),
    "headline.shared": _("Everyone shares the win."),
    "headline.beaten": _("The game won this one."),
    "headline.beaten-from": _("The game won, though your chance had been as high as {chance}%."),
    "headline.together": _("You beat the game."),
    "headline.together-from": _("You beat the game from a chance of just {chance}%."),
    "headline.lost": _("{seat:seat} lost, and everyone else got away."),
    "headline.lost-from": _("{seat:seat} lost, after being {chance}% sure to get away."),
    "headline.comeback": ngettext_noop(
        "{seats:seat} came back from a chance of {chance}% to win.",
        "{seats:seat} came back together from a chance of {chance}% to win.",
    ),
    "headline.shared-comeback": _(
        "{seats:seat} came back from a chance of {chance}% to share the win."
    ),
    "headline.overtook": _("{seat:seat} won, though {rival:seat} once had a chance of {chance}%."),
    "headline.in-front": _("{seat:seat} was the favourite for the whole second half, and won."),
    "headline.won": ngettext_noop("The win went to {seats:seat}.", "The winners are {seats:seat}."),
    "headline.won-by": ngettext_noop(
        "{seat:seat} won by {count} point.", "{seat:seat} won by {count} points."
    ),
    "gap.out-of-order": _(
        "Some moves were logged long after they were made, so no chances are given."
    ),
    "caveat.stopped": _("The log stops before the end of the game."),
    "caveat.overruled": _(
        "That is the table’s word: by the logged moves it would be {seats:seat}."
    ),
    "caveat.nobody": _("That is the table’s word: by the logged moves nobody won."),
    "award.most-total": _("{seat:seat} led in “{insight:insight}”, with {figure}."),
    "award.most-average": _("{seat:seat} led in “{insight:insight}”, with {figure} on average."),
    "award.most-rate": _("{seat:seat} led in “{insight:insight}”, with {figure} of {tries}."),
    "turn": _("{seat:seat}’s chance went from {before}% to {after}%."),
    "turn.side": _("The chance for {side:term} went from {before}% to {after}%."),
    "turn.together": _("Your chance went from {before}% to {after}%."),
    "cost.chance": ngettext_noop(
        "{chosen}: {count} point of chance worse than {best}.",
        "{chosen}: {count} points of chance worse than {best}.",
    ),
    "cost.points": ngettext_noop(
        "{chosen}: {count} point worse than {best}.", "{chosen}: {count} points worse than {best}."
    ),
    "cost.none": _("{chosen}: no choice was clearly better."),
}
