"""What the pad says has just happened."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engines.contract import Viewer
from ledger.events import schema as ev
from ledger.plays.event_words import describe_event, move_in_words, with_targets
from ledger.store.directory import Directory
from ledger.store.history import History
from ledger.store.retracing import Moment, MoveThen, moments, move_now
from ledger.store.secrecy import is_hidden

MOST_NEWS = 3
"""The pad has room for so many changes of one correction."""


@dataclass(frozen=True)
class News:
    batch: UUID | None
    text: str


def latest_news(whole: History, directory: Directory, viewer: Viewer) -> News | None:
    """The last move, or the last correction, as far as the viewer may see it."""
    if whole.record.revealed:
        viewer = frozenset(whole.record.snapshot.turn_order)
    events = whole.events

    def is_about_moves(body: ev.Body) -> bool:
        if isinstance(body, ev.Undone):
            return is_about_moves(whole.body_of(body.target))
        return isinstance(body, ev.WithMove) and not is_hidden(whole, body, viewer)

    def as_move(move: MoveThen | None) -> str:
        return _("Move %(number)d: %(move)s") % move_in_words(move, directory, viewer)

    def told(moment: Moment) -> str:
        if not isinstance(body := moment.event.body, ev.Undone):
            return describe_event(moment, {}, directory, viewer, None)
        what = as_move(moment.was) if moment.was else told(then[body.target])
        return _("Took back: %(what)s") % {"what": what}

    last = next((event for event in reversed(events) if is_about_moves(event.body)), None)
    if last is None:
        return None
    changes = [e for e in events if e.batch == last.batch and is_about_moves(e.body)]
    if all(isinstance(each.body, ev.MoveMade) for each in changes):
        return News(last.batch, as_move(move_now(whole, last.id)))  # which spares a replay
    shown = changes[:MOST_NEWS]
    then = {each.event.id: each for each in moments(events, with_targets(whole, shown))}
    texts = [told(then[each.id]) for each in shown]
    if more := len(changes[MOST_NEWS:]):
        text = ngettext(
            "History has %(count)d more change.", "History has %(count)d more changes.", more
        )
        texts.append(text % {"count": more})
    return News(last.batch, " ".join(texts))
