"""Who is in a campaign's party, and as which character."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict
from uuid import UUID

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing.names import tidy
from ledger.campaigns.timeline import plays_in
from ledger.events.schema import MAX_SEATS
from ledger.models import Campaign, PartyMember, Play, Player
from ledger.people.players import player_named
from ledger.store.directory import Directory
from ledger.store.lock import locked


class MemberEntry(TypedDict, total=False):
    """What is left out stays as it is."""

    player: UUID | None
    name: str
    """Without `player`: a player to find or add."""
    character: str
    has_left: bool


@dataclass(frozen=True)
class Member:
    player: Player
    roles: list[str]
    has_left: bool = False

    @property
    def character(self) -> str:
        return ", ".join(self.roles)

    @property
    def is_playing(self) -> bool:
        return not (self.has_left or self.player.retired)


def party_of(
    rows: Iterable[PartyMember], plays: Sequence[Play], directory: Directory
) -> list[Member]:
    """From a campaign's rows and its plays, the earliest first. Those who have left come last.

    Until somebody names a party, it is whoever sat in the last play. A member's character is the
    one that was chosen for them, unless they have played another since.
    """
    last_roles: dict[Player | None, tuple[str, list[str]]] = {}
    for play in plays:
        for seat in play.snapshot.seats:
            if seat.roles:
                last_roles[directory.occupant(seat).player] = (
                    play.played,
                    directory.labels(seat.roles),
                )
    if not (rows := list(rows)):
        rows = [PartyMember(player=player) for player in _last_seated(plays, directory)]
    members: dict[Player, Member] = {}
    for row in sorted(rows, key=lambda each: each.has_left):
        player = directory.players_by_key.get(
            directory.players_by_key[row.player_id].counts_as_id or 0
        )
        if player and player not in members:
            played, roles = last_roles.get(player, ("", []))
            chosen = [row.character] if row.character else []
            members[player] = Member(
                player, roles if played > row.chosen_after else chosen, row.has_left
            )
    return list(members.values())


def change_party(
    campaign: Campaign, entries: Sequence[MemberEntry], is_whole: bool = False
) -> None:
    """Add these people or change them. Those who are not mentioned stay as they are.

    With `is_whole`, they are a new campaign's party, whoever else sat in its last play.
    """
    with locked(campaign.group):
        last = plays_in([campaign]).last()
        if last and not (is_whole or campaign.members.exists()):
            seat_party(campaign, [last])
        for entry in entries:
            _change_member(campaign, entry, last.played if last else "")
        if campaign.members.filter(has_left=False).count() > MAX_SEATS:
            raise Refusal(_("A play has %(count)d seats at most.") % {"count": MAX_SEATS})


def seat_party(campaign: Campaign, plays: Sequence[Play]) -> None:
    """Make those who sat in the last of these plays the party. The plays give their characters."""
    PartyMember.objects.bulk_create(
        PartyMember(group=campaign.group, campaign=campaign, player=player)
        for player in _last_seated(plays, Directory(campaign.group))
    )


def _last_seated(plays: Sequence[Play], directory: Directory) -> list[Player]:
    seats = plays[-1].snapshot.seats if plays else ()
    return list(dict.fromkeys(filter(None, (directory.occupant(seat).player for seat in seats))))


def _change_member(campaign: Campaign, entry: MemberEntry, last_played: str) -> None:
    player = _player_in(campaign, entry)
    rows = campaign.members.filter(player__counts_as=player.counts_as_id)
    if not rows.exists():
        campaign.members.create(group=campaign.group, player=player)
    if "character" in entry:
        rows.update(character=tidy(entry["character"]), chosen_after=last_played)
    if "has_left" in entry:
        rows.update(has_left=entry["has_left"])


def _player_in(campaign: Campaign, entry: MemberEntry) -> Player:
    if not (id := entry.get("player")):
        return player_named(campaign.group, entry.get("name", ""))
    if player := campaign.group.player_set.filter(uuid=id, erased=False).first():
        return player
    raise Refusal(_("This group has no such player."))
