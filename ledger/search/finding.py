"""What a text finds in a group. Every word must fit, each in its own way."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from django.db.models import Count, Q, QuerySet

from games.models import GameName
from games.search.catalog import find_hits
from games.search.matching import Fit, Query, spell
from ledger.access.sight import plays_seen_by
from ledger.models import Group, GroupGame, Membership, Night, Play, Player, Sitting
from ledger.plays.games import as_known_to
from ledger.plays.summary import with_nights
from ledger.search.meanings import GroupTexts, among
from ledger.store.directory import Directory
from ledger.store.game_lines import game_lines
from ledger.store.lookups import Deferred
from ledger.store.withdrawn_nights import nights_in_use

FROM_THE_CATALOG = 4


class Findings:
    """For a member. Games and players come best first; nights and plays, the latest first."""

    def __init__(self, member: Membership, directory: Directory, text: str) -> None:
        self._member, self._directory, self._query = member, directory, Query(text)
        self._texts = GroupTexts(directory)
        self.meanings = self._texts.meanings(text)

    @cached_property
    def games(self) -> Sequence[GroupGame]:
        own = {line.game_id: line for line in game_lines(self._directory.group).values()}
        found = [own[key] for key in self._best_first(self._game_fits) if key in own]
        found.sort(key=lambda line: self._query.fit(spell(line.name)) is None)
        return Deferred([line.pk for line in found], self._directory.games_at)

    def other_names(self, games: Iterable[GroupGame]) -> dict[int, str]:
        """By the catalog's key, a name that fits each game whose name on the page does not."""
        unclear = [game.game_id for game in games if self._query.fit(spell(game.name)) is None]
        rows = GameName.objects.filter(game__in=unclear).values_list("game", "name")
        return {game: name for game, name in rows if self._query.fit(spell(name)) is not None}

    @cached_property
    def catalog(self) -> list[GroupGame]:
        """A few games that the group does not have. They may be unsaved."""
        if not self.meanings:
            return []
        passed_over = self._texts.games.hidden | self._texts.games.names.keys()
        hits = find_hits(self._query, FROM_THE_CATALOG + len(self._game_fits))
        has_a_slip = self._is_in_doubt and set(self._game_fits.values()) <= {Fit.TYPO}
        loosest = Fit.TYPO if has_a_slip else Fit.SCATTERED_WORDS
        keys = [hit.game for hit in hits if hit.game not in passed_over and hit.fit <= loosest]
        return as_known_to(self._directory.group, keys[:FROM_THE_CATALOG])

    @cached_property
    def players(self) -> Sequence[Player]:
        fits = self._query.fits((row.counts_as_id, row.name) for row in self._texts.players)
        rows = {row.pk: row.counts_as_id for row in self._texts.players if row.counts_as_id in fits}
        plays = Counter[int]()
        seats = Sitting.objects.filter(player__in=among(rows)).values_list("player")
        for key, count in seats.annotate(Count("pk")):
            plays[rows[key]] += count
        regulars_first = dict(sorted(fits.items(), key=lambda each: -plays[each[0]]))
        return Deferred(self._best_first(regulars_first), self._directory.players_at)

    @cached_property
    def nights(self) -> QuerySet[Night]:
        nights = nights_in_use(
            self._directory.group.night_set.select_related("place", "occurrence__repeat")
        )
        return nights.filter(_all(meaning.of_nights for meaning in self.meanings))

    @cached_property
    def plays(self) -> QuerySet[Play]:
        plays = with_nights(plays_seen_by(self._member)).exclude(status=Play.Status.VOIDED)
        return plays.filter(_all(meaning.of_plays for meaning in self.meanings))

    @cached_property
    def _game_fits(self) -> dict[int, Fit]:
        return self._texts.games.fits(self._query)

    @property
    def _is_in_doubt(self) -> bool:
        """A slip is forgiven only where some word is nowhere to be found as it was typed."""
        return any(meaning.is_a_guess for meaning in self.meanings)

    def _best_first(self, fits: dict[int, Fit]) -> list[int]:
        if not self._query.key:
            return []
        keys = sorted(fits, key=fits.__getitem__)
        spelt_right = [key for key in keys if fits[key] != Fit.TYPO]
        return keys if self._is_in_doubt and not spelt_right else spelt_right


def plays_with_words(plays: QuerySet[Play], text: str) -> QuerySet[Play]:
    """Narrow a list of one group's plays to those that the search box finds."""
    if not (group := Group.objects.filter(pk__in=plays.order_by().values("group")[:1]).first()):
        return plays
    meanings = GroupTexts(Directory(group)).meanings(text)
    return plays.filter(_all(meaning.of_plays for meaning in meanings))


def _all(conditions: Iterable[Q]) -> Q:
    """A text without any words finds nothing."""
    return Q(*conditions) or Q(pk__in=[])
