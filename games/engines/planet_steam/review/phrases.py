"""The words of the review."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "gap.no-actions": _(
        "Log each action, and the review can tell of bargains at the market and the auctions too."
    ),
    "gap.missed": _("Some moves were not logged, so the counts and prices leave them out."),
    "moment.lead": _("{seat:seat} was the richest after round {round}, and after every later one."),
    "moment.last-lead": _("{seat:seat} became the richest in round {round}, just in time."),
    "moment.good-buy": _(
        "A bargain: {seat:seat} bought {amount} {ware:term} at {price}. "
        "Other trades were at about {usual}, so that saved {gain}."
    ),
    "moment.bad-buy": _(
        "{seat:seat} paid through the nose for {amount} {ware:term}, at {price}. "
        "Other trades were at about {usual}, so that cost {gain} extra."
    ),
    "moment.good-sell": _(
        "Well timed: {seat:seat} sold {amount} {ware:term} at {price}. "
        "Other trades were at about {usual}, so that brought in {gain} extra."
    ),
    "moment.bad-sell": _(
        "{seat:seat} let {amount} {ware:term} go at {price}. "
        "Other trades were at about {usual}, so that brought in {gain} less."
    ),
    "moment.good-hire": _(
        "{seat:seat} snapped up a card for {price} that otherwise went for about {usual}: "
        "{ware:term}."
    ),
    "moment.bad-hire": _(
        "{seat:seat} bid {price} for a card that otherwise went for about {usual}: {ware:term}."
    ),
    "moment.good-zone": _(
        "{seat:seat} got a zone at auction for just {price}. The others cost about {usual}."
    ),
    "moment.bad-zone": _(
        "{seat:seat} had to have that zone, and paid {price}. The others cost about {usual}."
    ),
    "moment.squeeze": _(
        "{seat:seat} bought {amount} {ware:term}, and the price shot from {price} to {after}."
    ),
    "moment.glut": _(
        "{seat:seat} dumped {amount} {ware:term}, and the price fell from {price} to {after}."
    ),
    "award.close": _("A photo finish: {score} for {seat:seat}, {other} for {rival:seat}."),
    "award.runaway": _(
        "{seat:seat} ran away with it: {score}, and then a long way back to {other}."
    ),
    "award.best-round": _(
        "Full steam ahead: {seat:seat} grew {count} richer in round {round} alone."
    ),
    "award.comeback": _(
        "{seat:seat} trailed {rival:seat} by {count} after round {round}, and still won."
    ),
    "award.all-the-way": _("{seat:seat} was the richest after every round."),
    "award.led-in-vain": _(
        "{seat:seat} was the richest after {count} of the {all} rounds, but did not win."
    ),
    "award.hoarder": _("{seat:seat} was left sitting on resources worth {count}."),
    "award.cash": _("{seat:seat} had the fattest purse at the end, with {count} in cash."),
    "award.landowner": ngettext_noop(
        "{seat:seat} was the biggest landowner, with {count} zone.",
        "{seat:seat} was the biggest landowner, with {count} zones.",
    ),
    "award.luxury": _("{seat:seat} lived in style, with the most luxury quarters: {count}."),
    "award.trader": _("{seat:seat} made the most at the market: {count}, after all purchases."),
    "award.bidder": _("{seat:seat} was the auctioneer’s best friend, and paid {count} in all."),
    "award.producer": _(
        "{seat:seat} cornered the {ware:term} business, producing {count}. "
        "The next best made {other}."
    ),
    "award.loyal": ngettext_noop(
        "{seat:seat} hired the same specialist {count} time: {ware:term}.",
        "{seat:seat} hired the same specialist {count} times: {ware:term}.",
    ),
    "award.lucky": ngettext_noop(
        "{seat:seat} rolled for a zone {count} time, and always got the chosen one.",
        "{seat:seat} rolled for a zone {count} times, and always got the chosen one.",
    ),
    "award.unlucky": ngettext_noop(
        "{seat:seat} rolled for a zone {count} time, and never got the chosen one.",
        "{seat:seat} rolled for a zone {count} times, and never got the chosen one.",
    ),
    "award.boom": _(
        "A boom in {ware:term}: from {price} after round {round} to {after} after round {last}."
    ),
    "award.bust": _(
        "A slump in {ware:term}: from {price} after round {round} to {after} after round {last}."
    ),
}
