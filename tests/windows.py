"""A stand-in for Windows, which will not delete, rename or replace a file that is open.

Any tests can be run under it with `-p tests.windows`, which lists every refusal at the end.
"""

import errno
import os
import stat
import traceback
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ACCESS_DENIED, SHARING_VIOLATION = 5, 32
HAVE_WAYS_OF_THEIR_OWN = {"filelock", "tempfile.py"}
"""These libraries delete open files here, and run other code on Windows."""
ROOT = Path(__file__).resolve().parent.parent
refused_in_the_run = []


def is_open(path, dir_fd=None):
    """In this process, and under any of its names."""
    try:
        file = os.lstat(path, dir_fd=dir_fd)
    except OSError:
        return False
    for descriptor in Path("/dev/fd").iterdir():
        with suppress(OSError):
            if stat.S_ISREG(file.st_mode) and os.path.samestat(
                file, os.fstat(int(descriptor.name))
            ):
                return True
    return False


@contextmanager
def as_on_windows():
    """Gives a list of the refusals, so that even those which the code swallows can be seen."""
    if not Path("/dev/fd").is_dir():
        pytest.skip("needs /dev/fd, to see which files are open")
    refusals, real_unlink, real_rename = [], os.unlink, os.rename

    def refuse(path, code):
        callers = traceback.extract_stack()[:-2]
        if any(HAVE_WAYS_OF_THEIR_OWN & set(Path(each.filename).parts) for each in callers[-2:]):
            return
        ours = [each for each in callers if each.filename.startswith(str(ROOT))]
        refusals.append(f"{Path(path).name} in {' > '.join(each.name for each in ours[-3:])}")
        error = PermissionError(errno.EACCES, "It is being used by another process", str(path))
        error.winerror = code
        raise error

    def unlink(path, *, dir_fd=None):
        if is_open(path, dir_fd):
            refuse(path, SHARING_VIOLATION)
        real_unlink(path, dir_fd=dir_fd)

    def replace(source, target):
        if is_open(source):
            refuse(source, SHARING_VIOLATION)
        if is_open(target):
            refuse(target, ACCESS_DENIED)
        real_rename(source, target)

    def rename(source, target):
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, "That file already exists", str(target))
        replace(source, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "unlink", unlink)
        patch.setattr(os, "remove", unlink)
        patch.setattr(os, "replace", replace)
        patch.setattr(os, "rename", rename)
        yield refusals


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    with as_on_windows() as refusals:
        try:
            return (yield)
        finally:
            refused_in_the_run.extend(f"{item.name}: {refusal}" for refusal in refusals)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section(f"Windows would have refused {len(refused_in_the_run)} times")
    for refusal in refused_in_the_run:
        terminalreporter.line(refusal)
