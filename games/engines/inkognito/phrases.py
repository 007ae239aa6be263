"""The game's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "option.notebook": _("Each phone works out what still fits its notes"),
    "option.log_balls": _("Log the three balls of each turn"),
    "option.ask_again_through_ambassador": _(
        "In one turn, a player may be asked once directly and once through the Ambassador"
    ),
    "option.punish_second_showing": _(
        "Showing the same cards a second time is punished, as in the 2013 edition"
    ),
    "ending.accomplished": _("The mission was accomplished."),
    "ending.wrong-announcement": _("The announcement was wrong, so the other side won."),
    "ending.unmasked": _("The Ambassador had unmasked all four agents."),
    "standing": _("Per cent of the puzzle solved"),
    "set-up.deal": _(
        "Deal an identity, a build and a mission letter, face down, to each of {seats:seat}. "
        "Each enters them on their own note sheet."
    ),
    "set-up.three": _("The fourth set stays in the box, unseen, so one agent has no partner."),
    "set-up.five": _(
        "{seat:seat}, last in turn order, plays the Ambassador. “Something else” changes that."
    ),
    "set-up.start": _("The Ambassador stands at the Embassy, and {seat:seat} starts."),
    # Impossible
    "oneself": _("{seat:seat} cannot be on both sides of a question."),
    "not-announced": _("Nobody has announced a mission yet."),
    "announced-already": _("A mission has been announced, which ends the game."),
    "nobody-is-ambassador": _("Only a fifth player plays the Ambassador."),
    "not-an-agent": _("{seat:seat} is the Ambassador, and has no mission, cards or agents."),
    "on-itself": _("A figure cannot stand on itself."),
    "card-taken": _("Someone else has turned up the card “{card:term}”."),
    # Against the rules
    "asked-twice": _("{seat:seat} has been asked already this turn."),
    "shaken-already": _("{seat:seat} has shaken out three balls already this turn."),
    "ambassador-has-no-balls": _("{seat:seat} is the Ambassador, who moves without balls."),
    "ambassador-has-no-cards": _("{seat:seat} is the Ambassador, who holds no cards."),
    "not-the-ambassador": _("Only the Ambassador does that, and {seat:seat} is an agent."),
    "written-too-late": _("The Ambassador must write his answer before the announcement."),
    "wrong-cards": _(
        "An answer is two cards of one kind, and one of the other unless the Ambassador asks. "
        "A penalty is fewer cards."
    ),
    # The table's pad
    "ask.turn": _("{seat:seat} meets…"),
    "ask.whom": _("Through the Ambassador, {seat:seat} asks…"),
    "ask.about": _("About their…"),
    "ask.first-ball": _("{seat:seat} shakes. The first ball is…"),
    "ask.second-ball": _("The second ball is…"),
    "ask.third-ball": _("The third ball is…"),
    "ask.announcer": _("Who announces? This opens everyone’s secrets."),
    "ask.owner": _("Whose figure has done it?"),
    "ask.figure": _("Which of their figures?"),
    "ask.where": _("Where does it stand, or on whose figure?"),
    "ask.figure-met": _("On which of their figures?"),
    "ask.space": _("On which space?"),
    "ask.whose-cards": _("Whose cards are turned up?"),
    "ask.identity": _("{seat:seat}’s secret identity is…"),
    "ask.build": _("{seat:seat}’s secret build is…"),
    "ask.letter": _("{seat:seat}’s mission letter is…"),
    "ask.accomplished": _("Was the mission accomplished?"),
    "ask.writing": _("Had the Ambassador written down every identity and build rightly?"),
    "ask.ambassador": _("Who plays the Ambassador?"),
    "warn.opens-secrets": _(
        "This ends the game, and shows everyone’s secret cards and notes to the whole table. "
        "Undo cannot hide them again."
    ),
    "choice.end-turn": _("End of turn"),
    "choice.shake": _("Three balls"),
    "choice.announce": _("“Mission accomplished”"),
    "choice.space": _("A numbered space"),
    "choice.embassy": _("The Embassy"),
    "choice.adjust": _("We judge an announcement ourselves"),
    "choice.ambassador": _("Someone else plays the Ambassador"),
    "choice.yes": _("Yes"),
    "choice.no": _("No"),
    # A player's own pad
    "ask.note": _("What do you want to note?"),
    "ask.by": _("Shown by…"),
    "ask.shape": _("Which kinds of card?"),
    "ask.shown-identity": _("Which two identities did {seat:seat} show?"),
    "ask.shown-build": _("Which two builds did {seat:seat} show?"),
    "ask.two-identities": _("Which two identities?"),
    "ask.two-builds": _("Which two builds?"),
    "ask.one-identity": _("Which identity?"),
    "ask.one-build": _("Which build?"),
    "ask.one-letter": _("Which mission letter?"),
    "ask.beside-letter": _("And with the letter?"),
    "ask.one-card": _("Which card?"),
    "ask.real-cards": _("Which of their real cards?"),
    "ask.penalty": ngettext_noop(
        "Those cards again! {seat:seat} owes you {count} true card:",
        "Those cards again! {seat:seat} owes you {count} cards, one of them true:",
    ),
    "ask.written-whom": _("Whom do you unmask?"),
    "ask.written-identity": _("Their identity is…"),
    "ask.written-build": _("Their build is…"),
    "choice.cards": "{cards:term}",
    "choice.other": _("Another note"),
    "choice.answer": _("An answer to me"),
    "choice.overheard": _("An answer through me"),
    "choice.penalty": _("A penalty for repeating"),
    "choice.real-cards": _("Someone’s real cards"),
    "choice.own-cards": _("My own cards"),
    "choice.write-down": _("My written answer"),
    "choice.all-three": _("all three"),
    "choice.letter": _("mission letter"),
    "choice.with-letter": _("One was the mission letter"),
    "choice.shape-2-1": _("Two identities and a build"),
    "choice.shape-1-2": _("Two builds and an identity"),
    "choice.shape-2-0": _("Two identities"),
    "choice.shape-0-2": _("Two builds"),
    "choice.shape-1-1": _("An identity and a build"),
    "choice.shape-1-0": _("One identity"),
    "choice.shape-0-1": _("One build"),
    # Commentary
    "said.shake": _("{seat:seat} shakes out {balls:term}."),
    "said.ask": _("{seat:seat} meets {whom:seat} and asks about {about:term}."),
    "said.through": _("Through the Ambassador, {seat:seat} asks {whom:seat} about {about:term}."),
    "said.end-turn": _("{seat:seat}’s turn ends."),
    "said.figure-on-figure": _(
        "{seat:seat} announces: {owner:seat}’s {figure:term} figure is on "
        "{on_owner:seat}’s {on:term} one."
    ),
    "said.figure-on-ambassador": _(
        "{seat:seat} announces: {owner:seat}’s {figure:term} figure is on the Ambassador."
    ),
    "said.figure-on-embassy": _(
        "{seat:seat} announces: {owner:seat}’s {figure:term} figure is at the Embassy."
    ),
    "said.figure-on-space": _(
        "{seat:seat} announces: {owner:seat}’s {figure:term} figure is on space {space}."
    ),
    "said.ambassador-on-figure": _(
        "{seat:seat} announces: the Ambassador is on {on_owner:seat}’s {on:term} figure."
    ),
    "said.ambassador-on-embassy": _("{seat:seat} announces: the Ambassador is at the Embassy."),
    "said.ambassador-on-space": _("{seat:seat} announces: the Ambassador is on space {space}."),
    "said.turn-up": _("{seat:seat} turns up {identity:term}, {build:term} and {letter}."),
    "said.writing-right": _("The Ambassador had written everything down rightly."),
    "said.writing-wrong": _("The Ambassador had not written everything down rightly."),
    "said.ambassador": _("{seat:seat} plays the Ambassador."),
    "said.agreed-right": _("The table agrees that {seat:seat}’s announcement is right."),
    "said.agreed-wrong": _("The table agrees that {seat:seat}’s announcement is wrong."),
    "said.own-cards": _("{seat:seat} is {identity:term}, {build:term}, with letter {letter}."),
    "said.answer": _("{by:seat} shows {seat:seat}: {cards:term}."),
    "said.overheard": _("As the Ambassador, {seat:seat} sees {by:seat} show: {cards:term}."),
    "said.penalty": _("As a penalty, {by:seat} shows {seat:seat}: {cards:term}."),
    "said.repeated": ngettext_noop(
        "{by:seat} shows {seat:seat} {cards:term} once too often, and owes {count} true card.",
        "{by:seat} shows {seat:seat} {cards:term} once too often, and owes {count} cards, "
        "one of them true.",
    ),
    "said.real-cards": _("{by:seat} shows {seat:seat} real cards: {cards:term}."),
    "said.write-down": _("{seat:seat} writes that {whom:seat} is {identity:term}, {build:term}."),
}
