"""The game's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

TERMS = {
    "bat": _("bat"),
    "fly": _("fly"),
    "cockroach": _("cockroach"),
    "toad": _("toad"),
    "rat": _("rat"),
    "scorpion": _("scorpion"),
    "spider": _("spider"),
    "stink-bug": _("stink bug"),
    "as-starter": _("as starter"),
    "after-peeking": _("after peeking"),
    "on-the-brink": _("on the brink"),
    "otherwise": _("otherwise"),
}

PHRASES: dict[str, Phrase] = {
    "option.deal_all": _("Deal all 64 cards, even if hands differ by one"),
    "option.two_player_variant": _("With two players: ten cards leave unseen, and five lose"),
    "ending.too-many": _("One player collected too many of one creature."),
    "ending.out-of-cards": _("One player had to start a round with no cards."),
    "standing": _("Cards of one creature still to spare"),
    "set-up.deal": ngettext_noop(
        "Shuffle, and deal {count} card to each player.",
        "Shuffle, and deal {count} cards to each player.",
    ),
    "set-up.one-more": _("Deal one more to each of {seats:seat}."),
    "set-up.unseen": ngettext_noop(
        "Put {count} card back in the box, unseen.", "Put {count} cards back in the box, unseen."
    ),
    "set-up.start": _("{seat:seat} starts, and {limit} of one creature lose."),
    # Impossible
    "no-card-in-play": _("No card is going round, so there is nothing to pass or call."),
    "card-in-play": _("{seat:seat} still has a card to call or pass."),
    "to-oneself": _("{seat:seat} cannot be both the giver and the receiver."),
    "empty-hand": _("{seat:seat} has no cards left to hand over."),
    "ninth-card": _("The deck has only eight {creature:term} cards."),
    # Against the rules
    "already-seen": _("A card goes only to someone who has not seen it, and {seat:seat} has."),
    "must-call": _("{seat:seat} is the last who has not seen the card, and must call."),
    "still-has-cards": ngettext_noop(
        "{seat:seat} should still have {count} card.",
        "{seat:seat} should still have {count} cards.",
    ),
    # The pad
    "ask.offer": _("{seat:seat} hands a card to…"),
    "ask.claim": _("{seat:seat} says it is a…"),
    "ask.respond": _("A {creature:term}? {seat:seat} says…"),
    "ask.card": _("The card was a…"),
    "ask.whose": _("Whose cards?"),
    "ask.creature": _("Which creature?"),
    "ask.count": _("How many lie before {seat:seat}?"),
    "choice.true": _("“True”"),
    "choice.lie": _("“A lie”"),
    "choice.pass": _("Pass to {to:seat}"),
    "choice.out-of-cards": _("No cards left"),
    "choice.adjust": _("The face-up cards are different"),
    # Commentary
    "said.offer": _("{seat:seat} hands {to:seat} a card: “A {claim:term}.”"),
    "said.pass": _("{seat:seat} peeks and passes it to {to:seat}: “A {claim:term}.”"),
    "said.believed": _("{seat:seat} calls it true, and it is. {taker:seat} takes the {card:term}."),
    "said.fooled": _("{seat:seat} calls it true, but it is a {card:term}, and takes it."),
    "said.caught": _("{seat:seat} catches the lie. {taker:seat} takes the {card:term}."),
    "said.doubted": _("{seat:seat} calls it a lie, but it is a {card:term}, and takes it."),
    "said.adjust": _("The table counts again: {seat:seat} has {count} × {creature:term}."),
    "said.out-of-cards": _("{seat:seat} has no card to start the round with."),
}
