"""Which sheet a play is written on."""

from collections.abc import Sequence
from typing import cast, get_args
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.engines.contract import plain
from games.engines.errors import Refusal
from games.engines.registry import SHEET
from games.engines.sheet import ENGINE
from games.engines.sheet.definition import SheetScoring
from games.engines.sheet.model import Options
from games.models import Scoring, Sheet
from ledger.events.record import Record
from ledger.events.schema import Referee, Seat
from ledger.models import Event, GroupGame, GroupSheet, Play
from ledger.plays.entry import PlayEntry
from ledger.store.merged_games import about_game
from ledger.store.sheet_labels import referee_for

AnySheet = GroupSheet | Sheet


def sheets_for(game: GroupGame) -> list[AnySheet]:
    """The group's own, newest first; the catalog's for the game; and those for any game."""
    key = game.game.merged_into_id or game.game_id
    own = GroupSheet.objects.filter(group=game.group_id, removed=False).select_related("group")
    published = Sheet.objects.filter(published=True)
    return [
        *own.filter(about_game(key)),
        *published.filter(Q(game=key) | Q(game__merged_into=key)),
        *published.filter(game=None),
    ]


def usual_sheet(game: GroupGame) -> AnySheet | None:
    """The one that the group has just made for the game, or last used, or else the first for it.

    A sheet has no date, so it counts as just made until a play has had it, if only to exchange it.
    """
    sheets = sheets_for(game)
    plays = game.plays.filter(engine=SHEET).exclude(status=Play.Status.VOIDED)
    referee = last.snapshot.referee if (last := plays.order_by("-position").first()) else None
    source = referee.options["source"] if referee else None
    used = next((each for each in sheets if str(each.uuid) == source), None)
    first = next((each for each in sheets if each.game_id), None)
    if used and used != first and isinstance(first, GroupSheet):
        had_it = Event.objects.filter(play__in=plays, body__contains=str(first.uuid))
        return used if had_it.exists() else first
    return used or first


def wants_a_sheet(entry: PlayEntry) -> bool:
    wanted = "sheet" in entry or entry.get("log_sheet", False)
    if wanted and entry.get("log_moves"):
        raise Refusal(_("A play is logged on a score sheet or move by move, not both."))
    return wanted


def scoring_on(game: GroupGame, sheet: AnySheet) -> SheetScoring:
    """Unless the table says otherwise. A sheet for any game follows the game's own.

    The catalog's sheet for the game follows a group that lets the other end win.
    """
    own = game.own_way.get("scoring")
    if isinstance(sheet, Sheet) and {own, sheet.definition.scoring} == {"highest", "lowest"}:
        return cast(SheetScoring, own)
    follows = not sheet.game_id and game.way.scoring == "lowest"
    return "lowest" if follows else sheet.definition.scoring


def first_referee(game: GroupGame, entry: PlayEntry, seats: Sequence[Seat]) -> Referee | None:
    """None where the table has yet to choose a sheet.

    Only a sheet can hold a running play's scoring. So a table that has chosen one begins on the
    first sheet for any game, which it can exchange.
    """
    if not seats:
        raise Refusal(_("A score sheet needs at least one player."))
    sheet = _named(game, entry["sheet"]) if "sheet" in entry else usual_sheet(game)
    cooperative = entry.get("cooperative", game.way.cooperative)
    scoring = entry.get("scoring", game.way.scoring)
    if not sheet and (scoring, cooperative) != (game.way.scoring, game.way.cooperative):
        sheet = next(iter(sheets_for(game)), None)
    return _copy(game, sheet, seats, cooperative, _scoring_in(entry)) if sheet else None


def next_referee(
    game: GroupGame, record: Record, changes: PlayEntry, seats: Sequence[Seat]
) -> Referee | None:
    """After a correction. The columns follow the teams; a blank sheet can be exchanged."""
    was = record.snapshot.referee
    if was and was.engine != SHEET:
        raise Refusal(_("A play is logged on a score sheet or move by move, not both."))
    if not was:
        return first_referee(game, changes, seats)
    options = ENGINE.read_options(was.options)
    is_exchanged = "sheet" in changes and (
        str(changes["sheet"]) != options.source or not record.moves
    )
    if (is_exchanged and record.moves) or changes.get("options", was.options) != was.options:
        raise Refusal(_("A play keeps the score sheet that it began with."))
    cooperative = changes.get("cooperative", options.cooperative)
    scoring = _scoring_in(changes, changes.get("finished", record.snapshot.result is not None))
    if is_exchanged:
        scoring = scoring or _chosen_scoring(game, options)
        return _copy(game, _named(game, changes["sheet"]), seats, cooperative, scoring)
    teams = options.teams
    if _teams(record.snapshot.seats) != _teams(seats):
        teams = _teams(seats)
    sheet = was.options["sheet"] | {"scoring": scoring or options.sheet.scoring}
    changed = {"sheet": sheet, "teams": teams, "cooperative": cooperative}
    return Referee(SHEET, was.options | plain(changed))


def _scoring_in(entry: PlayEntry, has_result: bool = False) -> SheetScoring | None:
    """A result that the table agrees can be scored in ways that a sheet cannot."""
    scoring = entry.get("scoring")
    if scoring in get_args(SheetScoring):
        return cast(SheetScoring, scoring)
    if scoring and not (has_result or entry.get("finished")):
        reason = _(
            "A score sheet cannot be scored as “%(scoring)s”. "
            "Choose another scoring, or enter the result without the sheet."
        )
        raise Refusal(reason % {"scoring": Scoring(scoring).label})
    return None


def _chosen_scoring(game: GroupGame, options: Options) -> SheetScoring | None:
    """What the table chose against its sheet, which then holds for the next sheet too."""
    copied = (each for each in sheets_for(game) if str(each.uuid) == options.source)
    source = next((each for each in copied if each.version == options.version), None)
    is_chosen = source and scoring_on(game, source) != options.sheet.scoring
    return options.sheet.scoring if is_chosen else None


def _named(game: GroupGame, id: UUID) -> AnySheet:
    """Any of the group's or the catalog's: an expansion or an edition may borrow a sheet."""
    own = GroupSheet.objects.filter(group=game.group_id, uuid=id).first()
    if not (sheet := own or Sheet.objects.filter(published=True, uuid=id).first()):
        raise Refusal(_("This group has no such score sheet."))
    return sheet


def _copy(
    game: GroupGame,
    sheet: AnySheet,
    seats: Sequence[Seat],
    cooperative: bool,
    scoring: SheetScoring | None,
) -> Referee:
    definition = replace(sheet.definition, scoring=scoring or scoring_on(game, sheet))
    options = Options(definition, str(sheet.uuid), sheet.version, _teams(seats), cooperative)
    return referee_for(game.group, options)


def _teams(seats: Sequence[Seat]) -> tuple[int | None, ...]:
    teams = tuple(seat.team for seat in sorted(seats, key=lambda seat: seat.number))
    return teams if any(teams) else ()
