"""A campaign that is under way, played early on the latest nights."""

import datetime as dt
from random import Random

from ledger.campaigns.counters import CounterEntry, set_changes
from ledger.campaigns.keeping import CampaignEntry, start_campaign
from ledger.campaigns.next_play import next_play
from ledger.campaigns.party import MemberEntry
from ledger.models import Actor, Group
from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.recording import log_play
from ledger.store.directory import Directory

PARTY = {"Badger": "Red Guard", "Heron": "Voidwarden", "Otter": "Hatchet"}
STORY = (
    (True, ""),
    (True, "Otter looted, and the others fought."),
    (False, "Out of cards, one room from the end."),
    (True, ""),
    (True, ""),
    (False, "We opened both doors at once."),
    (True, "One door at a time."),
)
"""Whether each play was won, and its note."""


def play_a_campaign(group: Group, actor: Actor, chance: Random) -> None:
    begun = CampaignEntry(
        name="The long winter",
        game_name="Gloomhaven: Jaws of the Lion",
        party=[MemberEntry(name=name, character=role) for name, role in PARTY.items()],
        counters=[CounterEntry(name="Gold")],
    )
    campaign = start_campaign(group, begun, actor)
    gold, nights = campaign.counters.get(), list(group.night_set.all()[: len(STORY)])
    for night, (won, notes) in zip(reversed(nights), STORY, strict=False):
        entry = next_play(campaign, Directory(group)).entry
        entry |= PlayEntry(
            night=night.uuid,
            day=night.day,
            time=dt.time(17),
            minutes=chance.randint(60, 110),
            cooperative=True,
            notes=notes,
            variants=entry["variants"] or ["Scenario 1"],
            seats=[seat | SeatEntry(won=won) for seat in entry["seats"]],
        )
        play = group.play_set.get(uuid=log_play(group, entry, actor).play)
        set_changes(play, {gold.uuid: str(chance.randint(8, 25) if won else -5)}, actor)
