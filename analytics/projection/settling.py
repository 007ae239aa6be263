"""Keep the ratings and the stored sums in step with the facts.

A group's history has a settled part, which is stored as sums and as the ratings' memory, and a
short tail. A change in the tail, where tonight's plays are, walks only the tail again. A change
before it throws the settled part away, so back-filled plays, voids and merges come out as if the
history had always been so.
"""

from collections.abc import Iterable

import msgspec
from django.db.models import F

from analytics.models import PROJECTOR, GroupTotals, Settled, SettledSums
from analytics.projection.rating_walk import Memory, store_ratings, walk
from analytics.projection.writing import Writer
from analytics.sums.definitions import SUMMINGS
from analytics.sums.scope import Scope
from analytics.sums.stored import added_to_stored
from games.plumbing.chunks import chunks
from ledger.models import Group
from ledger.store.pieces import in_pieces

TAIL = 40
"""The tail grows to twice this many plays, and is then cut back."""
CHUNK = 500
SUBJECTS = 40
"""So many players' and games' sums are written in one piece."""
SUBJECTS_AT_ONCE = 400
"""More than a tail has. Up to so many are added to in a single piece, and stay in use."""
NOTHING_SETTLED = {"line": "", "plays": 0, "projector": 0, "memory": b""}


def unsettle(group: Group, played: Iterable[str]) -> None:
    """Under the lock, say that counted plays at these points of played order came or went."""
    if (earliest := min(played, default=None)) is not None:
        GroupTotals.objects.filter(group=group).update(edition=F("edition") + 1, walked="")
        Settled.objects.filter(group=group, line__gte=earliest).update(**NOTHING_SETTLED)


def settle(group: Group) -> None:
    """Does nothing if no counted play has changed, as after a move in a live play."""
    writer = Writer(group)
    plays, walked = Scope(group).plays, f"{writer.edition} {writer.plays} {writer.merges}"
    if writer.totals.filter(walked=walked).exists():
        return
    stored = Settled.objects.filter(group=group)
    settled = stored.first() or Settled(group=group)
    tail = plays.filter(played__gt=settled.line)
    kept = (settled.merges, settled.projector, settled.plays + tail.count())
    with writer.piece():
        writer.totals.update(walked="")
        if settled.plays and kept != (writer.merges, PROJECTOR, writer.plays):
            stored.update(**NOTHING_SETTLED)
            settled, tail = Settled(group=group), plays
    order = list(tail.order_by("played").values_list("played", flat=True))
    memory = msgspec.msgpack.decode(settled.memory, type=Memory) if settled.plays else Memory()

    def walk_through(after: str, keys: list[str]) -> None:
        for *_earlier, through in chunks(keys, CHUNK):
            walk(Scope(group, after=after, through=through).plays, memory).store(writer)
            after = through

    if len(order) > 2 * TAIL:
        old_line, settling, order = settled.line, order[:-TAIL], order[-TAIL:]
        walk_through(old_line, settling)
        sums = added_to_stored(Scope(group, after=old_line, through=settling[-1]), SUMMINGS)
        settled.line, settled.plays = settling[-1], settled.plays + len(settling)
        settled.merges, settled.projector = writer.merges, PROJECTOR
        settled.memory = msgspec.msgpack.encode(memory)
        _store(writer, settled, sums, is_addition=bool(old_line))
    elif not settled.plays and stored.exists():
        writer.delete(SettledSums.objects.filter(settled=group.pk), SUBJECTS)
        writer.delete(stored, 1)
    walk_through(settled.line, order)
    store_ratings(group, memory.model, writer)
    with writer.piece():
        writer.totals.update(walked=walked)


def _store(writer: Writer, settled: Settled, sums: dict[str, bytes], is_addition: bool) -> None:
    """Pages read the sums with the line, so those that come in pieces are out of use meanwhile."""
    rows = [SettledSums(settled=settled, subject=key, sums=each) for key, each in sums.items()]
    if not is_addition or len(rows) > SUBJECTS_AT_ONCE:
        with writer.piece():
            Settled(group=writer.group, **NOTHING_SETTLED).save()
        if not is_addition:
            old = SettledSums.objects.filter(settled=settled)
            gone = set(old.values_list("subject", flat=True)) - sums.keys()
            writer.delete(old.filter(subject__in=gone), SUBJECTS)
        for some in in_pieces(rows, SUBJECTS):
            with writer.piece():
                _put(some)
        rows = []
    with writer.piece():
        settled.save()
        _put(rows)


def _put(rows: Iterable[SettledSums]) -> None:
    SettledSums.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["settled", "subject"], update_fields=["sums"]
    )
