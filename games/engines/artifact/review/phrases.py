"""The words of the review. A `round` is a year."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "gap.no-actions": _(
        "Log each action, and the review can tell of bargains, digs and exhibitions too."
    ),
    "gap.missed": _("Some moves were not logged, so the counts and prices leave them out."),
    "moment.lead": _("{seat:seat} ended {round} in front, and every year after it."),
    "moment.last-lead": _("{seat:seat} took the lead in {round}, just in time."),
    "moment.good-buy": _(
        "A bargain on the black market: {seat:seat} paid {price}, ship included. "
        "Other purchases cost about {usual}."
    ),
    "moment.bad-buy": _(
        "The black market saw {seat:seat} coming: {price}, ship included. "
        "Other purchases cost about {usual}."
    ),
    "moment.good-sell": _(
        "{seat:seat} found a keen buyer, and cleared {price} after paying for the ship. "
        "Other sales cleared about {usual}."
    ),
    "moment.bad-sell": _(
        "{seat:seat} sold for a song, and cleared {price} after paying for the ship. "
        "Other sales cleared about {usual}."
    ),
    "moment.sold-at-a-loss": _(
        "{seat:seat} sold at a loss: the ship cost {price} more than the black market paid."
    ),
    "moment.grandest": _("{seat:seat} held the grandest exhibition, in {round}: {count} prestige."),
    "moment.ended": _(
        "{seat:seat} trailed nobody, and made {round} the last year with an exhibition."
    ),
    "moment.ended-behind": _(
        "{seat:seat} was behind, yet made {round} the last year with an exhibition."
    ),
    "award.close": _("A photo finish: {score} for {seat:seat}, {other} for {rival:seat}."),
    "award.runaway": _(
        "{seat:seat} ran away with it: {score}, and then a long way back to {other}."
    ),
    "award.dead-heat": _("A dead heat on {score}: {seats:seat}."),
    "award.by-tokens": _(
        "{seat:seat} finished level with {rival:seat} on {score}, and won by having more tokens."
    ),
    "award.by-money": _(
        "{seat:seat} finished level with {rival:seat} on {score}, and won on small change."
    ),
    "award.short": _("With just {count} more money, {seat:seat} would have caught {rival:seat}."),
    "award.bought": _(
        "Money talks: {seat:seat} won with {score} prestige, though {rival:seat} had {other}."
    ),
    "award.best-round": ngettext_noop(
        "{round} was a vintage year for {seat:seat}: {count} point, the best of the game.",
        "{round} was a vintage year for {seat:seat}: {count} points, the best of the game.",
    ),
    "award.comeback": _("{seat:seat} ended {round} behind {rival:seat} by {count}, and still won."),
    "award.all-the-way": _("{seat:seat} ended every year in front."),
    "award.led-in-vain": _(
        "{seat:seat} ended {count} of the {all} years in front, but did not win."
    ),
    "award.curator": ngettext_noop(
        "{seat:seat} kept the museums busy, with {count} exhibition.",
        "{seat:seat} kept the museums busy, with {count} exhibitions.",
    ),
    "award.famous": _("{seat:seat} was the talk of the museums, with {count} prestige."),
    "award.patrons": _("{seat:seat} had the most generous patrons: an income bonus of {count}."),
    "award.rich": _("{seat:seat} went home with {count} money. The next richest had {other}."),
    "award.digger": ngettext_noop(
        "{seat:seat} wore out the most shovels, with {count} dig.",
        "{seat:seat} wore out the most shovels, with {count} digs.",
    ),
    "award.builder": ngettext_noop(
        "{seat:seat} did the most research, and built {count} hut with it.",
        "{seat:seat} did the most research, and built {count} huts with it.",
    ),
    "award.dealer": _("{seat:seat} made {count} on the black market, after paying for the ships."),
    "award.customer": _(
        "{seat:seat} was the black market’s best customer, and came out {count} poorer."
    ),
    "award.spender": _("{seat:seat} spared no expense, and paid {count} for actions."),
    "award.first-exhibition": _("{seat:seat} cut the first ribbon, with an exhibition in {round}."),
}
