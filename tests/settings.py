"""The real settings, in a throw-away home, and never on the database of a real installation."""

import atexit
import gc
import os
import shutil
import tempfile

gc.set_threshold(50_000)  # collecting at the usual rate takes a noticeable share of a run
os.environ["TABLETALLY_HOME"] = tempfile.mkdtemp(prefix="tabletally-tests-")
atexit.register(shutil.rmtree, os.environ["TABLETALLY_HOME"], ignore_errors=True)
if "PYTEST_XDIST_WORKER" not in os.environ:  # a run's workers and servers all share one
    os.environ["TABLETALLY_CACHE"] = os.environ["TABLETALLY_HOME"] + "/cache"
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["CELERY_BROKER_URL"] = ""
os.environ["BGG_TOKEN"] = os.environ["BGG_URL"] = ""  # no test may reach the real service
os.environ["BGG_IMAGE_HOST"] = ""  # nor its image host
os.environ["BGG_LOGO"] = ""
os.environ["EMAIL_URL"] = os.environ["TABLETALLY_OPEN_SIGN_UP"] = ""
os.environ["TABLETALLY_HTTPS_ONLY"] = "false"
os.environ["TABLETALLY_LIBRARY"] = "false"  # so that a correction to it changes no other test
os.environ["TABLETALLY_LINKS_FILE"] = ""

from games.engines import packages

packages.GROUP = "tabletally.tests"  # a game that is installed beside the clone is not under test

from config.settings import *  # noqa: F403
from config.settings import DATABASES, HOME

if not os.environ["DATABASE_URL"]:
    # A file, because tests with threads need the locking that a real installation has.
    DATABASES["default"]["TEST"] = {"NAME": HOME / "test.sqlite3"}
RATE_LIMITS = {}  # every test comes from one address
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
