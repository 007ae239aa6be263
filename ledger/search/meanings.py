"""What each word of a search can mean in one group: which games, players, labels, notes and days.

The group's texts are read once, for however many words. The database is then asked only by keys.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, Subquery, TextField, Value
from django.db.models.expressions import Combinable, RawSQL
from django.db.models.functions import Cast, Replace, StrIndex, Substr

from ledger.models import Group, Import, Label, Play, Running, Sitting
from ledger.plays.game_search import GameSearch
from ledger.search.dates import Days, months_begun_by
from ledger.search.words import Word, plain, words_of
from ledger.store.catalog_sides import catalog_sides
from ledger.store.directory import Directory

NOTE_KEY, SIDES_KEY = '"notes":"', '"sides":['
"""In a play's snapshot, which is canonical JSON, these begin its note's id and its sides' ids."""


class Named(NamedTuple):
    pk: int
    counts_as_id: int
    name: str


class Side(NamedTuple):
    """One that the catalog has for a game, with the group's labels of the roles that imply it."""

    name: str
    game: int
    roles: list[int]

    @property
    def of_plays(self) -> Q:
        """Where the table named the sides itself, their labels count instead."""
        with_a_role = Play.labels.through.objects.filter(label__in=self.roles).values("play")
        return Q(game__game=self.game, pk__in=with_a_role) & ~Q(snapshot_json__contains=SIDES_KEY)


@dataclass(frozen=True)
class Meaning:
    word: Word
    games: set[int]
    """The keys of the catalog's rows."""
    players: set[int]
    labels: list[Label]
    sides: list[Side]
    noted_plays: set[int]
    noted_nights: set[int]
    dates: list[Days]
    is_a_guess: bool
    """Nothing has the word as it was typed, so these are what comes near."""

    def __bool__(self) -> bool:
        names = self.games or self.players or self.labels or self.sides
        return bool(names or self.noted_plays or self.noted_nights or self.dates)

    @property
    def of_plays(self) -> Q:
        labels = among([label.pk for label in self.labels if label.kind != Label.Kind.PLACE])
        games = among(self.games)
        linked = (
            Play.labels.through.objects.filter(label__in=labels),
            Play.expansions.through.objects.filter(groupgame__game__in=games),
            Sitting.objects.filter(player__in=among(self.players)),
            Running.objects.filter(player__in=among(self.players)),
        )
        bots = (label for label in self.labels if label.kind == Label.Kind.BOT)
        return Q(
            Q(game__game__in=games),
            Q(night__place__in=self._places),
            Q(pk__in=among(self.noted_plays)),
            *(Q(pk__in=rows.values("play")) for rows in linked),
            *(side.of_plays for side in self.sides),
            *(Q(snapshot_json__contains=str(bot.uuid)) for bot in bots),
            *(days.condition for days in self.dates),
            _connector=Q.OR,
        )

    @property
    def of_nights(self) -> Q:
        return Q(
            Q(place__in=self._places),
            Q(pk__in=among(self.noted_nights)),
            *(days.condition for days in self.dates),
            _connector=Q.OR,
        )

    @property
    def _places(self) -> list[int]:
        return [label.pk for label in self.labels if label.kind == Label.Kind.PLACE]


class GroupTexts:
    """All that a group has written and that is still so."""

    def __init__(self, directory: Directory) -> None:
        self.group: Group = directory.group
        self.games = GameSearch(self.group)
        gone = {None, *_left_by_undone_imports(self.group)}
        rows = self.group.player_set.values_list("pk", "counts_as", "name")
        self.players = [Named(*row) for row in rows if row[1] not in gone]
        """With those who were merged into another, and without the erased."""
        self.labels = list(self.group.label_set.exclude(kind=Label.Kind.ROW))

    def meanings(self, text: str) -> list[Meaning]:
        names = [
            *(name for names in self.games.names.values() for name in names),
            *(player.name for player in self.players),
            *(label.text for label in self.labels),
            *(side.name for side in self._sides),
        ]
        return [
            self._meaning(word, word.is_in_name, word.dates)
            or self._meaning(word, word.is_near, months_begun_by(word.typed), is_a_guess=True)
            for word in words_of(text, names, self.group.now().date())
        ]

    def _meaning(
        self, word: Word, fits: Callable[[str], bool], dates: list[Days], is_a_guess: bool = False
    ) -> Meaning:
        people = {player.counts_as_id for player in self.players if fits(player.name)}
        return Meaning(
            word,
            games={game for game, names in self.games.names.items() if any(map(fits, names))},
            players={player.pk for player in self.players if player.counts_as_id in people},
            labels=[label for label in self.labels if fits(label.text)],
            sides=[side for side in self._sides if fits(side.name)],
            noted_plays={key for key, text in self._plays_notes if word.is_in(text)},
            noted_nights={key for key, text in self._nights_notes if word.is_in(text)},
            dates=dates,
            is_a_guess=is_a_guess,
        )

    @cached_property
    def _sides(self) -> list[Side]:
        roles = {label.folded: label.pk for label in self.labels if label.kind == Label.Kind.ROLE}
        implying = defaultdict(list)
        games = self.group.groupgame_set.values_list("game", flat=True)
        for game, sides in catalog_sides(games).items():
            for role in sides.of_roles.keys() & roles.keys():
                implying[sides.of_roles[role], game].append(roles[role])
        return [Side(name, game, labels) for (name, game), labels in implying.items()]

    @cached_property
    def _plays_notes(self) -> list[tuple[int, str]]:
        """A note's earlier versions are rows too, but no snapshot names them."""
        start = StrIndex("snapshot_json", Value(NOTE_KEY)) + len(NOTE_KEY)
        its_play = self.group.play_set.alias(note=_bare(Substr("snapshot_json", start, 36))).filter(
            uuid=OuterRef("play_uuid"), note=_bare(OuterRef("uuid"))
        )
        notes = self.group.note_set.values_list(Subquery(its_play.order_by().values("pk")), "text")
        return [(play, plain(text)) for play, text in notes if play]

    @cached_property
    def _nights_notes(self) -> list[tuple[int, str]]:
        notes = self.group.night_set.exclude(notes="").order_by().values_list("pk", "notes")
        return [(night, plain(text)) for night, text in notes]


def _left_by_undone_imports(group: Group) -> Iterable[int]:
    """Voided plays still name these players, so the undo could only retire them."""
    retired = group.player_set.filter(
        retired=True, sources__created_by__status=Import.Status.UNDONE
    )
    for table in (Sitting, Running):
        rows = table._default_manager.exclude(play__status=Play.Status.VOIDED)
        retired = retired.exclude(Exists(rows.filter(player__counts_as=OuterRef("pk"))))
    return retired.order_by().values_list("pk", flat=True)


def _bare(id: Combinable) -> Replace:
    """SQLite stores a UUID without its hyphens."""
    return Replace(Cast(id, TextField()), Value("-"), output_field=TextField())


def among(keys: Collection[int]) -> RawSQL | list[int]:
    """Written out, since a common word is in more notes than SQLite takes parameters."""
    return RawSQL(",".join(f"{key:d}" for key in keys), []) if keys else []
