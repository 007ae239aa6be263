"""The campaigns that the play form offers, and the next play of the one that it is opened from."""

from typing import Any
from uuid import UUID

from games.models import NAME_LENGTH
from games.plumbing.names import tidy
from ledger.campaigns.overview import campaigns_of
from ledger.models import Campaign
from ledger.plays.entry import PlayEntry
from ledger.table.next_one import NextOne, next_ones
from ledger.web.visit import Visit

MOST_OFFERED = 30
"""The last played. Any other is a tap away on its own page."""


def campaigns_on_offer(visit: Visit, own: UUID | None) -> list[dict[str, Any]]:
    """Those that are going, and the form's `own` in any case. A guest is offered no other."""
    campaigns = campaigns_of(visit.group)
    going = campaigns.filter(status=Campaign.Status.GOING)[:MOST_OFFERED]
    offered = [] if visit.member.guest else list(going)
    if own and all(each.uuid != own for each in offered):
        offered += campaigns.filter(uuid=own)
    return [
        {
            "id": id,
            "name": one.offer.name,
            "game": one.game.uuid,
            "game_name": one.game.name,
            "party": {
                str(player): seat["roles"]
                for seat in one.entry["seats"]
                if (player := seat.get("player"))
            },
            "names": [who.name for who in one.occupants if who.player],
            "variants": one.entry["variants"],
            "way": {"scoring": one.entry["scoring"], "cooperative": one.entry["cooperative"]},
            "scenario": one.offer.scenario,
            "why": one.offer.why,
            "latest": {str(each.id): each.position for each in one.offer.latest},
        }
        for id, one in next_ones(offered, visit.directory, visit.member).items()
    ]


def as_left_on_the_sheet(visit: Visit, one: NextOne) -> PlayEntry:
    """`?scenario` is what was typed over the offered one, and each `?without` someone absent."""
    query, entry = visit.request.GET, one.entry.copy()
    if "scenario" in query:
        typed = tidy(query["scenario"])[:NAME_LENGTH]
        others = [each for each in entry["variants"] if each not in (one.offer.scenario, typed)]
        entry["variants"] = [typed, *others] if typed else others
    absent = query.getlist("without")
    entry["seats"] = [
        seat for seat in entry["seats"] if str(seat.get("player") or seat["name"]) not in absent
    ]
    return entry
