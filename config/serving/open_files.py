"""How many connections a web process can take without running out of open files."""

import logging
import select
import sys
from contextlib import suppress

logger = logging.getLogger(__name__)

RESERVED = 96
"""For the database connections, locks and files of every thread, the worker's among them."""
FEWEST_CONNECTIONS = 8
SELECT_LIMIT = 1024
"""Some builds for macOS lack `poll`, and `select` takes only files with numbers below this."""


def make_room_for(connections: int, files_each: int) -> int:
    """Raises the limit as far as is needed and allowed. Returns how many connections then fit."""
    if sys.platform == "win32":  # where sockets count against no such limit
        return connections
    files = _raise_limit(RESERVED + connections * files_each)
    if (fitting := _fitting(files, files_each)) < connections:
        advice = "Only %d files may be open, so a process takes %d connections; see `ulimit -n`."
        logger.warning(advice, files, fitting)
    return fitting if hasattr(select, "poll") else min(fitting, _fitting(SELECT_LIMIT, files_each))


def _fitting(files: int, files_each: int) -> int:
    return max((files - RESERVED) // files_each, FEWEST_CONNECTIONS)


def _raise_limit(wanted: int) -> int:
    """Returns how many of the wanted files may be open. A higher limit is left as it is."""
    import resource  # Windows has none

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    now, allowed = (wanted if n == resource.RLIM_INFINITY else min(n, wanted) for n in limits)
    if now < allowed:
        with suppress(ValueError, OSError):  # macOS has a ceiling that it does not report here
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, limits[1]))
            return allowed
    return now
