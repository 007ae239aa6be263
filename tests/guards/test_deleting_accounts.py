"""The admin deletes an account under the same rules as its holder."""

import pytest

from ledger.accounts import admin
from ledger.accounts.leaving import Farewell
from ledger.models import Account, Group
from tests.scribe import seats


@pytest.fixture
def desk(stranger, pages_as):
    return pages_as(stranger)


def page_of(account):
    return f"/admin/ledger/account/{account.pk}/delete/"


def is_deleted(desk, account):
    assert desk.post(page_of(account), {"post": "yes"}).status_code in (200, 302)
    return not Account.objects.filter(pk=account.pk).exists()


def test_the_only_owner_must_hand_over_first_and_the_group_is_not_named(
    desk, owner, member, scribe
):
    play, page = scribe.log("Catan", seats(Ann=3)), desk.get(page_of(owner)).text
    assert "only owner" in page
    assert "Tuesday Club" not in page
    assert not is_deleted(desk, owner)
    member.memberships.update(role="owner")
    assert is_deleted(desk, owner)
    assert scribe.summary(play).seats[0].score == "3"


def test_a_group_of_one_goes_with_its_account_after_a_warning(desk, owner, scribe):
    scribe.log("Catan", seats(Ann=3))
    assert "with all their plays: 1" in desk.get(page_of(owner)).text
    assert is_deleted(desk, owner)
    assert [group.name for group in Group.objects.all()] == ["Another Club"]


def test_the_last_administrator_stays(desk, stranger):
    assert "only administrator" in desk.get(page_of(stranger)).text
    assert not is_deleted(desk, stranger)
    Account.objects.create_superuser("ada")
    assert is_deleted(desk, stranger)


def test_accounts_are_not_deleted_in_bulk(desk, owner, member):
    action = {"action": "delete_selected", "_selected_action": [owner.pk], "post": "yes"}
    desk.post("/admin/ledger/account/", action)
    assert Account.objects.filter(pk=owner.pk).exists()


def test_a_member_who_joins_after_the_pages_check_stops_it(desk, owner, member, monkeypatch):
    monkeypatch.setattr(admin, "farewell_of", lambda account: Farewell(False))
    assert not is_deleted(desk, owner)
