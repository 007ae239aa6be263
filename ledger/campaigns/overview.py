"""Campaigns as they stand, for lists. It takes the same few queries for any number of them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Max, Q, QuerySet, Value, prefetch_related_objects
from django.db.models.functions import Coalesce

from ledger.campaigns.counters import Reading, readings
from ledger.campaigns.party import Member, party_of
from ledger.campaigns.timeline import Fate, fate_of, plays_in
from ledger.campaigns.together import is_together
from ledger.models import Campaign, Group, GroupGame, Play
from ledger.store.directory import Directory
from ledger.store.merged_games import about_game


@dataclass(frozen=True)
class Overview:
    campaign: Campaign
    rows: list[Play]
    """Its plays that are not voided, the earliest first."""
    directory: Directory

    @property
    def game(self) -> GroupGame:
        return self.directory.game(self.campaign.game.uuid)

    @cached_property
    def fates(self) -> list[Fate]:
        """Of the finished plays."""
        fates = (fate_of(row.snapshot.result) for row in self.rows)
        return [fate for fate in fates if fate != Fate.GOING]

    @property
    def plays(self) -> int:
        return len(self.fates)

    @property
    def wins(self) -> int:
        return self.fates.count(Fate.WON)

    @property
    def losses(self) -> int:
        return self.fates.count(Fate.LOST)

    @property
    def unrecorded(self) -> int:
        return self.fates.count(Fate.UNRECORDED)

    @cached_property
    def last_variants(self) -> list[str]:
        """Of the last play that has any."""
        named = (row.snapshot.details.variants for row in reversed(self.rows))
        return self.directory.labels(next(filter(None, named), ()))

    @property
    def cooperative(self) -> bool:
        results = (row.snapshot.result for row in reversed(self.rows))
        return is_together(self.game, next(filter(None, results), None))

    @cached_property
    def party(self) -> list[Member]:
        return party_of(self.campaign.members.all(), self.rows, self.directory)

    @property
    def playing(self) -> list[Member]:
        return [member for member in self.party if member.is_playing]

    @cached_property
    def counters(self) -> list[Reading]:
        return readings(self.campaign.counters.all(), self.rows)[-1]


def campaigns_of(
    group: Group, game: GroupGame | None = None, removed: bool = False
) -> QuerySet[Campaign]:
    """The last played first, but before them any that have only just been started."""
    campaigns = group.campaign_set.filter(removed=removed)
    if game:
        key = game.game.merged_into_id or game.game_id
        campaigns = campaigns.filter(about_game(key))
    played = Max("plays__played", filter=~Q(plays__status=Play.Status.VOIDED))
    ordered = campaigns.alias(last_played=Coalesce(played, Value("99999999")))
    return ordered.select_related("game__game").order_by("-last_played", "-pk")


def is_played_in_scenarios(game: GroupGame) -> bool:
    """By the catalog's word, or because the group has a campaign of it."""
    return game.game.campaign or campaigns_of(game.group, game).exists()


def expect_campaigns(campaigns: list[Campaign], directory: Directory) -> None:
    """Their games and parties. The members must have been prefetched."""
    members = (row.player_id for campaign in campaigns for row in campaign.members.all())
    directory.expect(players=members, games=(campaign.game_id for campaign in campaigns))


def overviews(campaigns: Iterable[Campaign], directory: Directory) -> list[Overview]:
    campaigns, rows = list(campaigns), defaultdict(list)
    prefetch_related_objects(campaigns, "members", "counters")
    for play in plays_in(campaigns):
        rows[play.campaign_id].append(play)
    expect_campaigns(campaigns, directory)
    for its in rows.values():
        for play in its:  # a party's characters may come from any of them
            directory.load_table(play.snapshot)
    return [Overview(campaign, rows[campaign.pk], directory) for campaign in campaigns]
