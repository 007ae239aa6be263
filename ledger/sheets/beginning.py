"""Which sheet a play is written on."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.engines.contract import plain
from games.engines.errors import Refusal
from games.engines.registry import SHEET
from games.engines.sheet import ENGINE
from games.engines.sheet.model import Options
from games.models import Sheet
from ledger.events.record import Record
from ledger.events.schema import Referee, Seat
from ledger.models import GroupGame, GroupSheet, Play
from ledger.plays.entry import PlayEntry
from ledger.sheets.names import referee_for

AnySheet = GroupSheet | Sheet


def sheets_for(game: GroupGame) -> list[AnySheet]:
    """The group's own, newest first; the catalog's for the game; and those for any game."""
    key = game.game.merged_into_id or game.game_id
    own = GroupSheet.objects.filter(group=game.group_id, removed=False).select_related("group")
    published = Sheet.objects.filter(published=True)
    return [
        *own.filter(Q(game__game=key) | Q(game__game__merged_into=key)),
        *published.filter(Q(game=key) | Q(game__merged_into=key)),
        *published.filter(game=None),
    ]


def usual_sheet(game: GroupGame) -> AnySheet | None:
    """The one that the group last used for the game, or else the first that was made for it."""
    sheets = sheets_for(game)
    plays = game.plays.filter(engine=SHEET).exclude(status=Play.Status.VOIDED)
    referee = last.snapshot.referee if (last := plays.order_by("-position").first()) else None
    used = (each for each in sheets if referee and str(each.uuid) == referee.options["source"])
    return next(used, None) or next((each for each in sheets if each.game_id), None)


def wants_a_sheet(entry: PlayEntry) -> bool:
    wanted = "sheet" in entry or entry.get("log_sheet", False)
    if wanted and entry.get("log_moves"):
        raise Refusal(_("A play is logged on a score sheet or move by move, not both."))
    return wanted


def first_referee(game: GroupGame, entry: PlayEntry, seats: Sequence[Seat]) -> Referee | None:
    """None where the table has yet to choose a sheet."""
    if not seats:
        raise Refusal(_("A score sheet needs at least one player."))
    sheet = _named(game, entry["sheet"]) if "sheet" in entry else usual_sheet(game)
    cooperative = entry.get("cooperative", game.game.cooperative)
    return _copy(game, sheet, seats, cooperative) if sheet else None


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
    if is_exchanged:
        return _copy(game, _named(game, changes["sheet"]), seats, cooperative)
    if [seat.team for seat in record.snapshot.seats] != [seat.team for seat in seats]:
        options = replace(options, teams=_teams(seats))
    return Referee(SHEET, was.options | plain({"teams": options.teams, "cooperative": cooperative}))


def _named(game: GroupGame, id: UUID) -> AnySheet:
    """Any of the group's or the catalog's: an expansion or an edition may borrow a sheet."""
    own = GroupSheet.objects.filter(group=game.group_id, uuid=id).first()
    if not (sheet := own or Sheet.objects.filter(published=True, uuid=id).first()):
        raise Refusal(_("This group has no such score sheet."))
    return sheet


def _copy(game: GroupGame, sheet: AnySheet, seats: Sequence[Seat], cooperative: bool) -> Referee:
    definition = sheet.definition
    if not sheet.game_id and game.game.scoring == "lowest":
        definition = replace(definition, scoring="lowest")
    options = Options(definition, str(sheet.uuid), sheet.version, _teams(seats), cooperative)
    return referee_for(game.group, options)


def _teams(seats: Sequence[Seat]) -> tuple[int | None, ...]:
    teams = tuple(seat.team for seat in sorted(seats, key=lambda seat: seat.number))
    return teams if any(teams) else ()
