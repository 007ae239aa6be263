"""A campaign's counters: their rows, and what its plays have done to them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypedDict
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing.names import fold, tidy
from ledger.campaigns.timeline import plays_in
from ledger.errors import Conflict
from ledger.events.schema import CounterSet
from ledger.events.scores import read_score, score_text, signed
from ledger.models import Actor, Campaign, CampaignCounter, Play
from ledger.store.append import Draft, append
from ledger.store.history import history_of
from ledger.store.labels import required_name
from ledger.store.lock import locked

MOST_COUNTERS = 20
LARGEST = 10**9


class CounterEntry(TypedDict, total=False):
    """Without the `id` of one that is there, it is found by its name, or else added."""

    id: UUID
    name: str
    start: str
    removed: bool


class Seen(TypedDict, total=False):
    """What may come with a change, from a page that shows the counter."""

    was: str
    """The play's change as the page showed it. If it is another by now, nothing is stored."""
    add: str
    id: UUID


@dataclass(frozen=True)
class Reading:
    """A counter around one play."""

    counter: CampaignCounter
    before: Decimal
    change: Decimal

    @property
    def value(self) -> Decimal:
        return self.before + self.change


def readings(counters: Iterable[CampaignCounter], plays: Sequence[Play]) -> list[list[Reading]]:
    """The counters at the start, and then after each of the plays."""
    found = [[Reading(each, each.start, Decimal(0)) for each in counters if not each.removed]]
    for play in plays:
        changes = {each.counter: each.change for each in play.snapshot.counters or ()}
        found.append(
            [
                Reading(last.counter, last.value, Decimal(changes.get(last.counter.uuid, 0)))
                for last in found[-1]
            ]
        )
    return found


def readings_at(play: Play) -> list[Reading]:
    """Nothing for a play that is voided, or in no campaign."""
    campaign = play.campaign
    if not campaign or not (counters := list(campaign.counters.filter(removed=False))):
        return []
    plays = list(plays_in([campaign]).filter(played__lte=play.played))
    return readings(counters, plays)[plays.index(play) + 1] if play in plays else []


def change_counters(campaign: Campaign, entries: Iterable[CounterEntry]) -> None:
    """Add these or change them. Those that are not mentioned stay as they are."""
    with locked(campaign.group):
        for entry in entries:
            _change_counter(campaign, entry)
        names = [each.name for each in campaign.counters.filter(removed=False)]
        if len(names) > MOST_COUNTERS:
            raise Refusal(
                _("A campaign has %(count)d counters at most.") % {"count": MOST_COUNTERS}
            )


def set_changes(
    play: Play,
    changes: Mapping[UUID, str],
    actor: Actor,
    seen: Mapping[UUID, Seen] | None = None,
) -> None:
    """Say what this play did to some counters, in place of whatever was said of them before."""
    with locked(play.group):
        play.refresh_from_db()
        stored = {each.counter: Decimal(each.change) for each in play.snapshot.counters or ()}
        if changes and not play.campaign:
            raise Refusal(_("This play is in no campaign, so it has no counters."))
        own = CampaignCounter.objects.filter(campaign=play.campaign_id or 0, uuid__in=changes)
        if len(counters := {each.uuid: each for each in own}) < len(changes):
            raise Refusal(_("This play’s campaign has no such counter."))
        arrived = {event.id for event in history_of(play).events} if seen else set()
        drafts, overtaken = [], []
        for id, text in changes.items():
            said, now = (seen or {}).get(id, Seen()), stored.get(id, Decimal(0))
            new = read_amount(score_text(read_amount(text) + read_amount(said.get("add", ""))))
            # Without an id, the same amount from another phone cannot be told from a retry.
            if said["id"] in arrived if "id" in said else new == now:
                continue
            if "was" in said and read_amount(said["was"]) != now:
                overtaken.append(f"{counters[id]} {signed(now)}")
            elif new != now:
                drafts.append(Draft(CounterSet(id, score_text(new)), said.get("id") or uuid4()))
        if overtaken:
            reason = _("Someone has entered this for the same play meanwhile: %(changes)s.")
            raise Conflict(reason % {"changes": ", ".join(overtaken)})
        if drafts:
            append(play.group, play.uuid, drafts, actor, expected_version=None)
    play.refresh_from_db()


def read_amount(text: str) -> Decimal:
    """A number or a sum, as a score is typed. A blank is nought."""
    amount = read_score(text) if tidy(text) else Decimal(0)
    if amount is None or abs(amount) >= LARGEST or amount != round(amount, 2):
        reason = _("“%(text)s” does not fit a counter. Type a number such as 12, -3 or 2.5.")
        raise Refusal(reason % {"text": tidy(text)})
    return amount


def _change_counter(campaign: Campaign, entry: CounterEntry) -> None:
    counters, id = list(campaign.counters.all()), entry.get("id")
    named = {fold(each.name): each for each in counters if not each.removed}
    counter = next((each for each in counters if each.uuid == id), None)
    if id and not counter and campaign.group.campaigncounter_set.filter(uuid=id).exists():
        raise Refusal(_("That id was already used for something else."))
    if not (counter or id):
        counter = named.get(fold(entry.get("name", "")))
    counter = counter or CampaignCounter(
        group=campaign.group, campaign=campaign, uuid=id or uuid4()
    )
    counter.name = required_name(entry.get("name", counter.name))
    counter.start = read_amount(entry["start"]) if "start" in entry else counter.start
    counter.removed = entry.get("removed", counter.removed)
    if not counter.removed and named.get(fold(counter.name), counter) is not counter:
        raise Refusal(_("This campaign has a counter called %(name)s already.") % {"name": counter})
    counter.save()
