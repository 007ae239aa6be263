"""What a page needs to save a rematch, or a campaign's next play, without another request."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from django import template
from msgspec.json import encode

from ledger.plays.summary import PlaySummary
from ledger.table.next_one import NextOne, next_one, next_ones, unfinished_campaigns
from ledger.table.rematch import quick_next_one, quick_rematch

register = template.Library()
register.simple_tag(next_one, name="next_one_of")


@register.filter
def quick_rematch_json(play: PlaySummary, coming: Mapping[UUID, NextOne] | None = None) -> str:
    """Empty for a play whose rematch needs the form. `coming` is from `next_ones_after`."""
    quick = quick_rematch(play, coming.get(play.campaign) if coming and play.campaign else None)
    return encode(quick).decode() if quick else ""


@register.filter
def quick_next_one_json(one: NextOne) -> str:
    return encode(quick).decode() if (quick := quick_next_one(one)) else ""


@register.simple_tag(takes_context=True)
def next_ones_after(context: Any, plays: Iterable[PlaySummary]) -> dict[UUID, NextOne]:
    ids = {play.campaign for play in plays if play.campaign}
    campaigns = unfinished_campaigns(context["group"]).filter(uuid__in=ids)
    return next_ones(campaigns, context["directory"], context["member"])


@register.simple_tag(takes_context=True)
def has_next_one(context: Any, play: PlaySummary) -> bool:
    campaigns = unfinished_campaigns(context["group"])
    return bool(play.campaign and campaigns.filter(uuid=play.campaign).exists())
