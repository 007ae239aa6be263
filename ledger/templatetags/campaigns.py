"""Campaigns on the pages of a group, a game and a play."""

from decimal import Decimal
from typing import Any

from django import template

from ledger.campaigns.counters import readings_at
from ledger.campaigns.overview import campaigns_of, overviews
from ledger.campaigns.scenarios import titled
from ledger.events import scores
from ledger.models import Campaign, GroupGame
from ledger.plays.summary import PlaySummary

register = template.Library()

MOST_SHOWN = 3


@register.inclusion_tag("campaigns/_some.html", takes_context=True)
def some_campaigns(context: template.Context, game: GroupGame | None = None) -> dict[str, Any]:
    """A game's, or else the group's that are going. It draws nothing if there are none."""
    found = campaigns_of(context["group"], game)
    found = found if game else found.filter(status=Campaign.Status.GOING)
    campaigns = sorted(found, key=lambda each: Campaign.Status.values.index(each.status))
    return {
        "group": context["group"],
        "game": game,
        "campaigns": overviews(campaigns[:MOST_SHOWN], context["directory"]),
        "more": len(campaigns[MOST_SHOWN:]),
    }


@register.simple_tag(takes_context=True)
def campaign_of_play(context: template.Context, play: PlaySummary) -> dict[str, Any] | None:
    """With its counters around that play. A guest is not told."""
    if not play.campaign or context["member"].guest:
        return None
    row = context["group"].play_set.select_related("campaign").get(uuid=play.id)
    if not row.campaign or row.campaign.removed:
        return None
    return {"campaign": row.campaign, "readings": readings_at(row)}


@register.filter
def scenario(names: str | list[str]) -> str:
    return titled([names] if isinstance(names, str) else names)


@register.filter
def amount(number: Decimal) -> str:
    """As it is typed, in any language."""
    return scores.score_text(number)


@register.filter
def signed(change: Decimal) -> str:
    return scores.signed(change)
