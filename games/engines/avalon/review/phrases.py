"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "Each player has the chance of their side, as an onlooker would have put it from the "
        "teams, votes and fail cards so far. It is fitted to real games of Avalon, and knows "
        "nothing of what was said."
    ),
    "retold.team": _("On the team: {team:seat}."),
    "retold.merlin": _("Merlin is {seat:seat}."),
    "gap.reveal": _("The cards were not turned up in the log, so there are no sides to review."),
    "gap.votes": _("Tick who approved each team, and the review can tell who read the table best."),
    "award.proved": _("{task:term} {number} left no doubt: the fail cards exposed {seats:seat}."),
    "award.proved-and-sent": _(
        "{task:term} {number} left no doubt: the fail cards exposed {seats:seat}. The table still "
        "approved a later team with {sent:seat}."
    ),
    "award.merlin-rejected": _(
        "The vote that could give Merlin away: on quest {number}, {seat:seat} rejected a team with "
        "{traitors:seat}, which most other good players approved."
    ),
    "award.merlin-approved": _(
        "The vote that could give Merlin away: on quest {number}, {seat:seat} approved a clean "
        "team, which most other good players rejected."
    ),
    "award.merlin-found": _("{seat:seat} led good to three successes as Merlin, and was found."),
    "award.decoy": _("{seat:seat} took the dagger that was meant for {merlin:seat}."),
    "award.best-judge": _("{seat:seat} read the table best, with {right} of {votes} votes right."),
    "award.trusted": ngettext_noop(
        "{seat:seat} was a traitor, and was sent out with {count} team.",
        "{seat:seat} was a traitor, and was sent out with {count} teams.",
    ),
    "award.left-home": _("{seat:seat} was loyal all along, and was never sent out."),
    "award.deadlock": _("{seats:seat} won because the table could not agree on a team."),
    "award.spotless": _("No traitor got onto any team that went."),
}
