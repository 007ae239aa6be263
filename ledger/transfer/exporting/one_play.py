"""One play as a file: our own, with its moves, or one for BG Stats."""

import io
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.engines import play_file as pf
from games.engines.errors import Refusal
from ledger.models import GroupGame, Play, Player
from ledger.plays.summary import PlaySummary, SeatSummary, summarize
from ledger.plays.visible import VisiblePlay, unread_play_file
from ledger.store.directory import Directory
from ledger.store.history import history_of
from ledger.transfer.exporting import bgstats
from ledger.transfer.exporting.file_names import file_name
from ledger.transfer.exporting.selection import sealed_among


@dataclass(frozen=True)
class SavedPlay:
    name: str
    content: bytes
    media_type: str = "application/json"


def as_play_file(play: Play, directory: Directory) -> SavedPlay:
    summary = _open_summary(play, directory)
    seats, file = summary.seats, _with_moves(play, directory) if summary.engine else None
    result_only = file is None
    if file:  # moves name seats by number
        seats = sorted(seats, key=lambda seat: seat.number)
    else:
        names = [seat.occupant.name for seat in seats]
        file = pf.PlayFile(format=pf.FORMAT, game=summary.game.name, seats=names, moves=[])
    details = _details(summary, seats, result_only)
    file = replace(file, result=_result(summary, seats), details=details)
    return SavedPlay(_name(summary, ".json"), pf.write_play_file(file).encode())


def as_bgstats_file(play: Play, directory: Directory, me: Player | None = None) -> SavedPlay:
    summary, content = _open_summary(play, directory), io.BytesIO()
    bgstats.write_play(play.group, summary, content, me)
    # Called JSON, it would be saved on a phone as `.bgsplay.json`, which BG Stats does not open.
    return SavedPlay(_name(summary, ".bgsplay"), content.getvalue(), "application/octet-stream")


def _with_moves(play: Play, directory: Directory) -> pf.PlayFile | None:
    if (history := history_of(play)).missing_engine:
        return unread_play_file(history, directory)
    return VisiblePlay(history, directory).play_file()


def _open_summary(play: Play, directory: Directory) -> PlaySummary:
    if sealed_among(Play.objects.filter(pk=play.pk)):
        raise Refusal(_("This play holds secrets, so it cannot be saved as a file."))
    return summarize(play, directory)


def _name(play: PlaySummary, suffix: str) -> str:
    return file_name(f"{play.game.name} {play.day or ''}", suffix)


def _result(play: PlaySummary, seats: list[SeatSummary]) -> pf.AgreedResult | None:
    def if_any(values: list[Any]) -> list[Any] | None:
        return values if any(value is not None for value in values) else None

    if play.result is None:
        return None
    return pf.AgreedResult(
        winners=[position for position, seat in enumerate(seats) if seat.won],
        scores=if_any([seat.score_text or seat.score for seat in seats]),
        places=if_any([seat.place for seat in seats]),
        tie_breaks=if_any([seat.tie_break for seat in seats]),
        scoring=play.result.scoring,
        cooperative=play.result.cooperative,
        ending=play.result.ending,
        by=play.result.source,
    )


def _details(play: PlaySummary, seats: list[SeatSummary], result_only: bool) -> pf.Details:
    return pf.Details(
        id=play.id,
        game=_game(play.game),
        day=play.day,
        time=play.time,
        location=play.night.place.text if play.night and play.night.place else "",
        minutes=play.minutes,
        rounds=play.rounds,
        expansions=[_game(each) for each in play.expansions],
        variants=play.variants,
        tags=play.tags,
        notes=play.notes,
        excluded=play.excluded,
        no_win_stats=play.no_win_stats,
        result_only=result_only,
        seats=[_seat(seat) for seat in seats],
        sides=play.sides,
        run_by=[pf.RunnerDetails(player.name, player.uuid) for player in play.run_by],
    )


def _game(own: GroupGame) -> pf.GameDetails:
    return pf.GameDetails(own.name, own.uuid, own.game.bgg_id or None)


def _seat(seat: SeatSummary) -> pf.SeatDetails:
    player = seat.occupant.player
    return pf.SeatDetails(
        kind="player" if player else "bot" if seat.kind == "bot" else "guest",
        id=player.uuid if player else None,
        team=seat.team,
        roles=seat.roles,
        starts=seat.starts,
        first_play=seat.first_play,
    )
