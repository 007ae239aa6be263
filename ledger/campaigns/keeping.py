"""Start a campaign, change it, and put plays in it."""

from typing import TypedDict
from uuid import UUID, uuid4

from django.utils.translation import gettext as _
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from games.engines.errors import Refusal
from games.plumbing.names import tidy
from ledger.campaigns.counters import CounterEntry, change_counters
from ledger.campaigns.party import MemberEntry, change_party, seat_party
from ledger.campaigns.together import say_together
from ledger.events.schema import DetailsChanged
from ledger.models import Actor, Campaign, Group, GroupGame, Play
from ledger.plays.campaign import campaign_of
from ledger.plays.details import game_of
from ledger.plays.entry import PlayEntry
from ledger.store.append import Draft, append
from ledger.store.labels import required_name
from ledger.store.lock import locked


class CampaignChanges(TypedDict, total=False):
    """What is left out stays as it is, also within the lists."""

    name: str
    status: str
    removed: bool
    cooperative: bool
    party: list[MemberEntry]
    counters: list[CounterEntry]
    add_plays: list[UUID]
    take_out_plays: list[UUID]


class CampaignEntry(CampaignChanges, total=False):
    """A new campaign needs a game, or plays. Without a name, it takes its game's."""

    id: UUID
    game: UUID | None
    game_name: str
    own_game: bool


def start_campaign(group: Group, entry: CampaignEntry, actor: Actor) -> Campaign:
    """Without a `party`, those who sat in its last play are. A retry gives the first campaign."""
    id = entry.get("id") or uuid4()
    with locked(group):
        if known := group.campaign_set.filter(uuid=id).first():
            return known
        plays = _plays(group, entry.get("add_plays", []))
        game = _game(group, entry, plays)
        name = required_name(tidy(entry.get("name", "")) or _free_name(game))
        status = entry.get("status", Campaign.Status.GOING)
        campaign = group.campaign_set.create(uuid=id, game=game, name=name, status=status)
        change_counters(campaign, entry.get("counters", []))
        _add_plays(campaign, plays, actor)
        if "cooperative" in entry:
            say_together(campaign, entry["cooperative"])
        if party := entry.get("party"):
            change_party(campaign, party, is_whole=True)
        else:
            seat_party(campaign, [play for play in plays if play.status != Play.Status.VOIDED])
        return campaign


def change_campaign(campaign: Campaign, changes: CampaignChanges, actor: Actor) -> None:
    with locked(campaign.group):
        campaign.refresh_from_db()
        campaign.name = required_name(changes.get("name", campaign.name))
        campaign.status = changes.get("status", campaign.status)
        campaign.removed = changes.get("removed", campaign.removed)
        campaign.save()
        _add_plays(campaign, _plays(campaign.group, changes.get("add_plays", [])), actor)
        for play in _plays(campaign.group, changes.get("take_out_plays", [])):
            if play.campaign == campaign:
                _move(play, UNSET, actor)
        if "cooperative" in changes:
            say_together(campaign, changes["cooperative"])
        if party := changes.get("party"):
            change_party(campaign, party)
        change_counters(campaign, changes.get("counters", []))


def _game(group: Group, entry: CampaignEntry, plays: list[Play]) -> GroupGame:
    id, name = entry.get("game"), entry.get("game_name", "")
    if id or name:
        return game_of(
            group, PlayEntry(game=id, game_name=name, own_game=bool(entry.get("own_game")))
        )
    if plays:
        return plays[-1].game
    raise Refusal(_("Say which game the campaign is of."))


def _free_name(game: GroupGame) -> str:
    taken = set(game.campaigns.filter(removed=False).values_list("name", flat=True))
    numbered = (f"{game.name[:190]} ({number})" for number in range(2, len(taken) + 3))
    return next(name for name in (game.name, *numbered) if name not in taken)


def _plays(group: Group, ids: list[UUID]) -> list[Play]:
    found = group.play_set.filter(uuid__in=ids).select_related("game__game", "campaign")
    if len(plays := list(found.order_by("played", "pk"))) < len(set(ids)):
        raise Refusal(_("This group has no such play."))
    return plays


def _add_plays(campaign: Campaign, plays: list[Play], actor: Actor) -> None:
    for play in plays:
        if play.campaign == campaign:
            continue
        if play.campaign and not play.campaign.removed:
            reason = _("%(play)s is in the campaign %(campaign)s already.")
            raise Refusal(reason % {"play": play, "campaign": play.campaign})
        _move(play, campaign_of(play.game, PlayEntry(campaign=campaign.uuid), None), actor)


def _move(play: Play, campaign: UUID | UnsetType, actor: Actor) -> None:
    """Nothing else of the play changes, as it might if it were read back as an entry."""
    moved = DetailsChanged(replace(play.snapshot.details, campaign=campaign))
    append(play.group, play.uuid, [Draft(moved)], actor, expected_version=None)
