"""A reading's doubts and choices, in the reader's language."""

from django.utils.translation import gettext as _

from games.display.stock_text import in_own_words
from ledger.one_line.doubts import (
    AS_PLACES,
    AS_SCORES,
    DRAW,
    GAME,
    LEAVE_OUT,
    NEW,
    SIDE,
    SPEAKER,
    WINNERS,
    About,
    Choice,
    Doubt,
)


def doubt_text(doubt: Doubt) -> str:
    guessed = _("“%(said)s” was taken for %(taken)s.")
    texts: dict[About, str] = {
        "which-game": _("Several games fit “%(said)s”. Which was it?"),
        "guessed-game": guessed,
        "new-game": _("“%(said)s” will be a new game."),
        "no-game": _("Say which game was played."),
        "which-player": _("Who is “%(said)s”? Until you choose, it is a guest."),
        "guessed-player": guessed,
        "new-player": _("%(taken)s will be a new player."),
        "who-speaks": _("Which player are you?"),
        "unread": _("Not understood, and left out: “%(said)s”."),
        "new-role": _("“%(said)s” was taken for a role."),
        "fixed-day": _("A guest cannot change the day, so “%(said)s” was left out."),
        "mistyped-number": _("“%(said)s” may be mistyped. Check that score."),
        "stray-number": _("It is not clear whose score %(said)s is, so it was left out."),
        "minus": guessed,
        "places": _("The numbers were taken for places.")
        if doubt.taken_as == AS_PLACES
        else _("The numbers were taken for scores."),
        "missing-score": _("No score for %(said)s."),
        "who-won": _("The line does not say for sure who won."),
        "check-winner": _("Check the winner: the line can be read in more than one way."),
        "against-scores": _("The scores and the words name different winners. Who won?"),
        "draw": _("Was it a draw for everyone, or a win for %(said)s?"),
        "alone": _("Only %(said)s is at the table. Add the others, if there were any."),
        "no-players": _("The line names no players. Add them."),
        "which-side": _("Which side was it for %(said)s?"),
        "check-sides": _("Check who was on which side."),
        "empty-side": _("Nobody is on the side “%(said)s” yet. Choose the sides, then the winner."),
    }
    said = in_own_words(doubt.said) if doubt.about == "empty-side" else doubt.said
    return texts[doubt.about] % {"said": said, "taken": doubt.taken_as}


def choice_text(doubt: Doubt, choice: Choice) -> str:
    if doubt.question == WINNERS:
        return _("A draw") if choice.answer == DRAW else f"🏆 {choice.name}"
    if doubt.question == SIDE:
        return in_own_words(choice.name)
    new = _("A new game, “%(name)s”") if doubt.question == GAME else _("A new player, %(name)s")
    worded = {
        NEW: new % {"name": choice.name},
        LEAVE_OUT: _("I did not play") if doubt.question == SPEAKER else _("Not a player"),
        AS_PLACES: _("They are places"),
        AS_SCORES: _("They are scores"),
    }
    return worded.get(choice.answer, choice.name)
