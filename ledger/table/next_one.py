"""A campaign's next play, as the Rematch sheet and the play form offer it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import QuerySet, prefetch_related_objects
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from ledger.campaigns.next_play import NextPlay, Step, next_in
from ledger.campaigns.overview import expect_campaigns
from ledger.campaigns.scenarios import scenarios_from, titled
from ledger.campaigns.timeline import Attempt, Fate, Timeline, plays_in
from ledger.models import Campaign, Group, GroupGame, Membership, Player
from ledger.plays.entry import PlayEntry
from ledger.plays.guest_offers import players_known_to
from ledger.plays.summary import summarize_all, with_nights
from ledger.store.directory import Directory, Occupant

LATEST = 10
AHEAD = 12


@dataclass(frozen=True)
class Logged:
    id: UUID
    position: int
    label: str
    """Its scenario and how it ended."""


@dataclass(frozen=True)
class Offer:
    """What a script needs to know of the campaign."""

    id: UUID
    name: str
    scenario: str
    why: str
    latest: list[Logged]
    """Its last few plays, by which a phone sees that another has logged one meanwhile."""
    ahead: list[str]
    """The `scenario` and those after it, for a phone that goes on with no connection."""
    asks: bool
    """Its plays name their scenarios, and the table has to say which is next."""


@dataclass(frozen=True)
class NextOne:
    game: GroupGame
    entry: PlayEntry
    offer: Offer
    occupants: list[Occupant]
    """Of the entry's seats."""


@dataclass(frozen=True)
class _FetchedTimeline(Timeline):
    """One of several whose plays were read together."""

    fetched: list[Attempt]

    @cached_property
    def attempts(self) -> list[Attempt]:
        return self.fetched


def unfinished_campaigns(group: Group) -> QuerySet[Campaign]:
    """A rematch goes on with one that is paused, and is no part of one that has ended."""
    campaigns = group.campaign_set.filter(removed=False).exclude(status=Campaign.Status.FINISHED)
    return campaigns.select_related("game")


def next_ones(
    campaigns: Iterable[Campaign], directory: Directory, member: Membership
) -> dict[UUID, NextOne]:
    """By the campaign's id, in the same few queries for any number of them."""
    if not (campaigns := list(campaigns)):
        return {}
    prefetch_related_objects(campaigns, "members")
    expect_campaigns(campaigns, directory)
    games = [directory.game(campaign.game.uuid).game for campaign in campaigns]
    prefetch_related_objects(games, "variants")
    rows, attempts = (
        list(with_nights(plays_in(campaigns))),
        defaultdict[object, list[Attempt]](list),
    )
    for row, play in zip(rows, summarize_all(rows, directory), strict=True):
        earlier = attempts[row.campaign_id]
        earlier.append(Attempt(row, play, len(earlier) + 1, attempt=None))
    found = {
        campaign.uuid: next_one(_FetchedTimeline(campaign, directory, attempts[campaign.pk]))
        for campaign in campaigns
    }
    if not member.guest:
        return found
    tonight = {row.uuid for row in rows if row.night_id == member.guest.night.pk}
    present = set(players_known_to(member))
    return {id: _for_a_guest(one, tonight, present) for id, one in found.items()}


def _for_a_guest(one: NextOne, tonight: set[UUID], present: set[Player]) -> NextOne:
    """They can go on with it, and learn neither its name, nor its past, nor who is not here."""
    seats = zip(one.occupants, one.entry["seats"], strict=True)
    here = [(who, seat) for who, seat in seats if who.player is None or who.player in present]
    latest = [each for each in one.offer.latest if each.id in tonight]
    why = one.offer.why if latest[-1:] == one.offer.latest[-1:] else ""
    runners = {player.uuid for player in present}
    entry = one.entry | PlayEntry(
        seats=[seat for _who, seat in here],
        run_by=[each for each in one.entry.get("run_by", []) if each["player"] in runners],
    )
    offer = replace(one.offer, name=one.game.name, why=why, latest=latest)
    return NextOne(one.game, entry, offer, [who for who, _seat in here])


def next_one(timeline: Timeline) -> NextOne:
    campaign, coming = timeline.campaign, next_in(timeline)
    latest = [
        Logged(each.play.id, each.play.position, _label(each))
        for each in timeline.attempts[-LATEST:]
    ]
    unfinished = _("A play of this campaign has no result yet.") if coming.going else ""
    has_gap = coming.place and coming.place is not coming.last
    gap = _("The last play named no scenario, so check this one.") if has_gap else ""
    why = " ".join(filter(None, (_why(coming), gap, unfinished)))
    ahead = scenarios_from(coming.scenario, timeline.known_scenarios, AHEAD)
    asks = coming.step == Step.UNKNOWN
    offer = Offer(campaign.uuid, campaign.name, coming.scenario, why, latest, ahead, asks)
    players = timeline.directory.players
    occupants = [
        Occupant(seat["name"], players[player] if (player := seat.get("player")) else None)
        for seat in coming.entry["seats"]
    ]
    return NextOne(timeline.game, coming.entry, offer, occupants)


def _label(attempt: Attempt) -> str:
    winners = ", ".join(f"{seat.occupant.name} 🏆" for seat in attempt.play.winners)
    fates = {Fate.WON: pgettext("a scenario", "Won"), Fate.LOST: pgettext("a scenario", "Lost")}
    parts = (titled(attempt.play.variants), fates.get(attempt.fate, winners))
    return " · ".join(filter(None, parts))


def _why(coming: NextPlay) -> str:
    if not (last := coming.place):
        return ""
    if coming.step == Step.AGAIN:
        is_lost = last.fate == Fate.LOST
        return _("Again, after a loss.") if is_lost else _("Again, since it was not won.")
    if coming.step == Step.UNKNOWN:
        text = _("The last one was %(scenario)s. Type the next.")
    elif last.fate == Fate.WON:
        text = _("The next, after beating %(scenario)s.")
    else:
        text = _("The next, after %(scenario)s.")
    return text % {"scenario": titled(last.play.variants)}
