"""Whether a play in a file is one that the group has already, and what to do about it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal
from uuid import UUID

from games.plumbing.chunks import chunks
from ledger.models import Group, Purge, SourcePlay
from ledger.transfer.formats.parsed import BGG, ParsedPlay

DELETED = "deleted"
BATCH = 500
Verdict = Literal["added", "already_there", "changed", "purged"]


class KnownPlays:
    """A play is known by its key, or else by the id that it has here or on BoardGameGeek."""

    def __init__(self, group: Group | None) -> None:
        self.group = group
        self.by_key: dict[str, SourcePlay] = {}
        self._by_bgg_id: dict[int, list[SourcePlay]] = defaultdict(list)
        self._by_id: dict[UUID, SourcePlay | Verdict] = {}
        self._loaded: set[int] = set()

    def load(self, plays: Sequence[ParsedPlay], keys: Iterable[str] = ()) -> None:
        """Fetch what is known of these plays and keys, in a few queries."""
        if not (group := self.group):
            return
        for batch in chunks(plays, BATCH):
            self._load_batch(group, batch)
        for wanted in chunks(list(keys), BATCH):
            self._keep(group.sourceplay_set.filter(key__in=wanted))

    def judge(self, play: ParsedPlay, revision: int) -> tuple[Verdict, SourcePlay | None]:
        """With the source row to update, which may so far be another source's."""
        if source := self.by_key.get(play.key):
            return _verdict(source, play, revision), source
        twin = self._twin(play)
        if not isinstance(twin, SourcePlay):
            return twin or "added", None
        if not twin.snapshot_json or twin.withdrawn:
            return _verdict(twin, play, revision), twin
        # BoardGameGeek holds only part of what the app that posted a play there knows of it.
        return ("changed", twin) if twin.key.startswith(BGG) else ("already_there", None)

    def plays_among(self, plays: Sequence[ParsedPlay]) -> set[int | None]:
        """The primary keys of the group's plays that some of these are."""
        found = (self.by_key.get(play.key) or self._twin(play) for play in plays)
        return {source.play_id for source in found if isinstance(source, SourcePlay)}

    def note(self, play: ParsedPlay, source: SourcePlay) -> None:
        """This row is now that play's."""
        self.by_key.pop(source.key, None)
        source.key, self.by_key[play.key] = play.key, source
        if play.bgg_id and not any(each is source for each in self._by_bgg_id[play.bgg_id]):
            self._by_bgg_id[play.bgg_id].append(source)
        if play.id:
            self._by_id[play.id] = source

    def _twin(self, play: ParsedPlay) -> SourcePlay | Verdict | None:
        if play.id in self._by_id:
            return self._by_id[play.id]
        is_bgg = play.key.startswith(BGG)
        others = self._by_bgg_id.get(play.bgg_id or 0, [])
        others = [each for each in others if each.key.startswith(BGG) != is_bgg]
        return others[play.repeat] if play.repeat < len(others) else None

    def _load_batch(self, group: Group, plays: Sequence[ParsedPlay]) -> None:
        sources = group.sourceplay_set.all()
        self._keep(sources.filter(key__in=[play.key for play in plays]))
        strange = [play for play in plays if play.key not in self.by_key]
        if bgg_ids := [play.bgg_id for play in strange if play.bgg_id]:
            self._keep(sources.filter(bgg_id__in=bgg_ids))
        if ids := [play.id for play in strange if play.id and play.id not in self._by_id]:
            self._load_own(group, ids)

    def _load_own(self, group: Group, ids: list[UUID]) -> None:
        purged = Purge.objects.filter(group_uuid=group.uuid, play_uuid__in=ids)
        self._by_id |= dict.fromkeys(purged.values_list("play_uuid", flat=True), "purged")
        here = dict(group.play_set.filter(uuid__in=ids).order_by().values_list("pk", "uuid"))
        self._by_id |= dict.fromkeys(here.values(), "already_there")
        withdrawn = list(SourcePlay.objects.filter(play__in=list(here), withdrawn=True))
        self._keep(withdrawn)
        self._by_id |= {here[row.play_id or 0]: self.by_key.get(row.key, row) for row in withdrawn}

    def _keep(self, sources: Iterable[SourcePlay]) -> None:
        # Sorted here: asked for an order, SQLite walks all the group's rows.
        for source in sorted(sources, key=lambda source: source.pk):
            if source.pk not in self._loaded:
                self._loaded.add(source.pk)
                self.by_key[source.key] = source
                if source.bgg_id:
                    self._by_bgg_id[source.bgg_id].append(source)


def _verdict(source: SourcePlay, play: ParsedPlay, revision: int) -> Verdict:
    if not source.snapshot_json:
        return "purged"
    if source.withdrawn:
        return "added"
    is_older = play.modified and play.modified < source.modified
    is_same = (source.digest, source.revision) == (play.content.digest, revision)
    return "already_there" if is_older or is_same else "changed"


def is_newly_deleted(source: SourcePlay, when: str) -> bool:
    """A tombstone that is older than the play's last change is from an earlier life of it."""
    live = source.snapshot_json and not source.withdrawn and source.digest != DELETED
    return bool(live) and not (when and when < source.modified)
