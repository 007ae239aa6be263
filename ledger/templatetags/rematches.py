"""What a night's page needs to save a rematch without another request."""

from django import template
from msgspec.json import encode

from ledger.plays.summary import PlaySummary
from ledger.table.rematch import quick_rematch

register = template.Library()


@register.filter
def quick_rematch_json(play: PlaySummary) -> str:
    """Empty for a play whose rematch needs the form."""
    return encode(quick).decode() if (quick := quick_rematch(play)) else ""
