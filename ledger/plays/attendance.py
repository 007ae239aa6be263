"""Who is at a night."""

from django.db.models import Max, Q, QuerySet

from ledger.models import Attendance, Group, Night, Play, Player, Running, Sitting
from ledger.people.players import people
from ledger.store.lock import locked

Answer = Attendance.Answer
MAY_COME = (Answer.HERE, Answer.YES, Answer.MAYBE)
LATELY = 300


def last_seen(group: Group) -> dict[int, str]:
    """By their keys, when those who sat in any of the last plays last did."""
    latest = group.play_set.order_by("-played").values("pk")[:LATELY]
    sat = Sitting.objects.filter(play__in=latest).values_list("player__counts_as")
    return dict(sat.annotate(Max("play__played")))


def seen_last(group: Group, most: int) -> list[int]:
    """The keys of so many active players: the last at a table first, then the others by name."""
    seen, active = last_seen(group), people(group).filter(retired=False)
    keys = active.values_list("pk", flat=True)
    return sorted(keys, key=lambda key: seen.get(key, ""), reverse=True)[:most]


def took_part(plays: QuerySet[Play]) -> Q:
    """Of players: those who had a seat in one of these plays, or ran it."""
    sat, ran = (rows.objects.filter(play__in=plays.values("pk")) for rows in (Sitting, Running))
    return Q(pk__in=sat.values("player__counts_as")) | Q(pk__in=ran.values("player__counts_as"))


def was_at(night: Night) -> Q:
    return took_part(night.plays.exclude(status=Play.Status.VOIDED))


def expected_at(night: Night, *answers: Answer) -> QuerySet[Player]:
    """Those who took part in a play, or gave one of these answers; by default, here or coming."""
    answered = night.attendance.filter(answer__in=answers or (Answer.HERE, Answer.YES))
    known = Q(pk__in=answered.values("player__counts_as")) | was_at(night)
    return people(night.group).filter(known)


def answer(night: Night, player: Player, answer: Answer) -> None:
    """It replaces what they said before, also under a name that has since been merged."""
    with locked(night.group):
        night.attendance.filter(player__counts_as=player.counts_as_id).exclude(
            player=player
        ).delete()
        night.attendance.update_or_create(
            group=night.group, player=player, defaults={"answer": answer}
        )
