"""Read the members of a zip file that anybody may have made, within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from django.utils.translation import gettext as _

from games.engines.errors import Malformed
from ledger.archive.layout import MANIFEST, Damaged

MAX_ARCHIVE_BYTES = 20_000_000_000
"""Nearly all of that would be photos. It is never read into memory whole."""
MAX_GROWTH = 2_000_000_000
"""How much larger it may get by unpacking. Photos do not grow."""
MAX_RECORD_BYTES = 16_000_000
"""Of one line, such as a play with all its events, and of one photo."""
BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)


def folder_in(names: frozenset[str]) -> str | None:
    """Where its files are: unpacking an archive and packing it again may add one folder."""
    folders = (name.removesuffix(MANIFEST) for name in names if name.split("/")[-1] == MANIFEST)
    return min((each for each in folders if each.count("/") <= 1), key=len, default=None)


class Members:
    def __init__(self, file: IO[bytes]) -> None:
        try:
            self._zip = zipfile.ZipFile(file)
        except BROKEN:
            raise Malformed(_("The archive is cut off or damaged.")) from None
        self._folder = folder_in(frozenset(self._zip.namelist())) or ""
        size = file.seek(0, io.SEEK_END)
        if size > MAX_ARCHIVE_BYTES:
            reason = _("The archive is larger than the limit of %(limit)d GB.")
            raise Malformed(reason % {"limit": MAX_ARCHIVE_BYTES // 10**9})
        if sum(entry.file_size for entry in self._zip.infolist()) - size > MAX_GROWTH:
            reason = _("Unpacking the archive would add more than the limit of %(limit)d GB.")
            raise Malformed(reason % {"limit": MAX_GROWTH // 10**9})

    def read(self, name: str) -> bytes:
        with self._opened(name) as member:
            return self._within_limit(name, member.read(MAX_RECORD_BYTES + 1))

    def lines(self, name: str) -> Iterator[bytes]:
        with self._opened(name) as member:
            while line := member.readline(MAX_RECORD_BYTES + 1):
                yield self._within_limit(name, line)

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        try:
            entry = self._zip.getinfo(self._folder + name)
        except KeyError:
            raise Damaged(name, _("the file is missing")) from None
        # Python unpacks the other methods without any bound on memory.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Damaged(name, _("it is packed in an unusual way"))
        try:
            with self._zip.open(entry) as member:
                yield member
        except BROKEN:
            raise Damaged(name, _("it cannot be unpacked")) from None

    def _within_limit(self, name: str, content: bytes) -> bytes:
        if len(content) > MAX_RECORD_BYTES:
            reason = _("A record in the archive’s %(name)s is over the limit of %(limit)d MB.")
            raise Malformed(reason % {"name": name, "limit": MAX_RECORD_BYTES // 10**6})
        return content
