"""The card on which a player says what they think of a game."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Max, Q, QuerySet
from django.urls import reverse

from ledger.models import Event, GroupGame, Membership, Night, Play, Player, Sitting, Taste
from ledger.people.players import people
from ledger.people.voices import answers_for_others, own_player
from ledger.plays.attendance import took_part
from ledger.tastes.opinions import opinions_in, tastes_in

MOST_REGULARS = 12
STARS = (2, 4, 6, 8, 10)


def card_after(member: Membership, play: Play | None) -> dict[str, Any]:
    """Empty where there is nothing to ask."""
    if not play or play.status != Play.Status.FINISHED or member.is_locked_out:
        return {}
    table = people(member.group).filter(took_part(Play.objects.filter(pk=play.pk)))
    address = reverse("play-tastes", args=[member.group.uuid, play.uuid])
    card = _card(member, play.game, table, address)
    return card and card | {"play": play.uuid}


def card_about(member: Membership, game: GroupGame) -> dict[str, Any]:
    seats = Sitting.objects.filter(play__game=game, play__status=Play.Status.FINISHED)
    lately = seats.values("player__counts_as").alias(last=Max("play__played")).order_by("-last")
    table = people(member.group).filter(pk__in=lately[:MOST_REGULARS], retired=False)
    return _card(member, game, table, reverse("game-tastes", args=[member.group.uuid, game.uuid]))


def latest_own_play(member: Membership, night: Night) -> Play | None:
    """Of those that they played or logged, since other tables' games are not theirs to judge."""
    author = Q(actor=member.guest.actor) if member.guest else Q(actor__account=member.account_id)
    logged = Event.objects.filter(author, play__night=night).exclude(actor__kind="import")
    theirs = Q(pk__in=logged.values("play"))
    if me := own_player(member):
        seats = Sitting.objects.filter(play__night=night, player__counts_as=me)
        theirs |= Q(pk__in=seats.values("play"))
    finished = night.plays.filter(theirs, status=Play.Status.FINISHED)
    return finished.select_related("game__game").order_by("-position").first()


def _card(
    member: Membership, game: GroupGame, table: QuerySet[Player], address: str
) -> dict[str, Any]:
    me = own_player(member)
    if member.guest and not me:
        return {}
    others = [each for each in table if each != me] if answers_for_others(member) else []
    voices = [me, *others] if me else others
    said = opinions_in(tastes_in(game).filter(player__counts_as__in=voices))
    opinions = {each.player: each for each in said}
    return {
        "game": game,
        "address": address,
        "me": me,
        "voices": [(player, opinions.get(player.pk)) for player in voices],
        "unclaimed": [] if me else _unclaimed(member, table),
        "stars": STARS,
        "scale": range(10, 0, -1),
        "marks": Taste.Mark.choices,
    }


def _unclaimed(member: Membership, table: QuerySet[Player]) -> Iterable[Player]:
    free = people(member.group).filter(retired=False).exclude(aliases__claim__isnull=False)
    return free.filter(pk__in=table.values("pk")) or free[:MOST_REGULARS]
