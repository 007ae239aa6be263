"""What "Play the next one" fills in."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ledger.campaigns.party import Member, party_of
from ledger.campaigns.scenarios import (
    difficulties,
    scenario_after,
    scenario_among,
    without_difficulties,
)
from ledger.campaigns.timeline import Attempt, Fate, Timeline
from ledger.campaigns.together import is_together
from ledger.models import Campaign
from ledger.plays.entry import PlayEntry, RunnerEntry, SeatEntry
from ledger.plays.summary import PlaySummary
from ledger.store.directory import Directory


class Step(StrEnum):
    """Why the entry has the scenario that it has, or none."""

    FIRST = "first"
    AGAIN = "again"
    """The last one was not won."""
    ONWARD = "onward"
    UNKNOWN = "unknown"
    """The table has to say which."""
    UNNAMED = "unnamed"
    """No play has named a scenario."""


@dataclass(frozen=True)
class NextPlay:
    entry: PlayEntry
    """All of it but the result."""
    step: Step
    scenario: str
    """As it is among the entry's `variants`. Empty if none of them is known to be the scenario."""
    attempt: int | None
    last: Attempt | None
    """The last finished play."""
    going: Attempt | None
    """A later play that has no result yet, which the table may want to finish first."""
    place: Attempt | None = None
    """The last finished play that named a scenario, which is the one that `step` follows."""


def next_play(campaign: Campaign, directory: Directory) -> NextPlay:
    return next_in(Timeline(campaign, directory))


def next_in(timeline: Timeline) -> NextPlay:
    campaign, game, attempts = timeline.campaign, timeline.game, timeline.attempts
    last = timeline.finished[-1] if timeline.finished else None
    party = party_of(campaign.members.all(), [each.row for each in attempts], timeline.directory)
    named = [each for each in timeline.finished if without_difficulties(each.play.variants)]
    place = named[-1] if named else None
    step, variants = _scenario_after(place or last, timeline.known_scenarios)
    entry = PlayEntry(
        game=game.uuid,
        campaign=campaign.uuid,
        variants=variants,
        expansions=[],
        seats=_seats(
            [member for member in party if member.is_playing], last.play if last else None
        ),
        scoring=game.way.scoring,
        cooperative=game.way.cooperative,
    )
    if last and (result := last.play.result):
        seated = {seat.get("player") for seat in entry["seats"]}
        runners = [who for who in last.play.run_by if who.uuid not in seated]
        entry |= PlayEntry(
            expansions=[each.name for each in last.play.expansions],
            sides=last.play.sides,
            run_by=[RunnerEntry(player=who.uuid, name=who.name) for who in runners],
            scoring=result.scoring,
            cooperative=is_together(game, result),
        )
    return NextPlay(
        entry,
        step,
        scenario_among(variants, timeline.known_scenarios) or "",
        timeline.attempt_at(variants),
        last,
        going=attempts[-1] if attempts and attempts[-1] is not last else None,
        place=place,
    )


def _scenario_after(last: Attempt | None, known: Sequence[str]) -> tuple[Step, list[str]]:
    if last is None:
        return Step.FIRST, []
    if not without_difficulties(variants := last.play.variants):
        return Step.UNNAMED, variants
    if last.fate in (Fate.LOST, Fate.UNDECIDED):
        return Step.AGAIN, variants
    scenario = scenario_among(variants, known)
    following = scenario_after(scenario, known) if scenario else None
    if following is None or last.fate == Fate.UNRECORDED:
        return Step.UNKNOWN, difficulties(variants)
    return Step.ONWARD, [following if each == scenario else each for each in variants]


def _seats(party: list[Member], last: PlaySummary | None) -> list[SeatEntry]:
    """Teams and bots stay as they were in the last play. A stranger was only a visitor."""
    before = last.seats if last else []
    teams = {seat.occupant.player: seat.team for seat in before}
    members = [
        SeatEntry(
            kind="player",
            player=member.player.uuid,
            name=member.player.name,
            roles=member.roles,
            team=teams.get(member.player),
        )
        for member in party
    ]
    return members + [
        SeatEntry(kind="bot", name=seat.occupant.name, roles=seat.roles, team=seat.team)
        for seat in before
        if seat.kind == "bot"
    ]
