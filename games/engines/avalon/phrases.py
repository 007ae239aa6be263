"""The game's words. Without Merlin they are those of The Resistance."""

from games.engines.avalon.model import State
from games.engines.messages import Parameter, Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

TERMS = {
    "quest": _("Quest"),
    "mission": _("Mission"),
    "good": _("Good"),
    "evil": _("Evil"),
    "resistance": _("Resistance"),
    "spies": _("Spies"),
    "loyal": _("Loyal"),
    "traitor": _("Traitor"),
    "merlin": _("Merlin"),
    "percival": _("Percival"),
    "servant": _("Loyal Servant of Arthur"),
    "assassin": _("Assassin"),
    "morgana": _("Morgana"),
    "mordred": _("Mordred"),
    "oberon": _("Oberon"),
    "minion": _("Minion of Mordred"),
}

PHRASES: dict[str, Phrase] = {
    "option.merlin": _("With Merlin and the Assassin (off for The Resistance)"),
    "replaces": _("Logging moves remembers every team"),
    "standing": _("No points: a whole side wins"),
    "ending.three-successes": _("Three teams succeeded."),
    "ending.three-failures": _("Three teams failed."),
    "ending.five-rejections": _("Five teams in a row were rejected."),
    "ending.merlin-found": _("The Assassin found Merlin."),
    "ending.merlin-survived": _("Three quests succeeded, and the Assassin missed Merlin."),
    "set-up.deal": _(
        "Deal everyone a secret card. Good cards: {good}, with Merlin among them. Evil cards: "
        "{evil}, with the Assassin among them."
    ),
    "set-up.deal-spies": _("Deal everyone a secret card. Resistance: {good}. Spies: {evil}."),
    "set-up.night": _(
        "Everyone closes their eyes. The evil players look at each other, and then raise a thumb "
        "for Merlin alone to see."
    ),
    "set-up.night-spies": _("Everyone closes their eyes, and only the spies look at each other."),
    "set-up.leader": _("{seat:seat} is the first leader."),
    "quests-over": _("The game is decided, so no more teams go out."),
    "no-team": _("No team is under way: none has been proposed, or it was rejected."),
    "voted-already": _("This team has been approved already."),
    "quest-missed": _("The last team was approved, and its fail cards have not been entered."),
    "five-rejections": _("Five teams in a row were rejected, which ends the game."),
    "team-size": _("{task:term} {number} takes a team of {size}, not {named}."),
    "too-many-fails": _("That is too many fail cards: this team can play {most} at most."),
    "merlin-off": _("This play is set up without Merlin, so naming him cannot change who wins."),
    "not-the-assassins-turn": _("The Assassin names Merlin once, after the third success."),
    "assassin-first": _("The Assassin names Merlin before the cards are turned up."),
    "early-reveal": _("The cards stay face down until the game is decided."),
    "evil-count": _("{side:term}: a table of this size has {due}, not {named}."),
    "role-twice": _("Only one player can have this card: {roles:term}."),
    "no-merlin": _("This play is set up with Merlin, but nobody has his card."),
    "assassin-named": _("{seat:seat} was named as Merlin, and so cannot be the Assassin."),
    "fails-unexplained": ngettext_noop(
        "{task:term} {number} had {count} fail card, but nobody on its team could have played it: "
        "{team:seat}.",
        "{task:term} {number} had {count} fail cards, but too few on its team could have played "
        "one: {team:seat}.",
    ),
    "role-for-each": _("Each of the {players} seats needs one role."),
    "three-each": _("There cannot be three successes and three failures."),
    "ask.team": _("{task:term} {number}: {seat:seat} picks a team of {size}"),
    "ask.vote": _("Does this team go? {team:seat}"),
    "ask.approvers": _("Who approved?"),
    "ask.fails": _("{task:term} {number}: how many fail cards?"),
    "ask.target": _("Whom does the Assassin name as Merlin?"),
    "ask.merlin": _("Turn the cards up. Who really is Merlin?"),
    "ask.evil": _("Who is evil? Tick {size}."),
    "ask.spies": _("Turn the cards up. Who are the spies? Tick {size}."),
    "ask.role": _("Which card does {seat:seat} have?"),
    "ask.leader": _("Who is the leader?"),
    "ask.members": _("Who is on the team?"),
    "ask.size": _("How many are on the team?"),
    "ask.successes": _("How many successes does the board show?"),
    "ask.failures": _("How many failures?"),
    "ask.rejections": _("How many teams in a row have been rejected?"),
    "note.two-fails": _("This one fails only with two fail cards."),
    "note.last-chance": _("One more rejection ends the game."),
    "choice.went": _("Team approved"),
    "choice.rejected": _("Team rejected"),
    "choice.unanimous": _("Everyone approved"),
    "choice.approvers": _("Tick who approved"),
    "choice.counted": _("The rest rejected it"),
    "choice.roles": _("Name every role instead"),
    "choice.propose": _("A team is proposed"),
    "choice.vote": _("A team is voted on"),
    "choice.quest": _("A team comes back"),
    "choice.assassinate": _("The Assassin strikes"),
    "choice.reveal": _("The cards are turned up"),
    "choice.adjust": _("Set the successes and failures"),
    "said.propose": _("{task:term} {number}: {seat:seat} proposes a team of {team:seat}."),
    "said.went": _("The team is approved."),
    "said.rejected": _("The team is rejected."),
    "said.approvers": _("In favour: {seats:seat}."),
    "said.unanimous": _("Everyone is in favour."),
    "said.no-approvers": _("Nobody is in favour."),
    "said.in-a-row": _("Rejections in a row: {number}."),
    "said.success": _("{task:term} {number} succeeds."),
    "said.failure": _("{task:term} {number} fails."),
    "said.fails": ngettext_noop("It has {count} fail card.", "It has {count} fail cards."),
    "said.too-late": _("The game was decided, so this move counts for nothing."),
    "said.assassinate": _("The Assassin names {seat:seat} as Merlin."),
    "said.reveal": _("The cards are turned up."),
    "said.role": _("{role:term}: {seats:seat}."),
    "said.adjust": _(
        "The table sets its board. Successes: {successes}. Failures: {failures}. Rejections in a "
        "row: {rejections}."
    ),
}


def task(state: State, quest: int) -> dict[str, Parameter]:
    """For a phrase that begins "Quest 2" or "Mission 2"."""
    return {"task": "quest" if state.merlin else "mission", "number": quest + 1}


def side_term(state: State, evil: bool) -> str:
    return (("resistance", "spies"), ("good", "evil"))[state.merlin][evil]


def role_term(state: State, role: str) -> str:
    """A seat with no role of its own goes by its side."""
    if role in ("good", "evil") or (not state.merlin and role in ("servant", "minion")):
        return side_term(state, evil=role in ("evil", "minion"))
    return role
