"""Ask the engine what it thinks of a batch, once, by replaying the whole play with it."""

from uuid import UUID, uuid4

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.display.wording import Wording
from games.engines.contract import Viewer
from games.engines.errors import Refusal
from games.engines.messages import Message, say
from games.engines.replay import Failure, shared_length
from ledger.errors import AgainstTheRules, CannotFollow, EngineMissing, Notice
from ledger.events import schema as ev
from ledger.events.results import from_engine, same_result
from ledger.models import Group
from ledger.store.casting import recasting
from ledger.store.directory import Directory
from ledger.store.history import History, StoredEvent
from ledger.store.renumbering import renumberings
from ledger.store.secrecy import is_hidden, is_public_move


def consequences(
    group: Group, before: History | None, after: History, record_anyway: bool, viewer: Viewer
) -> list[ev.Body]:
    """What must follow the batch: renumbered moves, warnings, the result, roles, the reveal."""
    if not (engine := after.engine):
        return _without_rules(before, after, slug) if (slug := after.missing_engine) else []
    following: list[ev.Body] = []
    is_over = after.record.snapshot.result is not None
    if _needs_replay(before, after):
        written = _moves_written(before, after)
        if before and (renumbered := _renumbered(group, before, after)):
            following += renumbered
            after = after.continued([StoredEvent(uuid4(), body) for body in renumbered])
        following += _judge_moves(group, before, after, written, record_anyway, viewer)
        if not after.replay.failure and (change := _result_change(before, after)):
            following.append(change)
        if not after.replay.failure:
            following += recasting(group, before, after)
        is_over = is_over or engine.reveals(after.replay.state)
    if engine.has_secrets and is_over and not after.record.revealed:
        following.append(ev.Revealed())
    return following


def has_unseen_warnings(before: History | None, after: History, since: int | None) -> bool:
    """Whether other boards' moves after event `since` have brought the batch a further warning."""
    if not (before and before.has_boards and since and since < len(before.events)):
        return False

    def warnings(was: History, now: History) -> set[ev.BrokenRule]:
        return set(_fresh_warnings(was, now, _moves_written(was, now)))

    seen = History(before.events[:since])
    shown = warnings(seen, seen.continued(after.events[len(before.events) :]))
    return not warnings(before, after) <= shown


def _without_rules(before: History | None, after: History, slug: str) -> list[ev.Body]:
    """Whatever the rules would have to judge stays as it is, so that it replays on their return."""
    if not before:
        raise EngineMissing(slug)
    was, now = before.record, after.record
    is_reopened = was.snapshot.result and not now.snapshot.result
    if (was.moves, was.waived) != (now.moves, now.waived) or (is_reopened and _rules_ended(after)):
        raise EngineMissing(slug)
    if was.snapshot.table != now.snapshot.table:
        reason = _(
            "Without the engine “%(engine)s”, the options and the order of the seats must stay "
            "as they are."
        )
        raise Refusal(reason % {"engine": slug})
    return [ev.Revealed()] if before.is_sealed and now.snapshot.result else []


def _rules_ended(history: History) -> bool:
    """Whether the last that the engine said was that the moves end the game."""
    for event in reversed(history.events):
        match event.body:
            case ev.ResultAgreed() | ev.Reopened() if ev.is_consequence(event.body):
                return isinstance(event.body, ev.ResultAgreed)
    return False


def _renumbered(group: Group, before: History, after: History) -> list[ev.MoveAmended]:
    if isinstance(found := renumberings(before, after), Failure):
        raise _cannot_follow(after, _worded(group, before, after, [(found.index, found.reason)])[0])
    return found


def _judge_moves(
    group: Group,
    before: History | None,
    after: History,
    written: set[UUID],
    record_anyway: bool,
    viewer: Viewer,
) -> list[ev.Body]:
    moves, failure = after.record.moves, after.replay.failure
    if failure and not _was_broken_already(before, moves[failure.index].id, written):
        hidden = is_hidden(after, moves[failure.index].as_event, viewer)
        reason = say("secret") if hidden else failure.reason
        raise _cannot_follow(after, _worded(group, before, after, [(failure.index, reason)])[0])
    fresh = [
        rule
        for rule in _fresh_warnings(before, after, written)
        if not is_hidden(after, after.record.move(rule.move).as_event, viewer)
    ]
    if fresh and not record_anyway:
        version = len(before.events) if before and before.has_boards else None
        raise AgainstTheRules(_worded(group, before, after, _warnings(after, fresh)), version)
    # An event after a secret move would tell everyone that it had broken a rule.
    public = tuple(rule for rule in fresh if is_public_move(after, rule.move))
    return [ev.WarningsAccepted(public)] if public else []


def engine_result(history: History) -> ev.Result | None:
    return from_engine(history.replay.engine, history.replay.state)


def notice(history: History, wording: Wording, index: int, message: Message) -> Notice:
    move = history.record.moves[index]
    return Notice(index + 1, move.id, message.code, message.params, wording.text(message))


def _needs_replay(before: History | None, after: History) -> bool:
    """Voiding, and the table's own result, are taken even where the play no longer replays."""
    if before is None:
        return True
    was, now = before.record.snapshot, after.record.snapshot
    back_to_the_engine = was.result != now.result and not _is_the_tables(now.result)
    return (
        back_to_the_engine
        or before.record.moves != after.record.moves
        or before.record.waived - after.record.waived != set()
        or was.table != now.table
    )


def _is_the_tables(result: ev.Result | None) -> bool:
    return result is not None and result.source == "table"


def _moves_written(before: History | None, after: History) -> set[UUID]:
    was, now = before.record.moves if before else (), after.record.moves
    shared = shared_length(was, now)
    old = {move.id: move for move in was[shared:]}
    return {move.id for move in now[shared:] if old.get(move.id) != move}


def _was_broken_already(before: History | None, failing: UUID, written: set[UUID]) -> bool:
    """A play that a stricter engine cannot follow must still be open to repair, step by step."""
    if before is None or not before.engine or not before.replay.failure:
        return False
    beyond = {move.id for move in before.record.moves[before.replay.failure.index :]}
    return failing in beyond - written and written <= {move.id for move in before.record.moves}


def _cannot_follow(after: History, failure: Notice) -> CannotFollow:
    last = after.events[-1]
    if isinstance(last.body, ev.MoveMade) and last.id == failure.move_id:
        return CannotFollow(failure.text, failure)
    text = _("Move %(number)d would be impossible. %(reason)s")
    return CannotFollow(text % {"number": failure.move, "reason": failure.text}, failure)


def _fresh_warnings(
    before: History | None, after: History, written: set[UUID]
) -> list[ev.BrokenRule]:
    if not before or not before.engine:
        return after.broken_rules()
    was, now = before.record, after.record
    is_same = (was.snapshot.table, was.waived) == (now.snapshot.table, now.waived)
    first = shared_length(was.moves, now.moves) if is_same else 0
    known = set(before.broken_rules(first))
    return [rule for rule in after.broken_rules(first) if rule.move in written or rule not in known]


def _warnings(after: History, rules: list[ev.BrokenRule]) -> list[tuple[int, Message]]:
    return [
        (index, warning)
        for index, step in enumerate(after.replay.steps)
        for warning in step.warnings
        if ev.BrokenRule(after.record.moves[index].id, warning.code) in rules
    ]


def _worded(
    group: Group, before: History | None, after: History, said: list[tuple[int, Message]]
) -> list[Notice]:
    """The batch is being refused, so a move goes by the number that it still has."""
    wording = Directory(group).wording(after)
    numbers = {move.id: n for n, move in enumerate(before.record.moves if before else (), start=1)}
    notices = (notice(after, wording, index, message) for index, message in said)
    return [replace(each, move=numbers.get(each.move_id, each.move)) for each in notices]


def _result_change(before: History | None, after: History) -> ev.Body | None:
    standing, found = after.record.snapshot.result, engine_result(after)
    if _is_the_tables(standing):
        return None
    if found is None:
        return ev.Reopened("engine") if standing else None
    if before and not standing and before.record.moves == after.record.moves:
        was = before.record.snapshot.result
        if was and was.source == "engine" and same_result(was, found):
            raise Refusal(_("The rules ended this play; undo its last move to carry on."))
    unchanged = standing and same_result(standing, found) and standing.how == found.how
    return None if unchanged else ev.ResultAgreed(found)
