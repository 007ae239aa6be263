"""A start or an upgrade that is killed leaves nothing that the next command does not finish."""

import json

import pytest

from tests.dying import killed_at
from tests.installation import ROOT, Installation
from tests.ledger.backups.looking import on_postgresql, succeed
from tests.releases import kept

pytestmark = pytest.mark.slow

AFTER_THE_MIGRATIONS = "django.core.management.commands.migrate:emit_post_migrate_signal"
BEFORE_NOTING_ONE = "django.db.migrations.executor:MigrationExecutor.record_migration"
CENSUS = """
import json
from django.apps import apps
from django.db import connection
from ledger.store.triggers import missing_triggers
models = apps.get_models(include_auto_created=True)
rows = {model._meta.db_table: model._base_manager.count() for model in models}
print(json.dumps(rows | {"missing triggers": missing_triggers(connection)}))
"""
WITHOUT_SESSIONS = """
from django.db import connection
connection.cursor().execute("DROP TABLE django_session")
connection.cursor().execute("DELETE FROM django_migrations WHERE app = 'sessions'")
"""
AS_IT_ONCE_WAS = """
import django; django.setup()
from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from ledger.backups.upgrading import create_tables
from ledger.management import base
from ledger.store.triggers import install_triggers
base.make_home(); create_tables(apps, MigrationLoader(None).graph.nodes)
base.take_in_library(); base.pick_up_engines(); install_triggers(connection)
"""


def census(installation):
    return json.loads(succeed(installation, "shell", "-v", "0", "-c", CENSUS).stdout)


@pytest.fixture(params=["sqlite", "postgresql"])
def installation(request, tmp_path):
    with (Installation if request.param == "sqlite" else on_postgresql)(tmp_path / "home") as made:
        yield made


def test_a_killed_first_start_is_made_again(installation):
    killed_at(AFTER_THE_MIGRATIONS, installation, "serve", "--port", "0")
    found = census(installation)
    assert found["missing triggers"] == []
    assert (found["games_trait"], found["auth_permission"] > 300) == (6, True)


def test_a_home_that_was_used_without_its_catalog_becomes_like_a_new_one(tmp_path):
    new, home = (Installation(tmp_path / name, TABLETALLY_LIBRARY="true") for name in "ab")
    settings = {"DJANGO_SETTINGS_MODULE": "config.settings", "PYTHONPATH": str(ROOT)}
    python = Installation(home.home, home.program[:1], TABLETALLY_LIBRARY="true", **settings)
    succeed(python, "-c", AS_IT_ONCE_WAS)
    assert census(home) == census(new)


def test_a_killed_upgrade_changes_nothing_and_is_made_again(tmp_path):
    home = kept.unpack_home(kept.FOLDER / "0.1.0" / "home.zip", tmp_path / "home")
    with Installation(home) as installation:
        killed_at(BEFORE_NOTING_ONE, installation, "migrate")
        assert "no problems found" in succeed(installation, "verify").stdout
    assert len(list(home.glob("backups/*"))) == 1  # each found it at the same version


def test_so_is_one_on_postgresql(tmp_path):
    with on_postgresql(tmp_path / "home") as installation:
        succeed(installation, "shell", "-v", "0", "-c", WITHOUT_SESSIONS)
        killed_at(BEFORE_NOTING_ONE, installation, "worker")
        assert census(installation)["django_session"] == 0
