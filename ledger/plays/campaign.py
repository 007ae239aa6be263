"""The campaign that an entry puts its play in."""

from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import UNSET, UnsetType

from games.engines.errors import Refusal
from ledger.events.schema import Details
from ledger.models import Campaign, GroupGame
from ledger.plays.entry import PlayEntry


def campaign_of(game: GroupGame, entry: PlayEntry, previous: Details | None) -> UUID | UnsetType:
    """An entry that does not mention one leaves the play where it was."""
    was = previous.campaign if previous else UNSET
    if not (id := entry.get("campaign", was)):
        return UNSET
    campaigns = Campaign.objects.filter(group=game.group_id).select_related("game__game")
    if not (campaign := campaigns.filter(uuid=id).first()):
        raise Refusal(_("This group has no such campaign."))
    if is_of(campaign, game):
        return id
    names = {"campaign": campaign, "its_game": campaign.game, "game": game}
    if not (previous and id == was):
        reason = _("%(campaign)s is a campaign of %(its_game)s, and this is a play of %(game)s.")
        raise Refusal(reason % names)
    if previous.game == game.uuid:  # it joined while the two games were merged
        return id
    if campaign.removed:
        return UNSET
    reason = _("Take this play out of the campaign %(campaign)s before you make it %(game)s.")
    raise Refusal(reason % names)


def is_of(campaign: Campaign, game: GroupGame) -> bool:
    """Whether it is this game's, as the games stand after merges."""
    ours, theirs = campaign.game.game, game.game
    return (ours.merged_into_id or ours.pk) == (theirs.merged_into_id or theirs.pk)
