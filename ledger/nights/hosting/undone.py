"""A deal that was taken back, from which the form for dealing it again begins."""

from collections.abc import Collection
from dataclasses import dataclass

from ledger.models import GroupGame, Night, Play, Player
from ledger.nights.hosting.rounds import last_round
from ledger.store.directory import Directory
from ledger.store.history import history_of


@dataclass(frozen=True)
class UndoneDeal:
    game: GroupGame
    size: int
    timed: bool
    people: Collection[Player]
    typed: list[str]
    """The names of those whom it added to the group, and whom undoing it retired."""


def undone_deal(night: Night, directory: Directory) -> UndoneDeal | None:
    """The night's latest deal, if all of it is voided and it would be the next round."""
    dealt = night.tables.select_related("play").order_by("-pk")
    latest = dealt.first()
    if not latest or latest.play.status != Play.Status.VOIDED or latest.round <= last_round(night):
        return None
    first = dealt.filter(number=1).first() or latest
    tables = list(dealt.filter(pk__gte=first.pk, round=latest.round))
    seats = [table.play.snapshot.seats for table in tables]
    seated = (directory.occupant(seat).player for table in seats for seat in table)
    added = night.group.player_set.filter(dealt_in_at__in=tables, retired=True).order_by("pk")
    return UndoneDeal(
        game=directory.games[latest.play.snapshot.details.game],
        size=max(map(len, seats)),
        timed=history_of(latest.play).clock() is not None,
        people=set(filter(None, seated)),
        typed=[each.name for each in added if not each.erased and each.counts_as_id == each.pk],
    )
