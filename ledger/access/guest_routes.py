"""Where a guest may go. A route that is not listed here is closed to them."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from ledger.access.sight import guest_keys_of, live_guests, plays_seen_by
from ledger.models import Guest, Membership, Role

GUESTS_ROLE = Role.MEMBER
"""On the routes below."""
READ = {"GET", "HEAD"}
ADD = READ | {"POST"}
OF_THE_GROUP = {
    "group": READ,
    "log": READ,
    "api-play-list": ADD,
    "api-game-search": READ,
    "api-line-read": ADD,
    "api-taste-list": ADD,
    "pick": READ,
    "api-pick-list": READ,
}
"""Each of these narrows what it shows to the guest's night."""
OF_THE_NIGHT = {
    "night": READ,
    "night-tables": READ,
    "night-cup": READ,
    "api-cup-cup": READ,
    "api-night-detail": READ,
    "api-night-answers": ADD,
    "api-night-calendar": READ,
    "api-voting-suggestions": ADD | {"PATCH"},
    "api-voting-vote": {"POST"},
}
OF_A_PLAY = {
    "play": READ,
    "edit-play": READ,
    "replay": READ,
    "rules": READ,
    "correct-move": READ,
    "play-history": READ,
    "play-sheet": READ,
    "play-tastes": READ,
    "story": READ,
    "review": READ,
    "api-play-detail": READ | {"PATCH"},
    "api-play-moves": ADD,
    "api-play-events": ADD,
    "api-play-claims": ADD,
    "api-seat-release": ADD,
    "api-play-table": READ,
    "api-play-clock": READ,
    "api-play-starter": ADD,
}


def as_guest(request: HttpRequest, group: UUID) -> Membership | None:
    """An unsaved membership that lasts for this request, if the browser has a pass to the group."""
    if not (keys := guest_keys_of(request)):
        return None
    live = live_guests(keys, timezone.now()).filter(night_pass__group__uuid=group)
    live = live.select_related("night_pass__night", "night_pass__group", "actor__player")
    guests = sorted(live, key=lambda guest: -keys.index(guest.pk))  # the last code scanned first
    if not guests:
        return None
    route = request.resolver_match
    assert route is not None
    name, id = route.url_name or "", route.kwargs.get("id", UUID(int=0))
    methods = (OF_THE_GROUP | OF_THE_NIGHT | OF_A_PLAY).get(name, ())
    # What a search forgives depends on all of the group's texts, and so would tell of them.
    if request.method not in methods or (name == "api-play-list" and request.GET.get("q")):
        raise PermissionDenied(_("A guest’s pass is for the plays of one night."))
    for guest in guests:
        if _may_see(member := _standing_in(guest), name, id):
            return member
    raise Http404


def has_lost_a_pass(request: HttpRequest) -> bool:
    """This browser came in on a pass that has ended. A revoked one leaves no word of its night."""
    if not (keys := guest_keys_of(request)):
        return False
    return live_guests(keys, timezone.now()).count() < len(keys)


def _standing_in(guest: Guest) -> Membership:
    member = Membership(group=guest.night_pass.group, role=GUESTS_ROLE, player=guest.actor.player)
    member.guest = guest
    return member


def _may_see(member: Membership, route: str, id: UUID) -> bool:
    assert member.guest
    if route in OF_A_PLAY:
        return plays_seen_by(member).filter(uuid=id).exists()
    return route in OF_THE_GROUP or member.guest.night.uuid == id
