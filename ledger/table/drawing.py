"""What the templates need to draw a play's table and its pad, for one viewer."""

import hashlib
from typing import Any, cast, get_args

from django.utils.translation import gettext as _

from games.display.engine_templates import own_template
from games.engines.contract import TABLE
from games.engines.messages import say
from games.engines.prompts import Question
from games.engines.registry import SHEET
from ledger.errors import EngineMissing
from ledger.models import Play
from ledger.plays.corrections import last_step
from ledger.plays.event_words import describe_result
from ledger.plays.news import latest_news
from ledger.plays.visible import PromptKind, VisiblePlay
from ledger.store.history import history_of
from ledger.table.boards import boards_for_pad
from ledger.table.pad import packed, panels
from ledger.table.secrets import note_sheets, viewer_for
from ledger.web.visit import Visit


def without_engine(play: Play) -> dict[str, Any]:
    history, result = history_of(play), play.snapshot.result
    return {
        "flags": [str(EngineMissing(play.engine))],
        "is_sealed": history.is_sealed,
        "undo": last_step(history) if result and result.source == "table" else None,
    }


def visible_to(visit: Visit, play: Play) -> VisiblePlay:
    return VisiblePlay(history_of(play), visit.directory, viewer_for(visit, play))


def _prompt_kind(visit: Visit) -> PromptKind:
    kind = visit.request.GET.get("prompt")
    return cast(PromptKind, kind) if kind in get_args(PromptKind) else "legal"


def question_to_ask(
    visit: Visit, visible: VisiblePlay, seat: int | None, after: int | None = None
) -> Question | None:
    if seat is None:
        return visible.prompt(_prompt_kind(visit), after)
    return visible.private_prompt(seat, after)


def pad_context(question: Question | None, visible: VisiblePlay, moment: object) -> dict[str, Any]:
    """Half-entered answers stay good for as long as the stamp is the same."""
    drawn = panels(question, visible.words)
    return {
        "panels": drawn,
        "stamp": hashlib.sha256(repr((drawn, moment)).encode()).hexdigest()[:16],
    }


def _boards(play: Play, question: Question | None, visible: VisiblePlay) -> dict[str, Any]:
    history, result = history_of(play), play.snapshot.result
    return {
        "has_boards": True,
        "panels": list(map(packed, panels(question, visible.words))),
        "boards": question and boards_for_pad(history, visible),
        "ended_by": result and result.source == "engine" and last_step(history),
    }


def table_context(
    visit: Visit, play: Play, visible: VisiblePlay, after: int | None
) -> dict[str, Any]:
    """What a game's own `table.html` is given."""
    table = visible.table(after)
    return {
        "table": table,
        "view": table.view,
        "seats": visit.directory.occupants(play.snapshot.seats),
        "words": visible.words,
        "table_template": own_template(play.engine, "table.html"),
        "prompt_kind": _prompt_kind(visit),
        "is_sealed": visible.is_sealed,
        **(note_sheets(visit, play) if visible.is_sealed else {}),
    }


def live_table(visit: Visit, play: Play) -> dict[str, Any]:
    visible = visible_to(visit, play)
    is_open = visit.member.can_log and play.status == Play.Status.GOING and not visible.failure
    viewer = viewer_for(visit, play) if visible.is_sealed else TABLE
    question = question_to_ask(visit, visible, min(viewer, default=None)) if is_open else None
    history = history_of(play)
    undo, news = last_step(history, viewer or None), latest_news(history, visit.directory, viewer)
    # A correction may change the drawn table and leave the questions. Notes do not depend on it.
    moment = undo if viewer else (undo, news and news.batch)
    pad = (
        _boards(play, question, visible)
        if history.has_boards
        else pad_context(question, visible, moment)
    )
    return {
        **table_context(visit, play, visible, None),
        **pad,
        "news": news,
        "is_open": is_open,
        "recent": visible.latest(20 if viewer else 3),
        "set_up": [] if visible.move_count else visible.set_up(),
        "undo": undo,
        **doubts(visit, play, visible),
    }


def doubts(visit: Visit, play: Play, visible: VisiblePlay) -> dict[str, Any]:
    """What is said beside the result."""
    result = play.snapshot.result
    how = result and result.how
    return {
        "ending": visible.words.text(say(f"ending.{how}")) if how else "",
        "team_names": visible.team_names(),
        "flags": [_explain(visit, play, visible, flag) for flag in visible.flags],
    }


def _explain(visit: Visit, play: Play, visible: VisiblePlay, flag: str) -> str:
    if flag == "does-not-replay" and (failure := visible.failure):
        text = _("The rules cannot follow move %(number)d. %(reason)s Correct it from the replay.")
        return text % {"number": failure.move, "reason": failure.text}
    if flag == "engine-disagrees" and (found := visible.engine_result):
        text = _("By the rules it would be: %(result)s. The agreed result is the one that counts.")
        if play.engine == SHEET:
            text = _("The stored result differs from the sheet, which gives: %(result)s.")
        return text % {"result": describe_result(play.snapshot, found, visit.directory)}
    if flag == "engine-disagrees":
        return _("By today’s rules this play is not over. The agreed result still counts.")
    if flag == "moves-changed":
        return _("Moves were corrected after the result was agreed. Check that it still holds.")
    return _("Today’s rules find fault with a move that passed when it was logged.")
