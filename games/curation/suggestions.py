"""A member's correction, from the game's page to a curator's answer."""

from copy import copy
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from games.curation.facts import label
from games.curation.history import Curator, editing
from games.engines.errors import Refusal
from games.models import Game, Suggestion

MOST_OPEN = 50


def suggest(game: Game, account: int, note: str = "", **facts: Any) -> Suggestion:
    """Facts that the game has already are left out. Sending the same twice makes one."""
    facts = {field: value for field, value in facts.items() if value != getattr(game, field)}
    if not facts and not note:
        raise Refusal(_("Change a fact, or say in the note what is wrong."))
    _apply(facts, copy(game))
    waiting = Suggestion.objects.filter(account=account, status=Suggestion.Status.OPEN)
    for earlier in waiting.filter(game=game, note=note):
        if earlier.facts == facts:
            return earlier
    if waiting.count() >= MOST_OPEN:
        text = _("%(most)d of your suggestions are waiting. Let a curator answer those first.")
        raise Refusal(text % {"most": MOST_OPEN})
    return game.suggestions.create(account_id=account, facts=facts, note=note)


@transaction.atomic
def answer(suggestion: Suggestion, by: Curator, accept: bool) -> None:
    """Accepting writes its facts to the game, or to the one that the game was merged into."""
    status = Suggestion.Status.ACCEPTED if accept else Suggestion.Status.DISMISSED
    still_open = Suggestion.objects.filter(pk=suggestion.pk, status=Suggestion.Status.OPEN)
    if not still_open.update(status=status):
        raise Refusal(_("This suggestion has been answered already."))
    if accept:
        with editing([suggestion.game.survivor.pk], by) as (game,):
            _apply(suggestion.facts, game)
            game.save()


def _apply(facts: dict[str, Any], game: Game) -> None:
    for field, value in facts.items():
        setattr(game, field, value)
    try:
        game.clean()
    except ValidationError as error:
        field, (problem, *_more) = next(iter(error.message_dict.items()))
        raise Refusal(f"{label(field)}: {problem}") from None
