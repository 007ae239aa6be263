"""Bring in the ratings and marks of a collection's owner.

A field takes the file's value if the file has changed it and the player has never given it here.
"""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _
from msgspec import UNSET

from games.engines.errors import Refusal
from games.plumbing.names import fold
from ledger.models import Group, GroupGame, Import, Player, SourceTaste, Taste, TasteStep
from ledger.people.players import create_player
from ledger.tastes.saying import SAID_AT
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.names import hashed
from ledger.transfer.formats.parsed import ParsedFile
from ledger.transfer.formats.parsed_tastes import TASTES, ParsedTaste, ParsedTastes
from ledger.transfer.importing.copies_owners import owner_named, owner_of
from ledger.transfer.importing.loads import for_one_chunk
from ledger.transfer.importing.report import Report

STEPS_A_CHUNK = 200
NOBODY = "nobody"

Games = Mapping[str, GroupGame]


def taster_of(
    group: Group | None, steps: Sequence[ParsedTastes], choices: Choices
) -> Player | None:
    """Whom the user named; or else whose the file says that it is, or who owns its copies.

    A player who is not in the group yet is an unsaved row.
    """
    if said := choices.tastes_of:
        return None if fold(said) == NOBODY else owner_named(group, said)
    collection = steps[0].collection
    if not collection.me:
        if group:
            return owner_of(group, collection, choices.owner)
        return owner_named(None, choices.owner) if choices.owner else None
    here = group.player_set.all() if group else Player.objects.none()
    if id := choices.players.get(collection.me):
        here = here.filter(uuid=id)
    else:
        here = here.filter(sources__key=collection.me)
    return here.first() or Player(name=steps[0].my_name)


def games_left_behind(group: Group | None, file: ParsedFile, choices: Choices) -> set[str]:
    """The keys of the games that would come only for tastes which nobody takes."""
    if not file.only_rated:
        return set()
    player = taster_of(group, file.extras[TASTES], choices)
    return set() if player and not player.erased else file.only_rated


def without_games(items: Sequence[Any], keys: set[str]) -> list[Any]:
    """Of any extra. What is about one of those games, such as its cover, stays behind with it."""
    return [item for item in items if getattr(item, "game", None) not in keys]


def taster_in(job: Import) -> str:
    """The name of the player whose tastes it brought or changed, if any."""
    step = job.taste_steps.select_related("source__taste__player__counts_as").first()
    return str(step.source.taste.player.counts_as) if step else ""


def count_tastes(
    group: Group | None,
    steps: Sequence[ParsedTastes],
    games: Games,
    choices: Choices,
    report: Report,
) -> int:
    return _take(None, taster_of(group, steps, choices), steps, games, report)


def save_tastes(
    job: Import, steps: Sequence[ParsedTastes], games: Games, choices: Choices, report: Report
) -> int:
    player = taster_of(job.group, steps, choices)
    if any(not (each.is_blank or each.game in games) for step in steps for each in step.tastes):
        player = None  # there was none when the games were taken
    if player and not player.pk and not steps[0].tastes[0].is_blank:
        player = create_player(job.group, player.name)
    return _take(job, player, steps, games, report)


def check_undo(job: Import) -> None:
    later = TasteStep.objects.filter(job__pk__gt=job.pk)
    if later.filter(source__taste__sources__steps__job=job).exists():
        raise Refusal(_("A later import changed the same ratings or marks; undo that one first."))


def undo_tastes(job: Import) -> bool:
    """A chunk of them. Says whether that was the last."""
    steps = job.taste_steps.order_by("-pk")
    for step in for_one_chunk(steps[:STEPS_A_CHUNK]):
        _take_back(step)
    return not steps.exists()


def _take(
    job: Import | None,
    player: Player | None,
    steps: Sequence[ParsedTastes],
    games: Games,
    report: Report,
) -> int:
    """Without a job it only counts, so a preview and its import cannot disagree."""
    tastes = [taste for step in steps for taste in step.tastes]
    if not player or player.erased:
        code = "erased-tastes" if player else "ownerless-tastes"
        _add(report.left_behind, code, sum(not taste.is_blank for taste in tastes))
        return 0
    # A step of blank tastes names no game, and a preview has more games than a query can take.
    is_narrow = job and not any(taste.is_blank for taste in tastes)
    known = _Known(player, tastes, games) if is_narrow else _Known(player)
    verdicts = [known.take(job, taste, games.get(taste.game)) for taste in tastes]
    _add(report.extras, "changed-tastes", verdicts.count("changed"))
    for verdict in ("known", "kept"):
        _add(report.left_behind, f"{verdict}-tastes", verdicts.count(verdict))
    return verdicts.count("added")


class _Known:
    """One player's rows, under all their names."""

    def __init__(
        self, player: Player, only: Sequence[ParsedTaste] = (), games: Games | None = None
    ) -> None:
        self.player = player
        aliases = Player.objects.filter(counts_as=player.counts_as_id or 0).exclude(pk=player.pk)
        self.ids = [player.uuid, *aliases.values_list("uuid", flat=True)]
        rows = Taste.objects.filter(player__counts_as=player.counts_as_id or 0)
        if games:
            keys = [_counted(games[taste.game]) for taste in only]
            names = [key for taste in only for key in self._keys(taste)]
            named = SourceTaste.objects.filter(group=player.group_id, key__in=names)
            same = Q(game__game__in=keys) | Q(game__game__merged_into__in=keys)
            rows = rows.filter(same | Q(pk__in=named.values("taste")))
        self.by_game: dict[int, list[Taste]] = {}
        self.sources: dict[str, SourceTaste] = {}
        for row in rows.select_related("game__game").prefetch_related("sources"):
            self.by_game.setdefault(_counted(row.game), []).append(row)
            self.sources |= {source.key: source for source in row.sources.all()}

    def take(self, job: Import | None, parsed: ParsedTaste, game: GroupGame | None) -> str:
        keys = self._keys(parsed)
        source = next(filter(None, map(self.sources.get, keys)), None)
        if not source and parsed.is_blank:
            return ""
        source = source or SourceTaste(key=keys[0], taste=self._row(game))
        taste = source.taste
        same = self.by_game.get(_counted(taste.game), []) if taste.game_id else []
        theirs = {f: value for f in SAID_AT if (value := getattr(parsed, f)) is not UNSET}
        news = {field: value for field, value in theirs.items() if value != getattr(source, field)}
        if parsed.modified and parsed.modified < source.modified:
            news = {}
        others = [] if source.pk or not taste.pk else taste.sources.all()
        is_stale = any(parsed.modified and parsed.modified < each.modified for each in others)
        changes, is_kept = {}, False
        for field, value in news.items():
            if said := [row for row in same if getattr(row, SAID_AT[field])]:
                latest = max(said, key=lambda row: getattr(row, SAID_AT[field]))
                is_kept |= getattr(latest, field) != value
            elif _gives_way(getattr(taste, field), value, getattr(source, field), is_stale):
                changes[field] = value
        was_blank = not (taste.rating or taste.mark)
        if job:
            self._save(job, source, parsed.modified, news, changes)
        if changes:
            return "added" if was_blank else "changed"
        return "kept" if is_kept else "" if parsed.is_blank else "known"

    def _row(self, game: GroupGame | None) -> Taste:
        rows = self.by_game.get(_counted(game), []) if game else []
        # Under another name, so that a file's value is not hidden behind an earlier import's.
        imported = (row for row in rows if row.sources.all())
        own = (row for row in rows if (row.player_id, row.game) == (self.player.pk, game))
        return next(own, None) or next(imported, None) or Taste(player=self.player, game=game)

    def _save(
        self,
        job: Import,
        source: SourceTaste,
        modified: str,
        news: dict[str, Any],
        changes: dict[str, Any],
    ) -> None:
        taste = source.taste
        before = _as_text(source, [*news, "modified"]) if source.pk else {}
        step = TasteStep(job=job, source_before=before, overwritten=_as_text(taste, [*changes]))
        if not (news or modified > source.modified):
            return
        if not taste.pk:
            self.by_game.setdefault(_counted(taste.game), []).append(taste)
        taste.group = source.group = job.group
        _write(taste, changes)
        _write(source, news | {"modified": max(source.modified, modified)})
        if news:
            step.source = source
            step.save()

    def _keys(self, parsed: ParsedTaste) -> list[str]:
        source = parsed.key.partition(":")[0]
        return [f"{source}:{hashed(f'{parsed.key}@{id}')}" for id in self.ids]


def _gives_way(ours: object, theirs: object, base: object, is_stale: bool) -> bool:
    """What another source brought gives way to a newer value, but not to this one's taking back."""
    if ours == theirs:
        return False
    return not (ours and is_stale) if theirs else ours == base


def _take_back(step: TasteStep) -> None:
    source = step.source
    taste = source.taste
    untouched = {f: text for f, text in step.overwritten.items() if not getattr(taste, SAID_AT[f])}
    _write(taste, _from_text(untouched))
    step.delete()
    if step.source_before:
        _write(source, _from_text(step.source_before))
        return
    source.delete()
    if not (taste.rating or taste.mark or taste.rated_at or taste.marked_at or taste.sources.all()):
        taste.delete()


def _as_text(row: Taste | SourceTaste, fields: Sequence[str]) -> dict[str, str]:
    return {field: str(getattr(row, field) or "") for field in fields}


def _from_text(values: dict[str, str]) -> dict[str, Any]:
    if "rating" not in values:
        return values
    return values | {"rating": Decimal(values["rating"]) if values["rating"] else None}


def _write(row: Taste | SourceTaste, values: dict[str, Any]) -> None:
    for field, value in values.items():
        setattr(row, field, value)
    row.save()


def _counted(own: GroupGame) -> int:
    return own.game.merged_into_id or own.game_id


def _add(counts: dict[str, int], code: str, number: int) -> None:
    if number:
        counts[code] = counts.get(code, 0) + number
