"""The drawn table. Cards are never entered, so nothing on it is secret."""

from msgspec import Struct

from games.engines.artifact.moves import MARKERS, PILES, SITES, ExtraKind, Marker, Pile
from games.engines.artifact.state import LAST_YEAR, Phase, State


class Space(Struct, frozen=True):
    price: int
    is_filled: bool
    is_next: bool


class Track(Struct, frozen=True):
    marker: Marker
    spaces: tuple[Space, ...]
    markers: int
    price: int


class PileView(Struct, frozen=True):
    pile: Pile
    gone: int
    left: int | None


class SiteHuts(Struct, frozen=True):
    site: int
    count: int


class ExtraView(Struct, frozen=True):
    kind: ExtraKind
    number: int


class SeatView(Struct, frozen=True):
    seat: int
    money: int | None
    score: int
    prestige: int
    tokens: int
    bonus: int
    markers: tuple[Marker, ...]
    huts: tuple[SiteHuts, ...]
    extras: tuple[ExtraView, ...]
    has_passed: bool
    starts: bool


class View(Struct, frozen=True):
    year: int
    last_year: int
    phase: Phase
    ending: str | None
    basic_income: int | None
    has_board: bool
    """False where only each year's totals are logged, or the last year was skipped."""
    has_gaps: bool
    tracks: tuple[Track, ...]
    piles: tuple[PileView, ...]
    seats: tuple[SeatView, ...]


def view(state: State) -> View:
    # A year-end forgets the hands, and after the last one no refill asks for them again.
    are_hands_lost = state.phase == "over" and not any(any(p.markers) for p in state.players)
    has_board = not state.options.by_year and not (are_hands_lost and state.has_gaps)
    return View(
        year=state.year,
        last_year=LAST_YEAR,
        phase="tally" if state.is_tallying and state.phase != "over" else state.phase,
        ending=state.ending,
        basic_income=state.basic_income,
        has_board=has_board,
        has_gaps=state.has_gaps,
        tracks=tuple(_track(state, marker) for marker in MARKERS if has_board),
        piles=tuple(PileView(p, state.gone(p), state.left(p)) for p in PILES if has_board),
        seats=tuple(_seat(state, seat) for seat in state.order),
    )


def _track(state: State, marker: Marker) -> Track:
    markers, dearest = state.on_track(marker), state.options.track_spaces
    spaces = (Space(dearest - n, n < markers, n == markers) for n in range(dearest))
    return Track(marker, tuple(spaces), markers, state.price(marker))


def _seat(state: State, seat: int) -> SeatView:
    player = state.players[seat]
    is_counted = seat in state.tallied or state.round > 1 or state.phase == "over"
    return SeatView(
        seat=seat,
        money=player.money if is_counted or state.options.starting_money is not None else None,
        score=player.score,
        prestige=player.prestige,
        tokens=player.tokens,
        bonus=player.bonus,
        markers=tuple(marker for marker in MARKERS for _ in range(player.holds(marker))),
        huts=tuple(SiteHuts(*each) for each in zip(SITES, player.huts, strict=True) if each[1]),
        extras=tuple(ExtraView(*each) for each in player.extras),
        has_passed=seat in state.passed,
        starts=seat == state.starter,
    )
