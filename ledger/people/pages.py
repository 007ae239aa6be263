"""The group's players, and its settings."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from games.display.wording import Wording
from games.engines.registry import ENGINES
from games.plumbing.names import tidy
from ledger.models import Membership, Player, Role
from ledger.people import groups
from ledger.people.lists import PlayerOrder, members_page, players_page
from ledger.people.players import mentions_of, mentions_of_name, names_of, people
from ledger.web.visit import Visit, in_group

EMOJIS = "🦊🐙🦉🐢🐝🐉🎲🚀🌻🍕👑🧙"
"""Some to tap, for a keyboard that has none."""


@in_group()
def players(visit: Visit) -> HttpResponse:
    asked = visit.request.GET.get("order")
    order = next((each for each in PlayerOrder if each == asked), PlayerOrder.PLAYS)
    return visit.render(
        "ledger/players.html", order=order, orders=PlayerOrder.choices, **players_page(visit, order)
    )


@in_group(Role.MEMBER)
def player(visit: Visit, id: UUID) -> HttpResponse:
    player = get_object_or_404(people(visit.group), uuid=id)
    return visit.render(
        "ledger/player.html",
        player=player,
        merged=player.merged.all(),
        claim=visit.group.membership_set.filter(player__counts_as=player).first(),
        colours=range(Player.COLOURS),
        emojis=EMOJIS,
    )


@in_group(Role.OWNER)
def erase_player(visit: Visit, id: UUID) -> HttpResponse:
    player = get_object_or_404(people(visit.group), uuid=id)
    found = {"names": names_of(player), "mentions": mentions_of(player)}
    return visit.render("ledger/erase.html", player=player, **found)


@in_group(Role.OWNER)
def erase_name(visit: Visit) -> HttpResponse:
    name = tidy(visit.request.GET.get("name", ""))
    mentions = mentions_of_name(visit.group, name) if name else []
    return visit.render("ledger/erase.html", name=name, mentions=mentions)


@in_group()
def settings(visit: Visit) -> HttpResponse:
    group = visit.group
    refereed = group.groupgame_set.filter(game__engine_slug__in=ENGINES, game__merged_into=None)
    games = sorted(refereed.select_related("game"), key=str)
    names = {s: ", ".join(g.name for g in games if g.game.engine_slug == s) for s in ENGINES}
    members, page = members_page(visit)
    return visit.render(
        "ledger/settings.html",
        members=[
            (each, [(role, role.label, _cost_of(role, each, visit.member)) for role in Role])
            for each in members
        ],
        **page,
        invitations=groups.open_invitations().filter(group=group),
        roles=Role.choices,
        time_zones=groups.time_zones(),
        house_rules=[
            (rule, names.get(rule.engine, ""), Wording(ENGINES[rule.engine]).in_general(rule.code))
            for rule in group.houserule_set.filter(engine__in=ENGINES)
        ],
    )


def _cost_of(role: Role, member: Membership, changer: Membership) -> str:
    """What giving the member this role would take away for good, if anything."""
    if role == member.role or not member.is_at_least(role):
        return ""
    links = _("Invitation links for a higher role stop working, so that none can give it back.")
    if member == changer:
        return _("You stop being an owner, and only another owner can undo that.") + f" {links}"
    return links
