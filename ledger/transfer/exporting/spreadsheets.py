"""Write plays as CSV or as an Excel workbook."""

import csv
import datetime as dt
import io
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import IO, Any

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.plays.summary import PlaySummary, SeatSummary
from ledger.transfer.exporting.selection import Selection, ending_of, rules_of
from ledger.transfer.formats.bgstats_codes import JOINER
from ledger.transfer.formats.columns import HEADERS, guard

Cell = str | int | Decimal | dt.date | dt.time | None

EXCEL_ROWS, EXCEL_DIGITS, EXCEL_FIRST_DAY = 1_048_576, 15, dt.date(1900, 3, 1)
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
WIDTHS = {"Date": 12, "Game": 30, "Player": 18, "Location": 18, "Notes": 30}


def write_csv(selection: Selection, file: IO[bytes]) -> None:
    # Without the mark, Excel takes UTF-8 for the machine's own code page.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(HEADERS)
    writer.writerows(map(_as_text, row) for row in _rows(selection))
    text.detach()


def write_xlsx(selection: Selection, file: IO[bytes]) -> None:
    from openpyxl import Workbook  # with numpy, it would be a tenth of an idle server
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Plays")
    sheet.freeze_panes = "A2"
    for number, header in enumerate(HEADERS, start=1):
        sheet.column_dimensions[get_column_letter(number)].width = WIDTHS.get(header, 11)
    sheet.append(HEADERS)
    try:
        for number, row in enumerate(_rows(selection), start=2):
            if number > EXCEL_ROWS:
                raise Refusal(_("A workbook cannot hold this many seats; export CSV instead."))
            sheet.append([_as_cell(sheet, value) for value in row])
    finally:  # saving is what removes the copy of the sheet from the temporary folder
        book.save(file)


def _rows(selection: Selection) -> Iterator[list[Cell]]:
    for play in selection.summaries():
        shared = _play_cells(play)
        for seat in [_seat_cells(seat) for seat in play.seats] or [{}]:
            cells = shared | seat
            yield [cells.get(header) for header in HEADERS]


def _play_cells(play: PlaySummary) -> dict[str, Cell]:
    scoring, cooperative = rules_of(play)
    return {
        "Date": play.day,
        "Time": play.time and play.time.replace(microsecond=0),
        "Game": play.game.name,
        "Location": play.night.place.text if play.night and play.night.place else "",
        "Minutes": play.minutes,
        "Rounds": play.rounds,
        "Expansions": JOINER.join(each.name for each in play.expansions),
        "Variants": JOINER.join(play.variants),
        "Tags": JOINER.join(play.tags),
        "Notes": play.notes,
        "Scoring": scoring,
        "Cooperative": _flag(cooperative),
        "Ending": ending_of(play),
        "Excluded": _flag(play.excluded),
        "No win stats": _flag(play.no_win_stats),
        "BGG ID": play.game.game.bgg_id,
        "Play ID": str(play.id),
        "Game ID": str(play.game.uuid),
        "Run by": JOINER.join(player.name for player in play.run_by),
        "Run by ID": JOINER.join(str(player.uuid) for player in play.run_by),
    }


def _seat_cells(seat: SeatSummary) -> dict[str, Cell]:
    is_guest = seat.kind == "stranger"
    return {
        "Player": "" if is_guest else seat.occupant.name,
        "Score": seat.score_text or (seat.score and Decimal(seat.score)),
        "Place": seat.place,
        "Winner": _flag(seat.won),
        "Team": seat.team,
        "Side name": seat.side,
        "Roles": JOINER.join(seat.roles),
        "Seat": "guest" if is_guest else seat.kind,
        "Starts": _flag(seat.starts),
        "First play": _flag(seat.first_play),
        "Tie-break": seat.tie_break,
        "Player ID": str(seat.occupant.player.uuid) if seat.occupant.player else "",
    }


def _flag(value: bool) -> str:
    return "yes" if value else "no"


def _as_text(value: Cell) -> str:
    if isinstance(value, str):
        return guard(value)
    return "" if value is None else f"{value:f}" if isinstance(value, Decimal) else str(value)


def _as_cell(sheet: Any, value: Cell) -> Any:
    too_old = isinstance(value, dt.date) and value < EXCEL_FIRST_DAY
    too_long = isinstance(value, Decimal) and len(value.as_tuple().digits) > EXCEL_DIGITS
    if too_old or too_long:
        value = str(value)
    if not isinstance(value, str):
        return value
    text = NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
    if not text.startswith(("=", "#")):
        return text or None
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # openpyxl has taken it for a formula or an error
    return cell
