"""The players and games that a line is read against: those that whoever asks may know of."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.utils import translation

from games.display.stock_text import in_own_words
from games.models import Game as CatalogGame
from games.search.many import candidates_for_each
from games.search.matching import Query
from ledger.models import GroupGame, Membership
from ledger.one_line.setting import Game, Person, Title
from ledger.plays.game_search import Found, GameSearch
from ledger.plays.games import as_known_to
from ledger.plays.guest_offers import games_known_to, players_known_to
from ledger.table.game_choices import describe_choices


def people_known_to(member: Membership) -> list[Person]:
    former = defaultdict(list)
    if not member.guest:
        merged = member.group.player_set.filter(erased=False, merged_into__isnull=False)
        for player, name in merged.values_list("counts_as", "name"):
            former[player].append(name)
    return [
        Person(str(each.uuid), each.name, tuple(former[each.pk]), each.retired)
        for each in players_known_to(member)
    ]


class GamesKnownTo:
    def __init__(self, member: Membership) -> None:
        self.member = member
        self.search = GameSearch(member.group, games_known_to(member))
        self.choices: dict[str, dict[str, Any]] = {}
        """Each game that was described, by its id, as `games/search/` gives it."""

    def of_the_group(self) -> list[Title]:
        return [
            Title(game, name, True, game in self.search.expansions)
            for game, names in self.search.names.items()
            for name in sorted(names)
        ]

    def in_the_library(self, exactly: Sequence[str], roughly: Sequence[str]) -> list[Title]:
        texts = [(Query(text), ()) for text in roughly]
        pools = candidates_for_each([*((Query(key), exactly) for key in exactly[:1]), *texts])
        passed_over = self.search.hidden | self.search.names.keys()
        found = sorted(
            (fame, game, words)
            for game, words, fame in set().union(*pools)
            if game not in passed_over
        )
        games = CatalogGame.objects.filter(pk__in={game for _, game, _ in found}).order_by()
        expansions = set(games.filter(is_expansion=True).values_list("pk", flat=True))
        return [Title(game, words, False, game in expansions) for _, game, words in found]

    def describe(self, games: Sequence[int]) -> dict[int, Game]:
        rows = as_known_to(self.member.group, list(games))
        found = [Found(own, False) for own in rows]
        choices = describe_choices(self.member.group, found, bool(self.member.guest))
        self.choices |= {choice["id"]: choice for choice in choices}
        return {own.game_id: _game(own, each) for own, each in zip(rows, choices, strict=True)}


def _game(own: GroupGame, choice: dict[str, Any]) -> Game:
    translations: dict[str, str] = {}
    for language, _name in settings.LANGUAGES if choice["roles"] or choice["sides"] else ():
        with translation.override(language):
            translations |= {in_own_words(each): each for each in choice["roles"] + choice["sides"]}
    return Game(
        id=choice["id"],
        name=choice["name"],
        year=own.game.year,
        scoring=choice["scoring"],
        cooperative=choice["cooperative"],
        uses_teams=choice["uses_teams"],
        sides=tuple(choice["sides"]),
        roles=tuple(choice["roles"]),
        side_of_role=choice["role_sides"],
        translations=translations,
    )
