"""Which of the group's players and games are the ones in a file."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from uuid import UUID

from django.utils.translation import gettext as _

from games.display.local_names import local_names
from games.engines.errors import Refusal
from games.models import Game
from games.plumbing.names import fold
from games.search.catalog import names_in_catalog
from ledger.models import Group, GroupGame, Player
from ledger.people.players import people
from ledger.plays.games import game_on_offer, listed_game_named
from ledger.store.lookups import Rows
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.parsed import ParsedFile, ParsedGame


def check_matches(group: Group, choices: Choices) -> None:
    if not all(key.isprintable() for key in (*choices.players, *choices.games, *choices.columns)):
        raise Refusal(_("The preview has no such name or column."))
    players = set(filter(None, choices.players.values()))
    if people(group).filter(uuid__in=players).count() < len(players):
        raise Refusal(_("This group has no such player."))
    if not all(game_on_offer(group, id) for id in filter(None, choices.games.values())):
        raise Refusal(_("This group has no such game."))


def match_players(group: Group, file: ParsedFile, choices: Choices) -> dict[str, Player | None]:
    """As the user says; by an id; or else by a name that only one person has, there and here."""
    rows = list(group.player_set.order_by().values_list("pk", "uuid", "counts_as", "name"))
    by_id: dict[UUID | None, int] = {id: row for row, id, *_ in rows}
    counts_as = {row: person for row, _id, person, _name in rows}
    linked = dict(group.sourcename_set.filter(player__isnull=False).values_list("key", "player"))
    matched: dict[str, int | None] = {}
    for key, parsed in file.players.items():
        if key in choices.players:
            matched[key] = by_id.get(choices.players[key])
        elif player := linked.get(key) or by_id.get(parsed.id):
            matched[key] = player
    taken = {counts_as.get(player) for player in matched.values() if player}
    own: dict[str, set[int]] = defaultdict(set)
    aliases: dict[str, set[int]] = defaultdict(set)
    for row, _id, person, name in rows:
        if person and person not in taken:
            (own if person == row else aliases)[fold(name)].add(person)
    there = Counter(fold(each.name) for key, each in file.players.items() if key not in matched)
    for key, parsed in file.players.items():
        if key not in matched:
            name = fold(parsed.name)
            here = own[name] or aliases[name]
            matched[key] = next(iter(here)) if len(here) == there[name] == 1 else None
    players = group.player_set.in_bulk(set(filter(None, matched.values())))
    return {key: players.get(player) for key, player in matched.items()}


class GameMatcher:
    """As the user says; or else among the group's games, then the catalog's: by an id, by
    BoardGameGeek's, or by name unless those ids disagree."""

    def __init__(self, group: Group, choices: Choices) -> None:
        self.group, self.chosen = group, choices.games
        self.by_key: dict[int, GroupGame | None] = {}
        """None for one that has not been read, since most of a café's games match nothing."""
        self._rows = Rows(group.groupgame_set.select_related("game"))
        self._by_id: dict[UUID | None, int] = {}
        self._by_bgg_id: dict[int | None, int] = {}
        self._by_name: dict[str, list[tuple[int, int | None]]] = defaultdict(list)
        local, fields = local_names(Game), ("game", "game__name", "game__bgg_id")
        for key, id, own_name, game, name, bgg_id in group.groupgame_set.values_list(
            "pk", "uuid", "own_name", *fields
        ):
            self._index(key, id, own_name or local.get(game, name), bgg_id)
        links = group.sourcename_set.filter(game__isnull=False).values_list("key", "game")
        self._linked = dict(links)
        self._unlisted: set[str] = set()

    def expect(self, games: Iterable[ParsedGame]) -> None:
        """One query finds the names that the catalog lacks, which then need none of their own."""
        names = {game.name for game in games}
        self._unlisted = names - names_in_catalog(names)

    def add(self, own: GroupGame) -> None:
        self._index(own.pk, own.uuid, own.name, own.game.bgg_id)
        self.by_key[own.pk] = own

    def _index(self, key: int, id: UUID, name: str, bgg_id: int | None) -> None:
        self.by_key[key], self._by_id[id] = None, key
        if bgg_id:
            self._by_bgg_id.setdefault(bgg_id, key)
        self._by_name[fold(name)].append((key, bgg_id))

    def _own(self, key: int | None) -> GroupGame | None:
        return self.by_key[key] or self._rows[key] if key in self.by_key else None

    def match(self, key: str, parsed: ParsedGame) -> GroupGame | Game | None:
        """A `Game` is one of the catalog's that the group has not used yet."""
        if key in self.chosen:
            id = self.chosen[key]
            chosen = game_on_offer(self.group, id) if id else None
            return chosen.game if chosen and not chosen.pk else chosen
        keys = (
            self._linked.get(key),
            self._by_id.get(parsed.id),
            self._by_bgg_id.get(parsed.bgg_id),
        )
        if known := next(filter(None, map(self._own, keys)), None):
            return known
        for own, bgg_id in self._by_name.get(fold(parsed.name), []):
            if not (parsed.bgg_id and bgg_id):
                return self._own(own)
        for field, value in (("uuid", parsed.id), ("bgg_id", parsed.bgg_id)):
            if value and (listed := Game.objects.filter(listed=True, **{field: value}).first()):
                return self._own(self._by_id.get(listed.uuid)) or listed
        listed = None if parsed.name in self._unlisted else listed_game_named(parsed.name)
        if listed and not (parsed.bgg_id and listed.bgg_id):
            return self._own(self._by_id.get(listed.uuid)) or listed
        return None
