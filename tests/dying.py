"""Kill the `tabletally` command at a chosen point: when it calls MODULE:ATTRIBUTE."""

import sys
import threading
from functools import reduce
from importlib import import_module

from tests.installation import ROOT

STOPPED = "stopped at the chosen point"


def killed_at(point, installation, *command):
    usual, installation.program = installation.program, (sys.executable, "-m", __name__, point)
    process, _log = installation.start(*command, ready=STOPPED, PYTHONPATH=str(ROOT))
    installation.program = usual
    process.kill()
    process.wait()


def _wait_to_be_killed(*arguments, **named):
    print(STOPPED, flush=True)
    threading.Event().wait()


if __name__ == "__main__":
    from config.cli import load_apps, main

    load_apps()
    module, _, path = sys.argv.pop(1).partition(":")
    *owners, name = path.split(".")
    setattr(reduce(getattr, owners, import_module(module)), name, _wait_to_be_killed)
    main()
