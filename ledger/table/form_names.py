"""Every player, game and label that the play form can find without a connection.

They come with the page, unless they would outweigh it. Then it has the likeliest, and fetches all.
"""

from collections import Counter
from collections.abc import Collection
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Coalesce, NullIf

from games.engines.registry import ENGINES
from games.models import Game
from games.plumbing.names import fold
from ledger.models import Group, GroupGame, Label, Player
from ledger.models.vocabulary import PlayedAs
from ledger.plays.attendance import last_seen
from ledger.plays.guest_offers import games_known_to, players_known_to
from ledger.plays.teams import has_even_teams
from ledger.plays.usual_scoring import given_way, with_lowest_sheets
from ledger.web.visit import Visit

MOST_IN_THE_PAGE = 1000
"""Players and games together."""
LIKELIEST = 60
SUGGESTED = (Label.Kind.PLACE, Label.Kind.TAG, Label.Kind.VARIANT, Label.Kind.ROLE)


class FormNames:
    def __init__(self, visit: Visit) -> None:
        self.group, self.directory = visit.group, visit.directory
        self.players, self.games = players_known_to(visit.member), games_known_to(visit.member)
        self.is_for_a_guest = bool(visit.member.guest)

    @cached_property
    def are_many(self) -> bool:
        return self.players.count() + self.games.count() > MOST_IN_THE_PAGE

    def all(self) -> dict[str, Any]:
        expansions = self.games.filter(game__is_expansion=True, game__merged_into=None)
        return {
            "players": self._on_chips(self.players),
            "group_games": _in_brief(self.group, self.games),
            "expansions": [each.name for each in expansions.select_related("game")],
        }

    def likeliest(self, named: Collection[UUID]) -> dict[str, Any]:
        """With the players of these ids. Each comes with their namesakes, or a tap on the only
        Anna in sight could seat the wrong one."""
        self.directory.expect(players=named)
        keys = {who.pk for id in named if (who := self.directory.players.get(id))}
        keys.update(sorted(self._last_seen, key=self._last_seen.__getitem__)[-LIKELIEST:])
        names = {key: fold(name) for key, name in self.players.order_by().values_list("pk", "name")}
        shown = {names[key] for key in keys & names.keys()}
        players = self.players.filter(pk__in=[key for key, name in names.items() if name in shown])
        return {"players": self._on_chips(players), "group_games": [], "expansions": []}

    def labels(self, *, left_out: bool = False) -> dict[str, list[str]]:
        """The texts that the form's boxes suggest, by kind. A guest gets none."""
        texts: dict[str, list[str]] = {kind: [] for kind in SUGGESTED}
        if not (left_out or self.is_for_a_guest):
            for label in self.group.label_set.filter(kind__in=SUGGESTED):
                texts[label.kind].append(label.text)
        return texts

    def merged(self) -> dict[UUID, UUID]:
        """Whom each player who was merged away counts as."""
        rows = self.group.player_set.filter(counts_as__isnull=False).exclude(counts_as=F("pk"))
        return dict(rows.order_by().values_list("uuid", "counts_as__uuid"))

    def _on_chips(self, players: QuerySet[Player]) -> list[dict[str, Any]]:
        def likelihood(player: Player) -> tuple[bool, str]:
            return not player.retired, self._last_seen.get(player.pk, "")

        return list(map(_on_a_chip, sorted(players.order_by("name"), key=likelihood, reverse=True)))

    @cached_property
    def _last_seen(self) -> dict[int, str]:
        return last_seen(self.group)


def _on_a_chip(player: Player) -> dict[str, Any]:
    looks = {"emoji": player.emoji, "picture": player.stored_picture_url("small")}
    known = {"id": player.uuid, "name": player.name, "colour": player.colour}
    return known | {key: v for key, v in (looks | {"retired": player.retired}).items() if v}


def _in_brief(group: Group, among: QuerySet[GroupGame]) -> list[tuple[Any, ...]]:
    """For the picker when it has no connection: the group's games, and those with engines.

    Ids would be most of the page's weight, so only a game whose name is not enough has one.
    A game of teams also says whether they are even, and names its sides.
    """
    own = among.filter(game__is_expansion=False, game__merged_into=None)
    name = Coalesce(NullIf("own_name", Value("")), "game__name")
    refereed = Game.objects.filter(listed=True, engine_slug__in=ENGINES).exclude(
        pk__in=own.values("game")
    )
    facts = ("scoring", "cooperative", "uses_teams")
    rows: list[tuple[Any, ...]] = [
        *own.values_list("game", "uuid", name, "own_way", *(f"game__{fact}" for fact in facts)),
        *((*row[:3], {}, *row[3:]) for row in refereed.values_list("pk", "uuid", "name", *facts)),
    ]
    lowest = with_lowest_sheets(group, own.values("game"))
    names = Counter(fold(name) for _key, _id, name, *_facts in rows)
    in_teams = Game.objects.filter(pk__in=own.values("game"), uses_teams=True, listed=True)
    teams: dict[int, tuple[Any, ...]] = {
        game.pk: (has_even_teams(game), game.sides) for game in in_teams.prefetch_related("roles")
    }
    return [
        (
            id if names[fold(name)] > 1 else None,
            name,
            *given_way(PlayedAs(*given), key in lowest).but(own_way),
            *teams.get(key, ()),
        )
        for key, id, name, own_way, *given in rows
    ]
