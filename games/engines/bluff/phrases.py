"""The game's words."""

from games.engines.bluff.model import FACES, Bid
from games.engines.messages import Parameter, Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PLURALS = {face: f"{face}s" for face in FACES}


def face_term(bid: Bid) -> str:
    return bid.face if bid.count == 1 else PLURALS[bid.face]


def spoken(bid: Bid) -> dict[str, Parameter]:
    """A bid as a phrase's parameters. `count` is left free for the dice that are lost."""
    return {"number": bid.count, "face": face_term(bid)}


TERMS = {
    "one": _("one"),
    "two": _("two"),
    "three": _("three"),
    "four": _("four"),
    "five": _("five"),
    "star": _("star"),
    "ones": _("ones"),
    "twos": _("twos"),
    "threes": _("threes"),
    "fours": _("fours"),
    "fives": _("fives"),
    "stars": _("stars"),
    "table-view": _("table’s view"),
    "bidder-view": _("bidder’s view"),
    "bad-calls": _("bad calls"),
    "bad-luck": _("bad luck"),
}

PHRASES: dict[str, Phrase] = {
    "option.exact_costs_everyone": _("An exact bid costs everyone but the bidder a die"),
    "option.loser_starts": _("The loser of a challenge starts the next round"),
    "ending.last-with-dice": _("Only one player had dice left."),
    "standing": _("Dice left"),
    "set-up.dice": _("Give everyone a cup and five dice: {total} dice in all."),
    "set-up.start": _("Shake, and look under your own cup only. {seat:seat} bids first."),
    "set-up.exact-challenger": _("A bid that is exactly right costs the challenger a die."),
    "set-up.exact-everyone": _("A bid that is exactly right costs everyone else a die."),
    "set-up.winner-starts": _("The winner of a challenge starts the next round."),
    "set-up.loser-starts": _("The loser of a challenge starts the next round."),
    # Impossible
    "no-bid": _("There is no bid to challenge yet."),
    "own-bid": _("{seat:seat} cannot be both the bidder and the challenger."),
    "already-challenged": _("{seat:seat} has already challenged this bid."),
    "no-challenge": _("Nobody has challenged, so the dice are still hidden."),
    "too-few-dice": ngettext_noop(
        "There is only {count} die on the table.", "There are only {count} dice on the table."
    ),
    "nobody-left": _("Someone must be left with a die."),
    # Against the rules
    "not-a-raise": _(
        "To beat {number} {face:term}, bid a higher count, or the same count of a higher number."
    ),
    "star-rank": _(
        "That does not beat {number} {face:term}: "
        "stars rank just below twice as many of any number."
    ),
    "no-dice": _("{seat:seat} has no dice, and is out of the game."),
    "wrong-starter": _("After that challenge {expected:seat} starts, not {seat:seat}."),
    "not-settled": _("A challenge is settled before the next bid. This one has cost no dice."),
    "miscounted": _("With the cups shown, the count cannot come to {found}."),
    "cup-size": ngettext_noop(
        "{seat:seat} should have {count} die.", "{seat:seat} should have {count} dice."
    ),
    # The pad
    "ask.open": _("{seat:seat} opens with a bid on…"),
    "ask.raise": _("{number} {face:term}? {seat:seat} bids on…"),
    "ask.how-many-of": _("How many {face:term}?"),
    "ask.how-many": _("How many?"),
    "ask.move": _("What did they say?"),
    "ask.found": _("Cups up! How many {face:term} and stars?"),
    "ask.stars": _("Cups up! How many stars?"),
    "ask.die": _("{seat:seat}’s cup: die {number} of {held}"),
    "ask.any-die": _("Die {number}"),
    "ask.whose-cup": _("Whose cup?"),
    "ask.cup-size": _("How many dice were under it?"),
    "ask.whose": _("Whose dice?"),
    "ask.dice-left": _("How many do they have?"),
    "ask.loser": _("Who lost dice?"),
    "ask.lost": _("How many did {seat:seat} lose?"),
    "ask.exact": _("Whose bid was exact?"),
    "ask.starter": _("Who starts the next round?"),
    "ask.resume": _("Whose bid will you log next?"),
    "choice.challenge": _("Challenge!"),
    "choice.cups": _("Enter every cup"),
    "choice.count": _("Enter only the count"),
    "choice.resume": _("We missed some bids"),
    "choice.round-over": _("Skip to the end of the round"),
    "choice.exact": _("Everyone but the bidder"),
    "choice.adjust": _("The dice left are different"),
    # Commentary
    "said.bid": _("{seat:seat} bids {number} {face:term}."),
    "said.challenge": _(
        "{seat:seat} challenges {bidder:seat}’s {number} {face:term}. "
        "Its chance from the table’s view: {chance}."
    ),
    "said.cup": _("{seat:seat} shows {dice:term}."),
    "said.bidders-cup": _("{seat:seat} shows {dice:term}. The bid’s chance with these: {chance}."),
    "said.true": ngettext_noop(
        "{found} found: the bid stands. {seat:seat} loses {count} die.",
        "{found} found: the bid stands. {seat:seat} loses {count} dice.",
    ),
    "said.true-out": ngettext_noop(
        "{found} found: the bid stands. {seat:seat} loses {count} die, and is out.",
        "{found} found: the bid stands. {seat:seat} loses {count} dice, and is out.",
    ),
    "said.false": ngettext_noop(
        "{found} found: the bid falls short. {seat:seat} loses {count} die.",
        "{found} found: the bid falls short. {seat:seat} loses {count} dice.",
    ),
    "said.false-out": ngettext_noop(
        "{found} found: the bid falls short. {seat:seat} loses {count} die, and is out.",
        "{found} found: the bid falls short. {seat:seat} loses {count} dice, and is out.",
    ),
    "said.exact": _("Exactly {found}! {seat:seat} loses a die."),
    "said.exact-out": _("Exactly {found}! {seat:seat} loses a die, and is out."),
    "said.everyone": _("Exactly {found}! Everyone but {seat:seat} loses a die."),
    "said.everyone-out": _(
        "Exactly {found}! Everyone but {seat:seat} loses a die. Out: {out:seat}."
    ),
    "said.round-over": ngettext_noop(
        "The round ends with {count} die lost by {seats:seat}.",
        "The round ends with {count} dice lost by {seats:seat}.",
    ),
    "said.starter": _("{seat:seat} starts the next."),
    "said.adjust": ngettext_noop(
        "The table counts again: {seat:seat} has {count} die.",
        "The table counts again: {seat:seat} has {count} dice.",
    ),
}
