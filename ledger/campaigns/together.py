"""Whether a campaign is played together, against the game."""

from collections.abc import Sequence

from ledger.campaigns.timeline import Attempt, Fate, plays_in
from ledger.events.schema import Result
from ledger.models import Campaign, GroupGame, Play
from ledger.store.directory import Directory


def is_together(game: GroupGame, last: Result | None) -> bool:
    """By the group's own word on the game, or else as the campaign's last play was."""
    return bool(game.own_way.get("cooperative", last.cooperative if last else game.way.cooperative))


def say_together(campaign: Campaign, together: bool) -> None:
    """It becomes the group's way of playing the game. No stored result changes."""
    game = Directory(campaign.group).game(campaign.game.uuid)
    last = plays_in([campaign]).filter(status=Play.Status.FINISHED).last()
    result = last.snapshot.result if last else None
    game.own_way.pop("cooperative", None)
    if {game.way.cooperative, is_together(game, result)} != {together}:
        game.own_way["cooperative"] = together
    game.save(update_fields=["own_way"])


def looks_together(finished: Sequence[Attempt]) -> bool:
    """In each play everyone won or nobody did, and a table has won at least once."""
    tables = [each for each in finished if len(each.play.seats) > 1]
    fates = {each.fate for each in tables}
    return Fate.WON in fates and Fate.CONTEST not in fates
