"""Whose secret an event is."""

from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from games.engines.contract import Viewer
from games.engines.errors import Malformed, Refusal
from ledger.errors import EngineMissing
from ledger.events import schema as ev
from ledger.store.history import History

NOBODY: Viewer = frozenset()


def audience_of(history: History, body: ev.Body) -> Viewer | None:
    """The seats that a secret move belongs to, or the undoing of one. None if it is public."""
    engine = history.engine
    if not (engine.has_secrets if engine else history.is_sealed):
        return None
    if isinstance(body, ev.Undone):
        is_known = history.has_event(body.target)
        return audience_of(history, history.body_of(body.target)) if is_known else None
    if not isinstance(body, ev.WithMove):
        return None
    if not engine:
        return NOBODY  # any move may be somebody's secret
    try:
        return engine.audience(engine.read_move(engine.upgrade(body.move, body.revision)))
    except Malformed:
        return NOBODY  # nobody can say whose it is


def is_hidden(history: History, body: ev.Body, viewer: Viewer) -> bool:
    audience = None if history.record.revealed else audience_of(history, body)
    return audience is not None and not audience & viewer


def is_public_move(history: History, id: UUID) -> bool:
    """False for one that is, or was, somebody's secret."""
    return audience_of(history, history.record.move(id).as_event) is None


def check_authority(history: History, bodies: Iterable[ev.Body], viewer: Viewer) -> None:
    """Only a seat's own device may write, change or take back its secrets."""
    for body in bodies:
        touched = [body, ev.Undone(body.target)] if isinstance(body, ev.MoveAmended) else [body]
        if any(is_hidden(history, each, viewer) for each in touched):
            if history.missing_engine:
                raise EngineMissing(history.missing_engine)
            raise Refusal(_("That is another seat’s secret; only its own phone can touch it."))
        if len({audience_of(history, each) for each in touched}) > 1:
            raise Refusal(
                _("A move cannot change whose secret it is; remove it and enter another.")
            )
