#!/usr/bin/env python3
"""Run Tabletally from a clone with nothing installed but Python.

    python run.py serve       start the site
    python run.py test        run the tests
    python run.py COMMAND     any other `tabletally` command

It makes or updates `.venv` beside this file, then runs the command in it.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "tabletally-installed"
OLDEST_PYTHON = (3, 11)


def extras_for(arguments: list[str]) -> set[str]:
    extras = {"test"} if arguments[:1] == ["test"] else set()
    several = any(argument.startswith("--processes") for argument in arguments)
    if several or os.environ.get("DATABASE_URL") or os.environ.get("CELERY_BROKER_URL"):
        extras.add("production")
    return extras


def install(extras: set[str]) -> None:
    """Install unless the stamp shows that this pyproject.toml and these extras are there."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    installed = set(STAMP.read_text().split()) if STAMP.exists() and PYTHON.exists() else set()
    if {digest, *extras} <= installed:
        return
    if digest in installed:
        extras = extras | (installed - {digest})
    print("Installing what Tabletally needs into .venv ...", file=sys.stderr)
    target = f".[{','.join(sorted(extras))}]" if extras else "."
    if uv := shutil.which("uv"):
        if not PYTHON.exists():
            step(uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, str(VENV))
        step(uv, "pip", "install", "--quiet", "--python", str(PYTHON), "--editable", target)
    else:
        if not PYTHON.with_name("pip3" + PYTHON.suffix).exists():
            step(sys.executable, "-m", "venv", str(VENV))
        step(str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", target)
    STAMP.write_text(" ".join([digest, *sorted(extras)]))


def step(*command: str) -> None:
    # Standard output is kept for the results of the command that the user asked for.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit(f"Installing failed at: {' '.join(command)}")


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Tabletally needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    name = arguments[0] if arguments else ""
    try:
        install(extras_for(arguments))
    except KeyboardInterrupt:
        sys.exit("Installing was stopped; the next start will finish it.")
    if name == "test":
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--maxprocesses=4", *arguments[1:]]
    else:
        command = [str(PYTHON), str(ROOT / "manage.py"), *arguments]
    if os.name == "nt":  # exec on Windows returns to the prompt while the program still runs
        # Ctrl+C reaches the program too, which ends in its own time. SIG_IGN would be inherited.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
