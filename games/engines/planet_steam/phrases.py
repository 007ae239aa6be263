"""The game's sentences."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "option.round_by_round": _("Log only one count for each player a round"),
    "option.rounds": _("Rounds (if empty: 7, 6, 5 or 4 for two to five players)"),
    "option.last_round_makes_tanks": _(
        "The market makes tanks, or raises prices, in the last round too"
    ),
    "option.printed": _("Printed values from earlier plays"),
    "ending.last-round": _("The last round ended, and the richest won."),
    "standing": _("Net worth in credits"),
    "set-up.rounds": ngettext_noop(
        "Lay the game out by its rulebook, for {count} round.",
        "Lay the game out by its rulebook, for {count} rounds.",
    ),
    "set-up.double-cards": _("Use the cards that carry two specialists."),
    "set-up.readings": _("Enter what each player starts with, and what the market shows."),
    "set-up.tallies": _("After each round, enter the prices and what each player has."),
    # Impossible
    "no-such-round": ngettext_noop(
        "This play has only {count} round.", "This play has only {count} rounds."
    ),
    "no-price": _("The price of {resource:term} has not been entered yet."),
    "same-specialist": _("A card cannot carry the same specialist twice."),
    # Against the rules
    "wrong-stage": _("That belongs to another part of the round. Now: {stage:term}."),
    "once-a-round": _("Each player does this once a round, and {seat:seat} already has."),
    "cannot-pay": _("Nobody pays more than they have, and {seat:seat} has {holding:term} × {has}."),
    "bid-too-low": _("A bid is at least 1 credit."),
    "double-card": _("Cards carry two specialists only with two or three players."),
    "already-hired": _("{specialist:term} already works for {seat:seat} this round."),
    "not-in-the-box": _(
        "The bonus box has no {resource:term}. It gets one a round, if the market has any."
    ),
    "only-as-certificate": _(
        "Licences and quarters are bought only after trading, as the round’s one certificate "
        "action."
    ),
    "no-free-zone": _("A tank needs a zone without one, and {seat:seat} has none."),
    "fresh-energy": _(
        "Energy cannot be burnt in the round that makes it, and {seat:seat} had only {has}."
    ),
    "water-after-building": _("The water is for skipping, and {seat:seat} has bought something."),
    "no-local-tanks": _("The market has no local tanks left."),
    "no-tank-to-supercharge": _(
        "A supercharger needs a tank without one, and {seat:seat} has none."
    ),
    "no-tank-to-convert": _(
        "A converter needs a tank, and {seat:seat} has none for {resource:term}."
    ),
    "too-much-fuel": _("A tank burns 1 energy at most, so {seat:seat} needs no more than {most}."),
    "too-much-yield": _("On that fuel, {seat:seat}’s tanks yield {most} {resource:term} at most."),
    "short-supply": _("The market has only {supply} {resource:term} to sell."),
    # The pad
    "ask.start": _("Each player’s starting {holding:term}"),
    "ask.price": _("The price of {resource:term}"),
    "ask.supply": _("The market’s supply of {resource:term}"),
    "ask.supply-and-box": _("The market’s supply of {resource:term}, with any in the bonus box"),
    "ask.tank-market": _("Local tanks on sale"),
    "ask.hire": _("Which specialist was auctioned?"),
    "ask.partner": _("Who else is on that card?"),
    "ask.winner": _("Who won the auction?"),
    "ask.bid": _("The winning bid"),
    "ask.bonus": _("The bonus resource"),
    "ask.airship": _("{seat:seat} flies the airship to row…"),
    "ask.row": _("Which row?"),
    "ask.engineer": _("With the Engineer, {seat:seat} takes…"),
    "ask.bank-agent": _("With the Bank Agent, {seat:seat} takes…"),
    "ask.zone-auction": _("Who won the zone auction?"),
    "ask.claim": _("{seat:seat} claims a zone"),
    "ask.build": _("{seat:seat} buys… (acting costs 1 water)"),
    "ask.converts": _("Until now, the tank made…"),
    "ask.tank-price": _("The tank’s price on the track"),
    "ask.produce": _("{seat:seat} runs the tanks"),
    "ask.fuel": _("Energy that {seat:seat} burns"),
    "ask.yield": _("New {resource:term} that {seat:seat} can store"),
    "ask.made": _("New {resource:term} stored"),
    "ask.burnt": _("Energy burnt"),
    "ask.trade": _("{seat:seat}: {resource:term} is at {price}"),
    "ask.trade-note": _(
        "Prices follow what your board did before, at the supply that a trade leaves. "
        "If it differs, tap “other price…”."
    ),
    "ask.buy": _("Buys how much {resource:term} at {price}?"),
    "ask.sell": _("Sells how much {resource:term} at {price}?"),
    "ask.new-price": _("The price of {resource:term} is now…"),
    "ask.certificate": _("{seat:seat}’s certificate action"),
    "ask.closing-price": _("The price of {resource:term} after round {round}"),
    "ask.tally": _("{seat:seat}’s {holding:term}"),
    "ask.tally-whose": _("What is being counted?"),
    "ask.which": _("Which?"),
    "ask.how-many": _("How many?"),
    "ask.whose": _("Whose?"),
    "ask.round": _("Which round is it now?"),
    "ask.stage": _("Which part of the round?"),
    "choice.alone": _("Nobody else"),
    "choice.no-bonus": _("None, or no room"),
    "choice.nobody": _("Nobody bid"),
    "choice.count": _("Enter the yield"),
    "choice.nothing": _("Nothing"),
    "choice.as-before": _("As last time ({fuel} fuel)"),
    "choice.buy": _("Buy"),
    "choice.sell": _("Sell"),
    "choice.pass": _("Pass"),
    "choice.buy-lot": _("Buy {amount}"),
    "choice.sell-lot": _("Sell {amount}"),
    "choice.buy-other": _("Buy…"),
    "choice.sell-other": _("Sell…"),
    "choice.all-pass": _("All pass"),
    "choice.rest-pass": _("The rest pass"),
    "choice.adjust": _("A player has something different"),
    "choice.market": _("The market shows something different"),
    "choice.end-round": _("Skip to the end of the round"),
    # Commentary
    "said.start": ngettext_noop(
        "Everyone starts with {count} credit.", "Everyone starts with {count} credits."
    ),
    "said.holds": _(
        "Quartz {quartz}, ore {ore}, water {water}, energy {energy}, zones {zones}, tanks {tanks}."
    ),
    "said.market": _("The market has {supply} {resource:term}, at {price}."),
    "said.tank-market": ngettext_noop(
        "The market has {count} local tank.", "The market has {count} local tanks."
    ),
    "said.hire": _("{seat:seat} pays {bid} for {specialists:term}, and takes 1 {bonus:term}."),
    "said.hire-broke": _(
        "{seat:seat} is given 2 credits, pays {bid} for {specialists:term}, "
        "and takes 1 {bonus:term}."
    ),
    "said.hire-no-bonus": _("{seat:seat} pays {bid} for {specialists:term}, and gets no bonus."),
    "said.hire-broke-no-bonus": _(
        "{seat:seat} is given 2 credits, pays {bid} for {specialists:term}, and gets no bonus."
    ),
    "said.airship": _("{seat:seat} flies the airship to row {row}."),
    "said.engineer-licence": _("The Engineer gets {seat:seat} a licence."),
    "said.engineer-credits": _("The Engineer gets {seat:seat} 15 credits."),
    "said.bank-agent": _("The Bank Agent gets {seat:seat} 1 {takes:term}."),
    "said.no-bids": _("Nobody bids for the zone."),
    "said.zone": _("{seat:seat} wins the zone for {bid}."),
    "said.half-price-zone": _(
        "{seat:seat} wins the zone at {bid}, and pays {paid} as the Venturer."
    ),
    "said.claim-chosen-zone": _("{seat:seat} rolls high and claims the chosen zone."),
    "said.claim-nearest-zone": _("{seat:seat} rolls low and settles for the nearest free zone."),
    "said.claim-credits": _("{seat:seat} finds no free zone, and takes 15 credits."),
    "said.claim-by-licence": _("{seat:seat} claims a zone with a licence."),
    "said.local-tank": _("{seat:seat} buys a local tank for {price}."),
    "said.imported-tank": _("{seat:seat} imports a tank."),
    "said.convert": _("{seat:seat} converts a tank from {old:term} to {new:term}."),
    "said.supercharger": _("{seat:seat} fits a supercharger."),
    "said.carrier": _("{seat:seat} upgrades a carrier."),
    "said.licence": _("{seat:seat} buys a licence."),
    "said.quarters": _("{seat:seat} buys luxury quarters."),
    "said.with-the-tanks": _("It comes with the tanks, not as the certificate action."),
    "said.sell-licence": _("{seat:seat} sells a licence for 15."),
    "said.no-certificate": _("{seat:seat} takes no certificate action."),
    "said.round-ends": ngettext_noop(
        "{seat:seat} ends round {round}: {action:term}. The market makes {count} tank.",
        "{seat:seat} ends round {round}: {action:term}. The market makes {count} tanks.",
    ),
    "said.done": _("{seat:seat} has finished buying."),
    "said.take-water": _("{seat:seat} buys nothing, and takes 1 water."),
    "said.produce": _(
        "{seat:seat} burns {fuel} energy and stores {quartz} quartz, {ore} ore, "
        "{water} water and {energy} energy."
    ),
    "said.buy": _("{seat:seat} buys {amount} {resource:term} for {total}. It is now at {price}."),
    "said.sell": _("{seat:seat} sells {amount} {resource:term} for {total}. It is now at {price}."),
    "said.all-pass": _("Everyone passes on {resource:term}. It is now at {price}."),
    "said.rest-pass": _("Passing on {resource:term}: {seats:seat}. It is now at {price}."),
    "said.pass": _("{seat:seat} passes on {resource:term}. It is now at {price}."),
    "said.prices": _(
        "Quartz closes at {quartz}, ore at {ore}, water at {water} and energy at {energy}."
    ),
    "said.tally": _("{seat:seat} is worth {worth} after round {round}."),
    "said.counted": _(
        "Credits {credits}, quartz {quartz}, ore {ore}, water {water}, energy {energy}, "
        "zones {zones}, tanks {tanks}, superchargers {superchargers}, quarters {quarters}."
    ),
    "said.adjust": _("The table counts again: {seat:seat} has {holding:term} × {number}."),
    "said.to-the-end": _("The log skips to the end of round {round}."),
    "said.resume-at": _(
        "Some moves were not logged. {seat:seat} carries on in round {round}: {stage:term}."
    ),
}
