"""What some tests need and a user's machine may lack. They skip there, and fail in CI."""

import os
import shutil
from pathlib import Path

import pytest


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def setting(name, what):
    return os.environ.get(name) or missing(f"needs {what}: set {name}")


def samples():
    return Path(setting("TABLETALLY_SAMPLES", "a folder of real play logs"))


def chromium():
    """The headless shell first: it draws pages alike, and builds no window round each phone."""
    usual = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    names = (os.environ.get("TABLETALLY_CHROMIUM"), *usual)
    found = next(filter(None, map(shutil.which, filter(None, names))), None)
    return found or missing("needs Chromium: put it on PATH or set TABLETALLY_CHROMIUM")


def firefox():
    names = filter(None, (os.environ.get("TABLETALLY_FIREFOX"), "firefox-esr", "firefox"))
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing("needs Firefox: put it on PATH or set TABLETALLY_FIREFOX")


def node():
    return shutil.which("node") or missing("needs Node.js: put it on PATH")
