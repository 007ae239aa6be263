"""The books: what each player has, what is on the board, and how far the year has got."""

from typing import Literal

from msgspec import Struct

from games.engines.artifact.moves import (
    MARKERS,
    PILES,
    SITES,
    Action,
    ArtifactOptions,
    EarlyEnding,
    ExtraKind,
    Marker,
    Pile,
    marker_used,
)

FULL_HAND = 6
FREE_HUTS = 2
TOKENS_OF_A_TYPE = 3
MONEY_A_POINT = 5
LAST_YEAR = 1928

Phase = Literal["huts", "markers", "income", "actions", "tally", "over"]
"""The set-up's four markers and a refill are one phase: both fill every hand before an income."""


class Player(Struct, frozen=True):
    money: int
    markers: tuple[int, ...] = (0,) * len(MARKERS)
    huts: tuple[int, ...] = (0,) * len(SITES)
    tokens: int = 0
    prestige: int = 0
    bonus: int = 0
    extras: tuple[tuple[ExtraKind, int], ...] = ()

    @property
    def score(self) -> int:
        return self.prestige + max(self.money, 0) // MONEY_A_POINT

    @property
    def has_room(self) -> bool:
        return sum(self.markers) < FULL_HAND

    def holds(self, marker: Marker) -> int:
        return self.markers[MARKERS.index(marker)]


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: ArtifactOptions
    """With the printed values that the moves have shown since."""
    players: tuple[Player, ...]
    starter: int
    turn: int
    """Whose turn it is among the actions."""
    round: int = 1
    phase: Phase = "huts"
    has_acted: bool = False
    """The turn's first action is done, and a second may follow."""
    passed: tuple[int, ...] = ()
    tallied: tuple[int, ...] = ()
    taken: tuple[int, ...] = (0,) * len(PILES)
    basic_income: int | None = None
    ending: EarlyEnding | None = None
    has_gaps: bool = False
    """Some moves were not logged, so there may be more huts, and fewer tokens, than we know of."""

    @property
    def year(self) -> int:
        return LAST_YEAR - self.options.years + self.round

    @property
    def is_last_year(self) -> bool:
        return self.ending is not None or self.round >= self.options.years

    @property
    def needs_starting_money(self) -> bool:
        return self.options.starting_money is None and not self.options.by_year

    @property
    def is_tallying(self) -> bool:
        return self.options.by_year or self.phase == "tally"

    @property
    def markers_left(self) -> tuple[Marker, ...]:
        return tuple(filter(self.on_track, MARKERS))

    @property
    def extra_kinds(self) -> tuple[ExtraKind, ...]:
        kinds: list[ExtraKind] = []
        if self.options.artifacts_and_cities:
            kinds += ["special-artifact", "city"]
        if self.options.sponsors:
            kinds.append("sponsor")
        return tuple(kinds)

    @property
    def known_income(self) -> int | None:
        gone, known = self.gone("income-track"), self.options.known_incomes
        return known[gone] if gone < len(known) else None

    def on_track(self, marker: Marker) -> int:
        kind = MARKERS.index(marker)
        held = sum([player.markers[kind] for player in self.players])
        return max(self.options.track_markers - held, 0)

    def price(self, marker: Marker) -> int:
        """The highest free space. Markers fill a track from its dear end."""
        return max(self.options.track_spaces - self.on_track(marker), 1)

    def price_paid(self, action: Action) -> int:
        return self.price(marker_used(action)) if action.paid is None else action.paid

    def gone(self, pile: Pile) -> int:
        return self.taken[PILES.index(pile)]

    def left(self, pile: Pile) -> int | None:
        """None where the table has not said how many the income track holds."""
        size = self.options.income_tokens if pile == "income-track" else TOKENS_OF_A_TYPE
        return None if size is None else max(size - self.gone(pile), 0)

    def can_dig(self, seat: int, site: int) -> bool:
        return self.has_gaps or self.players[seat].huts[site - 1] > 0

    def can_use(self, seat: int, marker: Marker) -> bool:
        player = self.players[seat]
        return player.holds(marker) > 0 and player.money >= self.price(marker)
