"""The files that each release left behind."""

import gzip
import json
import zipfile
from pathlib import Path

from tests.installation import ROOT

FOLDER = ROOT / "tests" / "fixtures" / "releases"
RELEASED = ("0.1.0",)


def of_each_release(name):
    return sorted(FOLDER.glob(f"*/{name}"))


def release_of(path):
    return path.relative_to(FOLDER).as_posix()


def read(path):
    content = path.read_bytes()
    return json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)


def write(path, value):
    content = json.dumps(value, ensure_ascii=False, indent=1, default=str).encode() + b"\n"
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def unpack_home(file, home):
    with zipfile.ZipFile(file) as zip:
        zip.extractall(home)
    return Path(home)


def observe(installation, keys):
    """In a process of its own, which upgrades the database as any command would."""
    code = (
        "import json; from tests.releases.observing import installation;"
        f"print(json.dumps(installation({keys!r})))"
    )
    installation.environment["PYTHONPATH"] = str(ROOT)
    done = installation.run("shell", "--verbosity", "0", "--command", code)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
