"""Deal a round of tables as plays that are still going, and take it back."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from django.db.models import F, Max, Q, QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.errors import Conflict
from ledger.models import Actor, Attendance, DealtTable, GroupGame, Night, Play, Player, Sitting
from ledger.nights.hosting.dealing import deal, table_sizes
from ledger.people.players import change_player
from ledger.plays import attendance
from ledger.plays.attendance import took_part
from ledger.plays.corrections import Change, record
from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.recording import log_play, revise_play
from ledger.store.directory import Directory
from ledger.store.history import history_of
from ledger.store.lock import locked

MOST_PEOPLE = 300


def tables_of(night: Night) -> QuerySet[DealtTable]:
    return night.tables.filter(play__night=night).exclude(play__status=Play.Status.VOIDED)


def last_round(night: Night) -> int:
    return int(tables_of(night).aggregate(last=Max("round", default=0))["last"])


def unavailable(night: Night) -> QuerySet[Player]:
    """Those who have left, or are in the middle of a play other than the last round's."""
    latest = tables_of(night).filter(round=last_round(night)).values("play")
    going = night.plays.filter(status=Play.Status.GOING).exclude(pk__in=latest)
    gone = night.attendance.filter(answer=Attendance.Answer.NO).values("player__counts_as")
    return night.group.player_set.filter(took_part(going) | Q(pk__in=gone))


def deal_round(
    night: Night,
    number: int,
    game: GroupGame,
    people: Sequence[Player],
    size: int,
    actor: Actor,
    newcomers: Collection[Player] = (),
) -> list[Play]:
    """With as few people as possible meeting again. Call it under the lock."""
    if number != last_round(night) + 1:
        raise Conflict(_("That round has been dealt already, or is not the next."))
    if len(people) < 2:
        raise Refusal(_("It takes at least two people to make a table."))
    earlier, _starts = _so_far(night)
    sizes = table_sizes(len(people), size, game.facts.min_players or 2, game.facts.max_players)
    return seat_round(night, game, deal(people, sizes, earlier, Random()), actor, newcomers)


def seat_round(
    night: Night,
    game: GroupGame,
    tables: Sequence[Sequence[Player]],
    actor: Actor,
    newcomers: Collection[Player] = (),
) -> list[Play]:
    """Make these tables the next round. At each, whoever has started least tonight starts."""
    group, chance, number = night.group, Random(), last_round(night) + 1
    _earlier, starts = _so_far(night)
    people, plays = [each for table in tables for each in table], []
    for place, table in enumerate(tables, start=1):
        first = min(chance.sample(table, len(table)), key=starts.__getitem__)
        seats = [SeatEntry(player=each.uuid, starts=each == first) for each in table]
        seats.sort(key=lambda seat: not seat["starts"])
        entry = PlayEntry(game=game.uuid, night=night.uuid, seats=seats, finished=False)
        plays.append(group.play_set.get(uuid=log_play(group, entry, actor).play))
        dealt = night.tables.create(group=group, play=plays[-1], round=number, number=place)
        dealt.newcomers.add(*(each for each in table if each in newcomers))
    plays[0].table.newcomers.add(*set(newcomers) - set(people))  # as those with a bye
    for person in people:
        attendance.answer(night, person, Attendance.Answer.HERE)
    return plays


def take_back_round(night: Night, actor: Actor, number: int | None = None) -> None:
    """Void the last round's plays, unless one has a result or a move, and retire whom it added.

    With a `number`, it is that round, and a second try finds nothing left to void.
    """
    with locked(night.group):
        tables = list(tables_of(night).filter(round=number or last_round(night)))
        plays = [table.play for table in tables]
        if any(play.snapshot.result or history_of(play).record.moves for play in plays):
            raise Refusal(_("A table of this round has begun; void its plays one by one."))
        for play in plays:
            record(play, [Change("void")], actor, None)
        _retire_newcomers(night, tables)


def _retire_newcomers(night: Night, tables: Sequence[DealtTable]) -> None:
    """The voided plays name them, so they cannot be deleted. Whoever has settled in stays."""
    seated = Sitting.objects.filter(play__group=night.group).exclude(
        play__status=Play.Status.VOIDED
    )
    elsewhere = Attendance.objects.filter(group=night.group).exclude(night=night)
    newcomers = list(
        night.group.player_set.filter(
            counts_as=F("pk"), dealt_in_at__in=tables, claim=None, merged=None
        )
        .exclude(pk__in=seated.values("player"))
        .exclude(pk__in=elsewhere.values("player"))
    )
    night.attendance.filter(player__in=newcomers).delete()
    for player in newcomers:
        change_player(player, retired=True)


def pick_starter(play: Play, actor: Actor) -> None:
    """By lot."""
    with locked(play.group):
        play.refresh_from_db()
        now = play.snapshot
        if now.result or not now.seats or history_of(play).record.moves:
            raise Refusal(_("Who starts can be drawn only before a play begins."))
        first = Random().choice(now.seats)
        seats = [SeatEntry(number=seat.number, starts=seat == first) for seat in now.seats]
        revise_play(play, PlayEntry(seats=seats), actor)


def _so_far(night: Night) -> tuple[list[list[Player]], Counter[Player]]:
    """Who has sat together tonight, and how often each has started."""
    known = Directory(night.group).players
    tables, starts = [], Counter[Player]()
    for play in night.plays.exclude(status=Play.Status.VOIDED):
        seated = [
            (who, s.starts) for s in play.snapshot.seats if s.player and (who := known[s.player])
        ]
        tables.append([who for who, _starts in seated])
        starts.update(who for who, did in seated if did)
    return tables, starts
