"""The runs of plays that a page offers to make a campaign of."""

from typing import Any

from django import template
from msgspec.json import encode

from ledger.campaigns.runs import Run, runs_in

register = template.Library()


@register.simple_tag(takes_context=True)
def campaign_runs(context: Any) -> list[Run]:
    return runs_in(context["directory"]) if context["member"].can_log else []


@register.filter
def run_json(run: Run) -> str:
    continues = run.continues.uuid if run.continues else None
    return encode({"plays": run.plays, "key": run.key, "continues": continues}).decode()
