"""A file that somebody brought, and the cheap questions that tell its format."""

import io
import json
import zipfile
from functools import cached_property
from typing import IO

import msgspec

from games.engines.json_file import read_json
from ledger.importers.limits import MAX_FILE_BYTES
from ledger.importers.refusals import BadFile

HEAD_BYTES = 65_536


class Upload:
    def __init__(self, source: bytes | IO[bytes]) -> None:
        self._stream = io.BytesIO(source) if isinstance(source, bytes) else source
        self.size = self._stream.seek(0, io.SEEK_END)

    def stream(self) -> IO[bytes]:
        """From the start. It belongs to whoever opened it, so leave it open."""
        self._stream.seek(0)
        return self._stream

    def content(self) -> bytes:
        if self.size > MAX_FILE_BYTES:
            raise BadFile("too-large", megabytes=MAX_FILE_BYTES // 1_000_000)
        return self.stream().read()

    @cached_property
    def head(self) -> bytes:
        return self.stream().read(HEAD_BYTES)

    @cached_property
    def opening(self) -> str:
        """How it begins as text, in any Unicode encoding, without a mark or blank space."""
        return self.head.decode(json.detect_encoding(self.head), "replace").lstrip("\ufeff \t\r\n")

    @cached_property
    def zip_names(self) -> frozenset[str]:
        """Empty unless it is a zip file."""
        if not self.head.startswith(b"PK\x03\x04"):
            return frozenset()
        try:
            return frozenset(zipfile.ZipFile(self.stream()).namelist())
        except (zipfile.BadZipFile, ValueError, OSError, NotImplementedError):
            raise BadFile("broken-zip") from None

    @cached_property
    def json_keys(self) -> frozenset[str]:
        """Empty unless it is a JSON object. Raises `Malformed` for one that is broken."""
        if not self.opening.startswith("{"):
            return frozenset()
        try:
            return frozenset(msgspec.json.decode(self.content(), type=dict[str, msgspec.Raw]))
        except (ValueError, RecursionError):  # perhaps only saved in another encoding
            return frozenset(read_json(self.content()))
