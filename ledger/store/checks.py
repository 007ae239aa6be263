"""Whether a batch makes sense as events, whatever the game's rules say."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.engines.registry import SHEET
from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.events.unfolding import Unfolding
from ledger.models import Campaign, CampaignCounter, Group, GroupGame, Label, Night, Note, Player
from ledger.store.history import History, StoredEvent
from ledger.store.reseating import check_entries_keep_their_players

REFEREED = (ev.MoveMade, ev.MoveInserted, ev.MoveAmended, ev.RuleWaived, ev.OptionsChanged)


def extend(group: Group, before: History | None, batch: Sequence[StoredEvent]) -> History:
    """The history with the batch, or a `Refusal`."""
    history = before
    names_a_referee = any(isinstance(event.body, ev.RefereeNamed) for event in batch)
    for event in batch:
        if history is None:
            if not isinstance(event.body, ev.PlayStarted):
                raise Refusal(_("There is no such play."))
            history = History([event])
        else:
            _check_event(history, event.body, names_a_referee)
            history = history.continued([event])
    assert history is not None
    if before and any(isinstance(event.body, ev.Undone) for event in batch):
        check_entries_keep_their_players(before, history)
    was, now = before.record.snapshot if before else None, history.record.snapshot
    if now != was:
        check_seats(now)
        check_names(group, [event.body for event in batch], was)
        if not now.voided and (not was or was.voided or _present(was) != _present(now)):
            check_nobody_sits_twice(group, [now])
        has_rules = now.referee and now.referee.engine != SHEET
        if was and has_rules and was.details.game != now.details.game:
            raise Refusal(_("A play that was logged move by move cannot become another game."))
    return history


def _present(now: Snapshot) -> object:
    return now.seats, now.details.run_by


def _check_event(history: History, body: ev.Body, names_a_referee: bool) -> None:
    record, now = history.record, history.record.snapshot
    if isinstance(body, ev.PlayStarted):
        raise Refusal(_("This play has already begun."))
    if ev.is_consequence(body):
        raise Refusal(_("Only the ledger itself records what the engine found."))
    if isinstance(body, REFEREED) and not now.referee:
        raise Refusal(_("This play is not logged move by move."))
    if isinstance(body, (*REFEREED, ev.CounterSet)) and now.voided:
        raise Refusal(_("This play is voided; restore it first."))
    if isinstance(body, ev.WithMove) and len(history.events) >= ev.MAX_EVENTS:
        reason = _("A play takes %(count)d entries at most. End it with its result.")
        raise Refusal(reason % {"count": ev.MAX_EVENTS})
    match body:
        case ev.RefereeNamed() if now.referee:
            raise Refusal(_("This play has a score sheet or an engine already."))
        case ev.MoveMade() if now.result and not (history.engine and history.engine.in_any_order):
            raise Refusal(_("This play is over; undo its end to carry on."))
        case ev.MoveInserted(before=move) | ev.MoveAmended(target=move):
            if all(counted.id != move for counted in record.moves):
                raise Refusal(_("That move is not in this play, or has been undone."))
        case ev.Undone(target):
            _check_undo(history, target)
        case ev.SeatsChanged(seats):
            added = {seat.number for seat in seats} - {seat.number for seat in now.seats}
            if added and min(added) < record.next_seat and not (now.referee or names_a_referee):
                raise Refusal(_("A seat’s number is never used again."))
        case ev.ClockSet() if now.result or now.voided:
            raise Refusal(_("This play is over, so its clock has stopped."))
        case ev.Reopened() if not now.result:
            raise Refusal(_("This play is still going."))
        case ev.Voided() if now.voided:
            raise Refusal(_("This play is voided already."))
        case ev.Restored() if not now.voided:
            raise Refusal(_("This play is not voided."))


def _check_undo(history: History, target: UUID) -> None:
    if not (event := next((each for each in history.events if each.id == target), None)):
        raise Refusal(_("That event is not in this play."))
    body = event.body
    if target in history.record.undone:
        raise Refusal(_("That has been undone already."))
    if isinstance(body, ev.PlayStarted):
        raise Refusal(_("The start of a play cannot be undone; void the play instead."))
    if isinstance(body, ev.RefereeNamed) and history.record.moves:
        raise Refusal(_("The score sheet has entries; undo those first."))
    if ev.is_consequence(body):
        raise Refusal(_("That followed from a move; undo the move instead."))
    if is_overtaken(history, event):
        raise Refusal(
            _("A later change has replaced that one; undo it first, or correct the play.")
        )


def is_overtaken(history: History, event: StoredEvent) -> bool:
    """Whether undoing it would change nothing, as when the notes have been changed again since."""
    if isinstance(event.body, ev.MoveMade | ev.MoveInserted):
        return False
    return Unfolding.after(history.events).is_overtaken(event.id)


def check_seats(now: Snapshot) -> None:
    numbers = [seat.number for seat in now.seats]
    if len(numbers) > ev.MAX_SEATS:
        raise Refusal(_("A play has %(count)d seats at most.") % {"count": ev.MAX_SEATS})
    if len(set(numbers)) < len(numbers):
        raise Refusal(_("Two seats have the same number."))
    if now.referee and sorted(numbers) != list(range(len(numbers))):
        raise Refusal(_("Its moves name that seat, so it must stay; change who sat there."))
    if now.result and not {each.seat for each in now.result.seats} <= set(numbers):
        raise Refusal(_("The result names a seat that would be gone; change the result too."))


def named_in(bodies: Iterable[ev.Body], was: Snapshot | None = None) -> dict[Any, set[UUID]]:
    """The rows that these events name, by their model."""
    named: dict[Any, set[UUID | None]] = {
        model: set() for model in (GroupGame, Night, Player, Label, Note, Campaign, CampaignCounter)
    }
    for body in bodies:
        if isinstance(body, ev.PlayStarted | ev.DetailsChanged):
            details = body.details
            named[GroupGame] |= {details.game, *details.expansions}
            named[Label] |= {*details.tags, *details.variants, *(details.sides or ())}
            named[Player] |= {*(details.run_by or ())}
            named[Note].add(details.notes)
            named[Campaign].add(details.campaign or None)
            if not was or was.details.night != details.night:  # an empty night can be deleted
                named[Night].add(details.night)
        if isinstance(body, ev.PlayStarted | ev.SeatsChanged):
            named[Player] |= {seat.player for seat in body.seats}
            named[Label] |= {label for seat in body.seats for label in (seat.bot, *seat.roles)}
        if isinstance(body, ev.ResultAgreed):
            named[Note] |= {seat.score_note for seat in body.result.seats}
        if isinstance(body, ev.CounterSet):
            named[CampaignCounter].add(body.counter)
    return {model: {id for id in ids if id} for model, ids in named.items()}


def check_names(group: Group, bodies: Iterable[ev.Body], was: Snapshot | None = None) -> None:
    """Everything that the new events name must be this group's."""
    for model, ids in named_in(bodies, was).items():
        if ids and model.objects.filter(group=group, uuid__in=ids).count() < len(ids):
            what = model._meta.verbose_name
            raise Refusal(_("This group has no such %(thing)s.") % {"thing": what})


def check_nobody_sits_twice(group: Group, plays: Sequence[Snapshot]) -> None:
    """Nor may anyone both have a seat and run the game."""
    tables = [[seat.player for seat in now.seats if seat.player] for now in plays]
    runners = [now.details.run_by or () for now in plays]
    present = ([*table, *run_by] for table, run_by in zip(tables, runners, strict=True))
    if not (ids := {id for each in present if len(each) > 1 for id in each}):
        return
    rows = Player.objects.filter(group=group, uuid__in=ids, counts_as__isnull=False).order_by()
    people = {
        id: tuple(who) for id, *who in rows.values_list("uuid", "counts_as", "counts_as__name")
    }
    for table, run_by in zip(tables, runners, strict=True):
        running = {people.get(id) for id in run_by}
        for (key, name), seats in Counter(people[id] for id in table if id in people).items():
            if (key, name) in running:
                reason = _("%(name)s cannot both play and run the game; choose one.")
                raise Refusal(reason % {"name": name})
            if seats > 1:
                raise Refusal(_("%(name)s would have two seats in this play.") % {"name": name})
