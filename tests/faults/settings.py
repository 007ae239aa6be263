"""The real settings for the processes under test, but for the wait between sweeps."""

from config.settings import *  # noqa: F403
from config.settings import env

SWEEP_SECONDS = env.int("TEST_SWEEP_SECONDS", 2)
