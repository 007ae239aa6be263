"""The installation's folder, and the tables that reviewers work out once and keep there."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from platformdirs import user_data_path


def home_folder() -> Path:
    chosen = os.environ.get("TABLETALLY_HOME")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("tabletally", False)


def kept(name: str, revision: int, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, which must always be the same for one name and revision.

    A file that is missing, damaged or of another revision is made again. Two processes may both
    do so, since each puts a whole file in place. One that cannot be written is done without.
    """
    chosen = os.environ.get("TABLETALLY_CACHE")
    path = (Path(chosen).expanduser() if chosen else home_folder() / "cache") / f"{name}.table"

    def seal(content: bytes) -> bytes:
        return sha256(f"{name} {revision} ".encode() + content).digest()

    with suppress(OSError):
        stored, size = path.read_bytes(), sha256().digest_size
        if stored[:size] == seal(content := stored[size:]):
            return content
    content, draft = make(), path.with_suffix(f".{uuid4().hex}")
    with suppress(OSError):
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
        for abandoned in path.parent.glob(f"{name}.{'?' * 32}"):
            abandoned.unlink(missing_ok=True)  # a writer that lives just does without
        try:
            draft.write_bytes(seal(content) + content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return content
