"""A play: its live table, its replay, the correction of a move, and its history."""

from typing import Any
from uuid import UUID, uuid4

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from games.display.engine_templates import own_template
from games.engines.errors import Refusal
from games.engines.registry import REFEREES, SHEET
from ledger.models import Play, Role
from ledger.plays.changelog import changelog, in_batches, numbers_by_batch
from ledger.plays.corrections import is_corrected
from ledger.plays.summary import PlaySummary, summarize, summarize_all, with_nights
from ledger.sheets.live import live_sheet, sheets_on_offer
from ledger.store.collisions import board_of
from ledger.store.history import history_of
from ledger.table.boards import own_board
from ledger.table.correction_draft import CorrectionDraft, is_saved
from ledger.table.drawing import (
    doubts,
    live_table,
    pad_context,
    question_to_ask,
    table_context,
    visible_to,
    without_engine,
)
from ledger.transfer.exporting.bgstats_link import link_to
from ledger.web.play_poll import drawn_once
from ledger.web.table_cache import drawing_key, is_shared, keep_drawing
from ledger.web.visit import Visit, in_group

MOST_OTHERS = 4
BATCHES_A_PAGE = MOVES_A_PAGE = 500
"""A real play fits on one page."""


@drawn_once
@in_group()
def play(visit: Visit, id: UUID) -> HttpResponse:
    """Phones poll this with the version that they have, and get 204 while it is the latest."""
    play = _play(visit, id)
    visit.directory.load_table(play.snapshot)
    context: dict[str, Any] = {"play": summarize(play, visit.directory)}
    fragment = "HX-Request" in visit.request.headers
    if play.engine == SHEET:
        if fragment:  # another phone has chosen a sheet, which needs a script of its own
            return HttpResponseClientRefresh()
        context |= live_sheet(visit, play) | doubts(visit, play, visible_to(visit, play))
    elif _lacks_engine(play):
        context |= without_engine(play)
    elif play.engine:
        context |= live_table(visit, play)
    if context.get("has_boards") and not fragment:
        context["own_board"] = context["first_board"] = own_board(visit, play)
    if play.status == Play.Status.GOING:
        history = history_of(play)
        context |= {"clock": history.clock(), "is_unbegun": not history.record.moves}
    elif context.get("undo"):
        context["is_corrected"] = is_corrected(history_of(play))
    has_moves = context.get("recent") or (play.engine == SHEET and not context["is_blank"])
    context["is_reviewed"] = bool(has_moves) and play.status == Play.Status.FINISHED
    if not play.engine or context.get("is_blank"):
        context["sheet_choices"] = sheets_on_offer(visit, play)
    if visit.member.is_at_least(Role.MEMBER) and not (
        visit.member.guest or context.get("is_sealed")
    ):
        context["bgstats_link"] = link_to(visit.group, context["play"])
    if not (fragment or play.engine or visit.member.guest) and play.status != Play.Status.GOING:
        context["that_night"] = _others_that_night(visit, play)
    response = visit.render("ledger/_play.html" if fragment else "ledger/play.html", **context)
    patch_vary_headers(response, ["HX-Request"])  # or going back could show the bare fragment
    if is_shared(visit.request, play.engine):
        role = None if visit.member.guest else visit.member.role
        key = drawing_key(visit.group.uuid, play.pk, play.head, role, visit.member.can_log)
        keep_drawing(key, response.content)
    return response


def _others_that_night(visit: Visit, play: Play) -> list[PlaySummary]:
    if not play.night:
        return []
    others = play.night.plays.exclude(pk=play.pk).exclude(status=Play.Status.VOIDED)
    return summarize_all(with_nights(others)[:MOST_OTHERS], visit.directory)


@in_group()
def replay(visit: Visit, id: UUID) -> HttpResponse:
    play = _play(visit, id)
    if _lacks_engine(play):
        return redirect(play)  # whose page says why
    visible, moves = visible_to(visit, play), visit.request.GET.get("after", "0")
    context = table_context(
        visit, play, visible, int(moves) if moves.isdecimal() and len(moves) < 9 else 0
    )
    after = context["table"].after
    with_the_current = max(after - 1, 0) // MOVES_A_PAGE + 1
    indexes = Paginator(range(visible.move_count), MOVES_A_PAGE)
    page = indexes.get_page(visit.request.GET.get("page", with_the_current))
    return visit.render(
        "ledger/replay.html",
        **context,
        play=summarize(play, visit.directory),
        page=page,
        moves=list(map(visible.move, page)),
        current=visible.move(after - 1) if after else None,
        last=visible.replayed,
    )


@in_group()
def rules(visit: Visit, id: UUID) -> HttpResponse:
    play = _play(visit, id)
    if _lacks_engine(play):
        return redirect(play)
    visible = visible_to(visit, play)
    if play.engine == SHEET:
        raise Refusal(_("A score sheet knows no rules."))
    return visit.render(
        "ledger/rules.html",
        play=summarize(play, visit.directory),
        set_up=visible.set_up(),
        words=visible.words,
        rules_template=own_template(play.engine, "rules.html"),
    )


@never_cache  # or Back would show a correction as it was before it was saved
@in_group(Role.MEMBER)
def correct_move(visit: Visit, id: UUID, move: UUID) -> HttpResponse:
    """The table as it was before the move, with the pad to say what happened instead."""
    play = _play(visit, id)
    if _lacks_engine(play):
        return redirect(play)
    if is_saved(visit, play):
        return visit.render("ledger/correction_saved.html", play=summarize(play, visit.directory))
    visible = visible_to(visit, play)
    moves = visible.moves()
    if not (target := next((each for each in moves if each.id == move), None)):
        if move in history_of(play).record.undone:
            raise Refusal(_("That move is not in this play, or has been undone."))
        raise Http404
    history = history_of(play)
    was_broken, after, draft = visible.failure is not None, target.number - 1, None
    action = "insert" if visit.request.GET.get("action") == "insert" else "amend"
    if "replacing" in visit.request.GET:
        draft = CorrectionDraft(visit, play, moves, target)
        visible, after = draft.rewrite.preview, draft.rewrite.after
        action = "amend" if draft.rewrite.replaced else "insert"
    author = target.secret_of if action == "amend" and not draft else None
    question = question_to_ask(visit, visible, author, after) if after <= visible.replayed else None
    return visit.render(
        "ledger/correct_move.html",
        **table_context(visit, play, visible, after),
        play=summarize(play, visit.directory),
        target=target,
        has_boards=history.has_boards,
        first_board=board_of(history, history.record.move(move).as_event),
        action=action,
        draft=draft,
        new_draft=uuid4(),
        was_broken=was_broken,
        version=draft.version if draft else play.version,
        **pad_context(question, visible, (after, draft and draft.changes)),
        move_ids=" ".join(str(each.id) for each in moves if each.move is not None),
    )


@in_group()
def history(visit: Visit, id: UUID) -> HttpResponse:
    play = _play(visit, id)
    newest_first = Paginator(numbers_by_batch(play)[::-1], BATCHES_A_PAGE)
    page = newest_first.get_page(visit.request.GET.get("page"))
    log = changelog(play, visit.directory, numbers={number for batch in page for number in batch})
    batches = [
        (events, " ".join(str(event.id) for event in events if event.can_undo))
        for events in in_batches(log)
    ]
    summary = summarize(play, visit.directory)
    return visit.render("ledger/play_history.html", play=summary, page=page, batches=batches[::-1])


def _play(visit: Visit, id: UUID) -> Play:
    return get_object_or_404(with_nights(visit.plays), uuid=id)


def _lacks_engine(play: Play) -> bool:
    return bool(play.engine) and play.engine not in REFEREES
