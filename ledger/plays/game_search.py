"""Find a game for a group: its own first, the last played before the rest."""

from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from games.library.entry_files import FAME
from games.models import Game, GameName
from games.search.catalog import find_hits
from games.search.matching import Fit, Query, spell
from ledger.models import Group, GroupGame, Play
from ledger.plays.games import as_known_to
from ledger.store.withdrawn_games import games_in_use

USUAL = 6
EXPANSIONS_OFFERED = 12
FIRST_SUGGESTIONS = FAME["household"]


class Found(NamedTuple):
    game: GroupGame
    """Unsaved, if it is a catalog game that the group has not used yet."""
    exact: bool
    """One of its names is the text, but for case, accents, spaces and punctuation."""
    alike: bool = False
    """One of its names is the text, but for a leading article or a plural."""
    begins: bool = False
    """One of its names, or a later word of one, begins with the text and goes on."""

    @classmethod
    def by(cls, game: GroupGame, fit: Fit) -> "Found":
        return cls(game, fit == Fit.EXACT, fit == Fit.ALIKE, fit in (Fit.START, Fit.LATER_WORD))


class GameSearch:
    """Finds the group's games, then the catalog's. Make one for many texts: it reads names once."""

    def __init__(self, group: Group, among: QuerySet[GroupGame] | None = None) -> None:
        """`among` narrows the group's games, as for a guest."""
        self.group = group
        games = _recent_first(group, among)
        self.names, self.expansions = _names_and_expansions(group, games)
        # A private game stands for the catalog's with its id, until a curator links the two.
        private = games_in_use(group).filter(game__listed=False, game__merged_into=None)
        twins = Game.objects.filter(bgg_id__in=private.values("game__bgg_id"), listed=True)
        self.hidden = set(twins.order_by().values_list("pk", flat=True))

    def find(self, text: str, limit: int = 8) -> list[Found]:
        query = Query(text)
        if not query.key:
            return []
        fits = self.fits(query)
        own = sorted(fits, key=fits.__getitem__)
        spelt_right = [game for game in own if fits[game] != Fit.TYPO]
        passed_over = self.hidden | fits.keys()
        hits = [hit for hit in find_hits(query, 2 * limit) if hit.game not in passed_over]
        named = [hit.game for hit in hits if hit.fit <= Fit.ALIKE]
        others = [hit for hit in hits if hit.fit > Fit.ALIKE]
        if spelt_right:  # however many of the group's games fit, the very name must be on offer
            inside = [game for game in spelt_right if fits[game] == Fit.INSIDE_A_WORD]
            close = [game for game in spelt_right if game not in inside]
            # "pan" means Pandemic, even to a group that has played Wingspan.
            begun = [hit.game for hit in others if hit.fit == Fit.START][:1]
            order = close[: max(limit - len(named[:1]), 1)] + named + begun + inside
            order += [hit.game for hit in others if hit.fit != Fit.TYPO and hit.game not in begun]
        else:
            order = named + own + [hit.game for hit in others]
        fits |= {hit.game: hit.fit for hit in hits}
        order.sort(key=lambda game: self._waits(game, fits[game]))
        return [
            Found.by(each, fits[each.game_id]) for each in as_known_to(self.group, order[:limit])
        ]

    def fits(self, query: Query) -> dict[int, Fit]:
        """The best fit of each of the group's games that has one, the last played first."""
        return {
            game: min(found)
            for game, names in self.names.items()
            if (found := [fit for fit in map(query.fit, names) if fit is not None])
        }

    def _waits(self, game: int, fit: Fit) -> bool:
        """A shelf of expansions must not push out the games that begin the same way."""
        return game in self.expansions and fit > Fit.ALIKE


def names_of_games(group: Group) -> dict[int, set[str]]:
    """All the names of each game in use, as `spell` writes them, by the catalog's key."""
    return _names_and_expansions(group, games_in_use(group).order_by())[0]


def _names_and_expansions(
    group: Group, games: QuerySet[GroupGame]
) -> tuple[dict[int, set[str]], set[int]]:
    found, expansions = dict[int, set[str]](), set[int]()
    rows = games.values_list(
        "game", "game__merged_into", "game__is_expansion", "own_name", "game__name"
    )
    for game, survivor, is_expansion, *names in rows:
        if is_expansion:
            expansions.add(game)
        found.setdefault(survivor or game, set()).update(map(spell, filter(None, names)))
    others = GameName.objects.filter(game__in=group.groupgame_set.values("game")).order_by()
    for game, name in others.values_list("game", "name"):
        if game in found:
            found[game].add(spell(name))
    return found, expansions


def _recent_first(group: Group, among: QuerySet[GroupGame] | None = None) -> QuerySet[GroupGame]:
    plays = Play.objects.filter(game=OuterRef("pk")).exclude(status=Play.Status.VOIDED)
    last_played = Coalesce(Subquery(plays.order_by("-played").values("played")[:1]), Value(""))
    games = games_in_use(group) if among is None else among
    return games.alias(last=last_played).order_by("-last", "game__search_key")


def usual_games(
    group: Group, limit: int = USUAL, among: QuerySet[GroupGame] | None = None
) -> list[GroupGame]:
    """What to offer before anything is typed: the last played, then the best known."""
    own = _recent_first(group, among).filter(game__merged_into=None, game__is_expansion=False)
    known = Game.objects.filter(listed=True, is_expansion=False)
    known = known.filter(Q(fame__lte=FIRST_SUGGESTIONS) | Q(curated=True))
    twins = games_in_use(group).filter(game__listed=False, game__merged_into=None)
    # The group's private game of that name is on offer already, or it would be there twice.
    known = known.exclude(search_key__in=twins.values("game__search_key"))
    keys = [
        *own.values_list("game", flat=True)[:limit],
        *known.order_by(F("fame").asc(nulls_last=True), "pk").values_list("pk", flat=True)[:limit],
    ]
    return as_known_to(group, list(dict.fromkeys(keys))[:limit])


def expansion_names(group: Group, keys: list[int]) -> dict[int, list[str]]:
    """For each of these games, the expansions that the group has used, then the best known."""
    own = games_in_use(group).filter(game=OuterRef("from_game"))
    every_link: QuerySet[Any] = Game.expands.through.objects.all()
    links = (
        every_link.annotate(
            own_name=Subquery(own.order_by().values("own_name")[:1]), used=Exists(own)
        )
        .filter(Q(from_game__listed=True) | Q(used=True), from_game__merged_into=None)
        .filter(to_game__in=keys)
        .order_by("-used", F("from_game__bgg_rank").asc(nulls_last=True), "from_game")
    )
    names: dict[int, list[str]] = {}
    for base, own_name, name in links.values_list("to_game", "own_name", "from_game__name"):
        names.setdefault(base, []).append(own_name or name)
    return {base: each[:EXPANSIONS_OFFERED] for base, each in names.items()}
