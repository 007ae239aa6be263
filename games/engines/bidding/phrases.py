"""The words that the games share."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

TERMS = {
    "allowed": _("Yes, the dealer bids freely"),
    "never": _("No, somebody must miss"),
    "not-by-leader": _("Not if the dealer leads alone, unless with a bid of 0"),
    "with-one-card": _("Only in a round of one card"),
    "first": _("First to bid"),
    "between": _("In between"),
    "dealer": _("As the dealer"),
    "too-high": _("Too high"),
    "too-low": _("Too low"),
    "none-bid": _("Bid 0"),
    "none-made": _("Made it"),
    "best-round": _("Best round"),
    "worst-round": _("Worst round"),
}

PHRASES: dict[str, Phrase] = {
    "replaces": _("Logging moves replaces the score pad"),
    "standing": _("Points"),
    "ending.last-round": _("The last round was scored."),
    "option.even_bids": _("May the bids add up to the number of tricks?"),
    "set-up.rounds": _("The cards for each player, round by round: {deals}."),
    "set-up.dealer": _(
        "{dealer:seat} deals first, and {seat:seat} begins. The deal passes to the left. "
        "“Something else” lets you name another dealer."
    ),
    "set-up.never": _("The dealer may not make the bids add up to the tricks."),
    "set-up.not-by-leader": _(
        "A dealer who leads alone may not make the bids add up to the tricks, except by bidding 0."
    ),
    "set-up.with-one-card": _(
        "The dealer may not make the bids add up to the tricks, except in a round of one card."
    ),
    # Warnings
    "no-such-round": _("There is no round {round}: the last is round {last}."),
    "round-open": _("Round {round} is not filled in yet."),
    "round-missed": _("Round {round} was skipped, so this will not count."),
    "bid-missing": _("{seat:seat} has not bid yet."),
    "bid-too-high": ngettext_noop(
        "This round has only {count} trick.", "This round has only {count} tricks."
    ),
    "even-bids": _("{seat:seat} may not bid {bid}: the bids would add up to the tricks."),
    "wrong-sum": _("The tricks of round {round} add up to {taken}, not {cards}."),
    "total-agreed": _(
        "Since that round, {seat:seat}’s total was changed by hand, by {change:+d}. That would "
        "count on top of this correction."
    ),
    "bonus-without-trick": _("{seat:seat} took no trick, and so captured nothing."),
    "bonus-used-up": _("That bonus has been given as often as the deck allows in one round."),
    "own-ally": _("An alliance takes two players."),
    "no-cannonballs": _("A cannonball counts only with Rascal scoring."),
    # The pad
    "ask.bid": _("What does {seat:seat} bid?"),
    "ask.took": _("How many tricks did {seat:seat} take?"),
    "ask.all-bid": _("What does everyone bid?"),
    "ask.all-took": _("How many tricks did everyone take?"),
    "ask.left": _("That leaves {took} for {seat:seat}. Is that right?"),
    "ask.number": _("How many tricks?"),
    "ask.cell": _("{seat:seat} in round {round}: which number is wrong?"),
    "ask.whose": _("For which player?"),
    "ask.bonus": _("Which bonus?"),
    "ask.ally": _("Who is the ally?"),
    "ask.last-bonuses": _("Any more bonuses in the last round?"),
    "ask.dealer": _("Who deals?"),
    "ask.round": _("Which round is being played now?"),
    "ask.total": _("What is {seat:seat}’s total, without the round that is under way?"),
    "note.barred": _("Not {bid}: the bids may not add up to the tricks."),
    "note.left": _("If not, an earlier number is wrong."),
    "note.any-order": _("In any order."),
    "note.row-bid": _("In any order. Tap a name for a higher bid, or a bonus from the last round."),
    "note.row-took": _("The bids are ringed. Tap a name for a bonus or a higher number."),
    "note.bonuses": _("The bonuses are for round {round}."),
    "note.last-bonuses": _("Tap a name to add one."),
    "note.missed": _("The rounds that you skipped are not in this total yet."),
    "choice.as-bid": _("As bid: {bid}"),
    "choice.old-bid": _("The bid: {old}"),
    "choice.old-took": _("The tricks: {old}"),
    "choice.nobody-else": _("Nobody else took a trick"),
    "choice.cannonball": _("A cannonball in round {round}"),
    "choice.alliance": _("Loot alliance"),
    "choice.finish": _("No more: end the game"),
    "choice.bid": _("A bid in round {round}"),
    "choice.took": _("Tricks in round {round}"),
    "choice.bonus": _("A bonus in round {round}"),
    "choice.dealer": _("Someone else deals"),
    "choice.adjust": _("A total is wrong"),
    # Commentary
    "said.bid": _("{seat:seat} bids {bid} in round {round}."),
    "said.even": _("The bids add up to the tricks."),
    "said.overbid": _("The round is overbid by {gap}."),
    "said.underbid": _("The round is underbid by {gap}."),
    "said.exact": ngettext_noop(
        "{seat:seat} takes {count} trick in round {round}, as bid.",
        "{seat:seat} takes {count} tricks in round {round}, as bid.",
    ),
    "said.took": ngettext_noop(
        "{seat:seat} takes {count} trick in round {round}.",
        "{seat:seat} takes {count} tricks in round {round}.",
    ),
    "said.missed": _("The bid was {bid}."),
    "said.instead": _("That replaces {old}."),
    "said.nobody-else": _("Nobody else takes a trick in round {round}."),
    "said.bonus": _("{seat:seat} has a bonus in round {round}: {card:term}."),
    "said.alliance": _("{seat:seat} and {ally:seat} are allies in round {round}."),
    "said.cannonball": _("{seat:seat} loads a cannonball in round {round}."),
    "said.finish": _("Every bonus is entered."),
    "said.adjust": _("The table agrees on a total of {total} for {seat:seat}."),
    "said.deals": _("{seat:seat} deals round {round}."),
    "said.skipped": _("The unfinished rounds before it are skipped."),
}
