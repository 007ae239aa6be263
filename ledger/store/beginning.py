"""Append to many new plays at once, as an import does, in a few queries for all of them."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.curation.following import counts_as
from ledger.errors import Conflict
from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.models import Actor, Group, GroupGame, Label, Night, Play, Player, Purge, Sitting
from ledger.store.append import Draft, chained
from ledger.store.checks import check_seats, named_in
from ledger.store.lock import changing
from ledger.store.rows import describe, labels_in
from ledger.store.statements import insert_events


def append_results(group: Group, plays: Mapping[UUID, Snapshot], actor: Actor) -> list[Play]:
    """Store what `append` would for each play's start and result; all or nothing.

    Only for new plays without an engine, which leave nothing to judge.
    """
    bodies = {id: _bodies(now) for id, now in plays.items()}
    with changing(group) as position:
        purged = Purge.objects.filter(group_uuid=group.uuid, play_uuid__in=plays)
        if group.play_set.filter(uuid__in=plays).exists() or purged.exists():
            raise Conflict(_("That id was already used for something else."))
        named = _Named(group, [body for each in bodies.values() for body in each])
        rows = [named.play_row(id, now) for id, now in plays.items()]
        events = [
            event
            for row in rows
            for event in chained(row, [Draft(body) for body in bodies[row.uuid]], actor, position)
        ]
        Play.objects.bulk_create(rows)
        insert_events(events)
        named.link(list(zip(rows, plays.values(), strict=True)))
    return rows


def _bodies(now: Snapshot) -> list[ev.Body]:
    assert not now.referee
    assert not now.voided
    result = [ev.ResultAgreed(now.result)] if now.result else []
    return [ev.PlayStarted(now.details, now.seats), *result]


class _Named:
    """The keys of the rows that the events name, all of which must be the group's."""

    def __init__(self, group: Group, bodies: Sequence[ev.Body]) -> None:
        self.group, wanted = group, named_in(bodies)
        self.keys = {
            # Asked for an order, SQLite walks all of the group's nights.
            model: dict(
                model.objects.filter(group=group, uuid__in=ids).order_by().values_list("uuid", "pk")
            )
            for model, ids in wanted.items()
        }
        for model, ids in wanted.items():
            if len(self.keys[model]) < len(ids):
                what = model._meta.verbose_name
                raise Refusal(_("This group has no such %(thing)s.") % {"thing": what})
        merged = group.groupgame_set.filter(uuid__in=wanted[GroupGame])
        for own in merged.filter(game__merged_into__isnull=False):
            self.keys[GroupGame][own.uuid] = counts_as(own).pk
        players = group.player_set.filter(uuid__in=wanted[Player], counts_as__isnull=False)
        self.people = dict(players.values_list("uuid", "counts_as"))

    def play_row(self, id: UUID, now: Snapshot) -> Play:
        check_seats(now)
        people = [self.people[seat.player] for seat in now.seats if seat.player in self.people]
        if len(set(people)) < len(people):
            raise Refusal(_("Somebody would have two seats in one play."))
        play = Play(group=self.group, uuid=id, game_id=self.keys[GroupGame][now.details.game])
        play.night_id = self.keys[Night].get(now.details.night)
        describe(play, now)
        return play

    def link(self, plays: list[tuple[Play, Snapshot]]) -> None:
        players, labels, games = self.keys[Player], self.keys[Label], self.keys[GroupGame]
        Sitting.objects.bulk_create(
            Sitting(play_id=play.pk, player_id=players[id])
            for play, now in plays
            for id in {seat.player for seat in now.seats if seat.player}
        )
        Play.labels.through.objects.bulk_create(
            Play.labels.through(play_id=play.pk, label_id=labels[id])
            for play, now in plays
            for id in labels_in(now)
        )
        Play.expansions.through.objects.bulk_create(
            Play.expansions.through(play_id=play.pk, groupgame_id=key)
            for play, now in plays
            for key in {games[id] for id in now.details.expansions}
        )
