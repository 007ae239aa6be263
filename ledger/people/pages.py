"""The group's players, and its settings."""

from uuid import UUID

from django.db.models import Count, F, Max, Q, TextChoices
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.display.wording import Wording
from games.engines.registry import ENGINES
from games.plumbing.names import tidy
from ledger.models import Membership, Player, Role
from ledger.people import groups
from ledger.people.players import mentions_of, mentions_of_name, names_of, people
from ledger.web.play_filters import Counted, CountedFilter
from ledger.web.visit import Visit, in_group

EMOJIS = "🦊🐙🦉🐢🐝🐉🎲🚀🌻🍕👑🧙"
"""Some to tap, for a keyboard that has none."""


class PlayerOrder(TextChoices):
    PLAYS = "-plays", gettext_lazy("Most plays")
    LAST_PLAYED = "-last_played", gettext_lazy("Last at the table")
    NAME = "name", pgettext_lazy("of people", "By name")


@in_group()
def players(visit: Visit) -> HttpResponse:
    counted = CountedFilter({"counted": Counted.PLAYS}, visit.group.play_set.all()).qs
    in_statistics = Q(aliases__sittings__play__in=counted.values("pk"))
    asked = visit.request.GET.get("order")
    order = next((each for each in PlayerOrder if each == asked), PlayerOrder.PLAYS)
    first = F(order.removeprefix("-"))
    rows = (
        people(visit.group)
        .annotate(
            plays=Count("aliases__sittings", filter=in_statistics),
            last_played=Max("aliases__sittings__play__day", filter=in_statistics),
        )
        .order_by(first.desc(nulls_last=True) if order.startswith("-") else first, "name")
    )
    return visit.render(
        "ledger/players.html",
        order=order,
        orders=PlayerOrder.choices,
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
    games = sorted(set(visit.directory.games.values()), key=str)
    names = {s: ", ".join(g.name for g in games if g.game.engine_slug == s) for s in ENGINES}
    members = group.membership_set.select_related("account", "player__counts_as")
    return visit.render(
        "ledger/settings.html",
        members=[
            (each, [(role, role.label, _cost_of(role, each, visit.member)) for role in Role])
            for each in members
        ],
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
