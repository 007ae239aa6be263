"""Choices, and the kinds of mistake."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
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
    "best.afresh-for-tile": _("rolling afresh for the {tile:term}"),
    "best.door-for-tile": ngettext_noop(
        "keeping {count} door and rolling for the {tile:term}",
        "keeping {count} doors and rolling for the {tile:term}",
    ),
    "best.window-for-tile": ngettext_noop(
        "keeping {count} window and rolling for the {tile:term}",
        "keeping {count} windows and rolling for the {tile:term}",
    ),
    "best.roof-for-tile": ngettext_noop(
        "keeping {count} roof and rolling for the {tile:term}",
        "keeping {count} roofs and rolling for the {tile:term}",
    ),
    "best.dice-for-tile": _("keeping a mix ({faces:term}) and rolling for the {tile:term}"),
    "best.afresh-for-either": _("rolling afresh for the {first:term} or the {second:term}"),
    "best.door-for-either": ngettext_noop(
        "keeping {count} door and rolling for the {first:term} or the {second:term}",
        "keeping {count} doors and rolling for the {first:term} or the {second:term}",
    ),
    "best.window-for-either": ngettext_noop(
        "keeping {count} window and rolling for the {first:term} or the {second:term}",
        "keeping {count} windows and rolling for the {first:term} or the {second:term}",
    ),
    "best.roof-for-either": ngettext_noop(
        "keeping {count} roof and rolling for the {first:term} or the {second:term}",
        "keeping {count} roofs and rolling for the {first:term} or the {second:term}",
    ),
    "best.dice-for-either": _(
        "keeping a mix ({faces:term}) and rolling for the {first:term} or the {second:term}"
    ),
    "best.afresh-for-wolves": _("rolling afresh for two wolves"),
    "best.dice-for-wolves": _("rolling for two wolves (keeping: {faces:term})"),
    "best.afresh-for-nothing": _("rolling afresh for dice that buy nothing"),
    "best.dice-for-nothing": _("rolling for dice that buy nothing (keeping: {faces:term})"),
    # Kinds of mistake
    "slip.keep": _("Keeping the wrong dice"),
    "slip.rolling-on": _("Rolling on too long"),
    "slip.stopping": _("Stopping too soon"),
    "slip.tile": _("Buying the wrong tile"),
    "slip.site": _("Building on the wrong house"),
    "slip.target": _("Blowing at the wrong house"),
}
