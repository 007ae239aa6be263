"""Ctrl+C, which a terminal sends to every process of the command."""

import os
import signal
import subprocess
import sys

import pytest

from tests.installation import PATIENCE, ROOT

pytestmark = pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs process groups")

AS_IN_A_TERMINAL = """
import pathlib, signal, sys, time, types
signal.signal(signal.SIGINT, signal.default_int_handler)
def work(*arguments):
    print("working", flush=True)
    time.sleep(600)
"""
AS_ON_WINDOWS = """
import run
run.os = types.SimpleNamespace(name="nt", environ={})
run.PYTHON, run.ROOT, run.install = sys.executable, pathlib.Path(sys.argv[1]), lambda extras: None
run.main(["serve"])
"""
SLOW_TO_END = """
import sys, time
try:
    print("working", flush=True)
    time.sleep(600)
except KeyboardInterrupt:
    time.sleep(0.5)  # `subprocess` kills an interrupted program after half as long
    print("finished its requests")
    sys.exit(7)
"""


def interrupted(code, *arguments):
    command = [sys.executable, "-c", AS_IN_A_TERMINAL + code, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as process:
        ready = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert ready == "working\n"
        return *process.communicate(timeout=PATIENCE), process.returncode


def test_on_windows_run_py_waits_for_the_program_and_ends_as_it_does(tmp_path):
    (tmp_path / "manage.py").write_text(SLOW_TO_END)
    assert interrupted(AS_ON_WINDOWS, tmp_path) == ("finished its requests\n", "", 7)


def test_an_interrupted_installation_ends_with_a_sentence():
    _, said, code = interrupted("import run; run.install = work; run.main(['serve'])")
    assert (said, code) == ("Installing was stopped; the next start will finish it.\n", 1)


@pytest.mark.slow
def test_an_interrupted_command_ends_with_a_word():
    command = "from config import cli; cli.run = work; cli.main()"
    assert interrupted(command, "replay") == ("", "Stopped.\n", 130)
