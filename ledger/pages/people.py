"""The group's players, and its settings."""

from uuid import UUID

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from games.engines.registry import ENGINES
from games.wording import Wording
from ledger.models import Play, Player, Role
from ledger.pages.visit import Visit, in_group
from ledger.people import groups
from ledger.people.players import people


@in_group()
def players(visit: Visit) -> HttpResponse:
    finished = Q(aliases__sittings__play__status=Play.Status.FINISHED)
    rows = people(visit.group).annotate(plays=Count("aliases__sittings", filter=finished))
    rows = rows.order_by("name")
    return visit.render(
        "ledger/players.html",
        active=[player for player in rows if not player.retired],
        retired=[player for player in rows if player.retired],
    )


@in_group(Role.MEMBER)
def player(visit: Visit, id: UUID) -> HttpResponse:
    player = get_object_or_404(people(visit.group), uuid=id)
    return visit.render(
        "ledger/player.html",
        player=player,
        others=people(visit.group).exclude(pk=player.pk),
        merged=player.merged.all(),
        claim=visit.group.membership_set.filter(player__counts_as=player).first(),
        colours=range(Player.COLOURS),
    )


@in_group()
def settings(visit: Visit) -> HttpResponse:
    group = visit.group
    names = {game.game.engine_slug: game.name for game in visit.directory.games.values()}
    return visit.render(
        "ledger/settings.html",
        members=group.membership_set.select_related("account", "player__counts_as"),
        invitations=groups.open_invitations().filter(group=group),
        roles=Role.choices,
        time_zones=groups.time_zones(),
        house_rules=[
            (rule, names.get(rule.engine, ""), Wording(ENGINES[rule.engine]).in_general(rule.code))
            for rule in group.houserule_set.filter(engine__in=ENGINES)
        ],
    )
