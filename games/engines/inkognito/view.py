"""What a viewer sees: the table, and the note sheets that are open to them."""

from functools import lru_cache

from msgspec import Struct

from games.engines.contract import Viewer
from games.engines.inkognito.cards import CLUES, LETTERS, Ball, Card, Clue, Letter, Secrets
from games.engines.inkognito.judging import announced_rightly, whole_cast
from games.engines.inkognito.missions import ESCAPES, mission_of, shared_mission
from games.engines.inkognito.moves import Announce, Shown, WriteDown
from games.engines.inkognito.notebook import PLACES, Notebook, notebook, partner_places, seat_at
from games.engines.inkognito.notes import holds_no_true_card, pair_up, repeats
from games.engines.inkognito.state import Meeting, State


class NoteView(Struct, frozen=True):
    round: int
    by: int
    cards: tuple[Card, ...]
    occasion: str
    """As in a `shown` move, or `real`."""
    repeated: bool
    no_true_card: bool
    """Never set before the giver's cards are open to the viewer."""


class Chance(Struct, frozen=True):
    card: Clue
    deals: int
    percent: int


class Suspect(Struct, frozen=True):
    seat: int | None
    """None for the cards that stayed in the box."""
    chances: tuple[Chance, ...]


class NotebookView(Struct, frozen=True):
    deals: int
    suspects: tuple[Suspect, ...]
    partner: int | None
    alone: bool


class PossibleMission(Struct, frozen=True):
    partners_letter: Letter | None
    """None for the lone agent's escape."""
    mission: str


class SheetView(Struct, frozen=True):
    seat: int
    own: Secrets | None
    notes: tuple[NoteView, ...]
    written: tuple[WriteDown, ...]
    missions: tuple[PossibleMission, ...]
    notebook: NotebookView | None


class SeatView(Struct, frozen=True):
    seat: int
    asked: tuple[Meeting, ...]
    """The questions that were put to this seat."""
    cards: Secrets | None
    mission: str | None


class View(Struct, frozen=True):
    round: int
    ambassador: int | None
    balls: tuple[Ball, ...]
    seats: tuple[SeatView, ...]
    sheets: tuple[SheetView, ...]
    revealed: bool
    announcer: int | None
    announcement: Announce | None
    accomplished: bool | None


def view(state: State, viewer: Viewer) -> View:
    opened = frozenset(state.order) if state.is_revealed else viewer
    all_open = opened >= set(state.order)
    cast = whole_cast(state) if all_open else None
    seats = (
        SeatView(
            seat,
            tuple(met for met in state.meetings if met.whom == seat),
            state.secrets(seat) if all_open else None,
            mission_of(cast, seat, len(state.order)) if cast and seat in cast else None,
        )
        for seat in state.order
    )
    return View(
        state.round,
        state.ambassador,
        state.balls,
        tuple(seats),
        tuple(_sheet(state, seat, opened) for seat in state.order if seat in opened),
        all_open,
        state.announcer,
        state.announcement,
        announced_rightly(state),
    )


def _sheet(state: State, seat: int, opened: Viewer) -> SheetView:
    sheet, caught, paired = state.sheets[seat], repeats(state, seat), pair_up(state, seat)[0]
    notes = []
    for position, note in enumerate(sheet.notes):
        move = note.move
        giver = state.secrets(move.by) if move.by in opened else None
        notes.append(
            NoteView(
                paired.get(position, note).round,
                move.by,
                note.cards,
                move.occasion if isinstance(move, Shown) else "real",
                position in caught,
                isinstance(move, Shown) and holds_no_true_card(move, giver),
            )
        )
    own = state.secrets(seat)
    missions = _missions(state, seat, own) if own else ()
    aid = None
    if state.options.notebook:
        aid = _notebook(notebook(state, seat), state.agents, seat, own)
    return SheetView(seat, own, tuple(notes), sheet.written, missions, aid)


@lru_cache(maxsize=128)
def _notebook(
    book: Notebook, agents: tuple[int, ...], seat: int, own: Secrets | None
) -> NotebookView:
    def chance(place: int, card: Clue) -> Chance:
        deals = book.count_with(place, card)
        percent = round(100 * deals / book.count)
        # Rounding must not make a doubt look like a certainty.
        return Chance(card, deals, min(99, max(1, percent)) if 0 < deals < book.count else percent)

    suspects = (
        Suspect(seat_at(agents, place), tuple(chance(place, card) for card in CLUES))
        for place in PLACES
        if book.count and not (own and seat_at(agents, place) == seat)
    )
    partners = [seat_at(agents, p) for p in partner_places(book.fitting, own)] if own else []
    partner = partners[0] if len(partners) == 1 else None
    return NotebookView(book.count, tuple(suspects), partner, partners == [None])


def _missions(state: State, seat: int, own: Secrets) -> tuple[PossibleMission, ...]:
    """The mission for each letter that the partner may hold. Only the notebook rules any out."""
    fitting = notebook(state, seat).fitting if state.options.notebook else 0
    places = partner_places(fitting, own) or PLACES
    partners = {seat_at(state.agents, place) for place in places} - {seat}
    seen = state.sheets[seat].letters if fitting else {}

    def may_hold(partner: int, letter: Letter) -> bool:
        return seen[partner] == letter if partner in seen else letter not in seen.values()

    missions = [
        PossibleMission(letter, shared_mission(own, letter, len(state.order)))
        for letter in LETTERS
        if letter != own.letter and any(may_hold(p, letter) for p in partners if p is not None)
    ]
    if None in partners:
        missions.append(PossibleMission(None, ESCAPES[own.identity]))
    return tuple(missions)
