import pytest
from django.db import transaction
from django.test import override_settings

from tests.guards.world import World


@pytest.fixture(scope="module")
def lasting_world(request, django_db_setup, django_db_blocker, tmp_path_factory):
    """Made once for a module, with the module's `say` if it has one, and then rolled back."""
    uploads = tmp_path_factory.mktemp("uploads")
    with django_db_blocker.unblock(), override_settings(MEDIA_ROOT=uploads), transaction.atomic():
        yield World(getattr(request.module, "say", str))
        transaction.set_rollback(True)


@pytest.fixture
def world(lasting_world, db):
    return lasting_world
