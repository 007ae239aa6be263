"""The shelf as it stands today: through merges of players and games, with each game's plays."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from django.db.models import Q, QuerySet

from games.models import counted_game
from ledger.models import Copy, Group, GroupGame, Player
from ledger.shelf.playing import has_a_play, playing_of
from ledger.store.directory import Directory
from ledger.store.merged_games import CountedGames

CENT = Decimal("0.01")
FEW = 500
"""Up to this many, a query can name them one by one."""


class Counted:
    """A copy and its game's plays, which is all that counts and sums need."""

    copy: Copy
    plays: int
    """The group's counted plays of the game, or with it as an expansion, whoever's copy it was."""
    is_logged: bool
    """The game has a play that is not voided, even one that is still going or not counted."""

    @property
    def is_unplayed(self) -> bool:
        return not (self.plays or self.is_logged) and self.is_owned

    @property
    def is_owned(self) -> bool:
        return self.copy.status == Copy.Status.OWNED and not self.copy.removed

    @property
    def is_wished(self) -> bool:
        return self.copy.status == Copy.Status.WISHED and not self.copy.removed

    @property
    def cost_per_play(self) -> Decimal | None:
        if self.copy.price is None or not self.plays or not self.is_owned:
            return None
        return (self.copy.price / self.plays).quantize(CENT, ROUND_HALF_UP)


@dataclass(frozen=True)
class Shelved(Counted):
    copy: Copy
    game: GroupGame
    owner: Player | None
    borrower: Player | None
    plays: int
    is_logged: bool = False


@dataclass(frozen=True)
class Spending:
    """What the copies with a price in one currency cost. Currencies are never converted."""

    currency: str
    copies: int
    total: Decimal


def shelved(copies: Iterable[Copy], directory: Directory) -> list[Shelved]:
    """The same few queries for any number of copies."""
    copies = list(copies)
    if not copies:
        return []
    known = _games_for(copies, directory.group).annotate(is_logged=has_a_play())
    rows, logged = {own.pk: own for own in known}, {own.pk for own in known if own.is_logged}
    games = CountedGames(rows.values())
    playing = playing_of(directory.group, rows if len(copies) <= FEW else None)
    expect_people(copies, directory)
    return [
        Shelved(
            copy,
            game,
            person(copy.owner_id, directory),
            person(copy.borrower_id, directory),
            playing[game.pk].uses,
            game.pk in logged,
        )
        for copy in copies
        for game in [games[rows[copy.game_id].uuid]]
    ]


def expect_people(copies: Iterable[Copy], directory: Directory) -> None:
    directory.expect(players=(key for copy in copies for key in (copy.owner_id, copy.borrower_id)))


def person(key: int | None, directory: Directory) -> Player | None:
    """Whom an owner or a borrower counts as. An erased one stays, as someone."""
    if key is None:
        return None
    player = directory.players_by_key[key]
    return directory.players[player.uuid] or player


def copies_of(game: GroupGame) -> QuerySet[Copy]:
    """With the copies of games that were merged into it."""
    same = Q(game=game) | Q(game__game__merged_into=game.game_id)
    return Copy.objects.filter(same, group=game.group_id, removed=False)


def spending(entries: Iterable[Counted]) -> list[Spending]:
    prices: dict[str, list[Decimal]] = {}
    for entry in entries:
        if entry.is_owned and entry.copy.price is not None:
            prices.setdefault(entry.copy.currency, []).append(entry.copy.price)
    sums = [Spending(code, len(paid), sum(paid, Decimal())) for code, paid in prices.items()]
    return sorted(sums, key=lambda each: (-each.copies, each.currency))


def _games_for(copies: list[Copy], group: Group) -> QuerySet[GroupGame]:
    """Their games, with all that count as the same."""
    games = group.groupgame_set.select_related("game").order_by()
    if len(copies) > FEW:
        return games
    named = games.filter(pk__in=[copy.game_id for copy in copies])
    counted = named.values(key=counted_game("game"))
    return games.filter(Q(game__in=counted) | Q(game__merged_into__in=counted))
