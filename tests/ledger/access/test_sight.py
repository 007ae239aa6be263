"""Pages, the API and polls give one answer to who may see a play."""

import datetime as dt

import pytest
from django.utils import timezone

from ledger.access.locked_nights import set_lock
from ledger.models import NightPass
from ledger.nights.guests.passes import open_to_guests, revoke, token_of
from ledger.people.groups import create_group
from ledger.web.table_cache import forget_drawings
from tests.guards.world import MEMBERS, VISITORS, World
from tests.scribe import Scribe

HTMX = {"HX-Request": "true"}


@pytest.fixture
def world(db):
    return World()


def let_in(phone, night, name):
    entry = {"token": token_of(open_to_guests(night)), "name": name}
    assert phone.post("/api/v1/guests/", entry, "application/json").status_code == 201
    return phone


def ways_to(play, owner):
    """Each address of the play and of its night, with the status that says it may be seen."""
    play.refresh_from_db()
    play.group.refresh_from_db()
    page, group = play.get_absolute_url(), play.group.get_absolute_url()
    api, night = f"/api/v1/groups/{play.group.uuid}/", f"nights/{play.night.uuid}/"
    return {
        page: 200,
        f"{page}history/": 200,
        f"{page}sheet/": 200,
        f"{page}?version={play.version}": 204,
        f"{page}sheet/?version={play.version}": 204,
        f"{api}plays/{play.uuid}/": 200,
        f"{api}plays/{play.uuid}/events/": 200,
        f"{api}{night}": 200,
        f"{group}{night}": 200,
        f"{group}{night}?seen={owner.get(group + night).context['stamp']}": 204,
        f"{group}{night}tables/": 200,
        f"{group}{night}tables/?position={play.group.counter}": 204,
    }


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_pages_the_api_and_polls_agree_for_every_kind_of_visitor(world):
    days = [world.night.day - dt.timedelta(ago) for ago in (2, 3, 4)]
    abroad = Scribe(create_group("Abroad", "UTC", world.owner), world.owner)
    plays = {
        "tonight": world.on_sheet,
        "earlier": world.scribe.log(day=days[0]),
        "expired": world.scribe.log(day=days[1]),
        "revoked": world.scribe.log(day=days[2]),
        "abroad": abroad.log(),
    }
    later = {"expires_at": timezone.now() + dt.timedelta(1)}
    for play in plays.values():
        NightPass.objects.update_or_create(later, group=play.group, night=play.night)
    ours = set(plays) - {"abroad"}
    phones = {name: world.client(name) for name in VISITORS}
    expected = {name: ours if name in MEMBERS else set() for name in VISITORS}
    expected |= {"guest": {"tonight"}, "owner": set(plays)}
    for number, (visitor, passes, sees) in enumerate(
        [
            ("anonymous", ["tonight", "earlier"], {"tonight", "earlier"}),
            ("anonymous", ["expired"], set()),
            ("anonymous", ["revoked"], set()),
            ("anonymous", ["tonight", "expired", "revoked"], {"tonight"}),
            ("anonymous", ["abroad"], {"abroad"}),
            ("stranger", ["earlier"], {"earlier"}),
            ("viewer", ["expired"], ours),
            ("viewer", ["abroad"], set(plays)),
        ]
    ):
        name = f"{visitor} with passes: {passes}"
        phones[name], expected[name] = world.client(visitor), sees
        for each in passes:
            let_in(phones[name], plays[each].night, f"Guest {number}")
    NightPass.objects.filter(night=plays["expired"].night).update(expires_at=timezone.now())
    revoke(plays["revoked"].night)

    for which, play in plays.items():
        for address, shown in ways_to(play, phones["owner"]).items():
            for name, phone in phones.items():
                allowed = {shown} if which in expected[name] else {302, 401, 403, 404}
                assert phone.get(address).status_code in allowed, (name, which, address)


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("is_locked", [False, True])
def test_a_shared_drawing_is_the_one_that_each_visitor_would_be_drawn(
    world, is_locked, monkeypatch
):
    monkeypatch.setattr("ledger.web.table_cache.KEPT_SECONDS", 3600)
    going = world.scribe.begin("bluff")
    phones = [world.client(name) for name in (*MEMBERS, "guest")]
    viewer_with_a_pass = let_in(world.client("viewer"), world.night, "Val")
    twins = [world.client(name) for name in MEMBERS[1:]]
    twins += [viewer_with_a_pass, let_in(world.client("stranger"), world.night, "Sam")]
    set_lock(world.night, is_locked)
    for play in (going, world.play):
        address = f"{play.get_absolute_url()}?version=0"
        assert all(phone.get(address, headers=HTMX).templates for phone in phones)
        kept = [phone.get(address, headers=HTMX) for phone in phones + twins]
        for phone, given in zip(phones + twins, kept, strict=True):
            forget_drawings()
            own = phone.get(address, headers=HTMX)
            assert (bool(own.templates), bool(given.templates)) == (True, False)
            assert given.text == own.text
