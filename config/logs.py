"""Keep secrets out of the log, whichever library writes to it."""

import logging
import os
import re
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from traceback import format_tb
from typing import Any
from urllib.parse import unquote

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import Error as DatabaseError
from django.template import TemplateDoesNotExist, TemplateSyntaxError

from config.token_paths import TOKEN_PREFIXES

HIDDEN = "[hidden]"
PASSWORD_IN_URL = r"(://[^\s/:@]*:)([^\s/]+)(?=@)"
PASSWORD_IN_QUERY = r"([?&]\w*password=)([^\s&]+)"
PREFIXES = "|".join(prefix.replace("/", "(?:/|%2F)+") for prefix in TOKEN_PREFIXES)
SHAPES = (
    re.compile(PASSWORD_IN_URL),
    re.compile(PASSWORD_IN_QUERY),
    re.compile(r"(\b(?:Bearer|Token) +)([\w-]{20,})", re.IGNORECASE),
    re.compile(rf"({PREFIXES})([^\s'\"]+)", re.IGNORECASE),
)
ABOUT_THE_PROGRAM = (
    AttributeError,
    ImportError,
    ImproperlyConfigured,
    NameError,
    OSError,
    RecursionError,
    TemplateDoesNotExist,
    TemplateSyntaxError,
)
"""Errors whose texts name code or the machine. Any other may quote data, such as a secret card."""


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = logging.makeLogRecord(vars(record) | {"exc_text": None})  # others may cache one
        if isinstance(record.args, dict) and "exc" in record.args:  # Celery quotes a task's error
            record.args = record.args | {"exc": "see below", "traceback": ""}
        return without_secrets(super().format(record))

    def formatException(self, ei: Any) -> str:
        if settings.DEBUG or ei[1] is None:
            return super().formatException(ei)
        error = getattr(ei[1], "exc", ei[1])  # Celery wraps a task's
        return "\nThat led to this:\n".join(reversed([*map(_traceback, _chain(error))]))


def log_uncaught_errors() -> None:
    """Python would print them itself, past the formatter."""

    def log(kind: Any, error: Any, traceback: Any) -> None:
        logging.getLogger(__name__).critical("Uncaught error.", exc_info=(kind, error, traceback))

    sys.excepthook = log
    threading.excepthook = lambda hit: log(hit.exc_type, hit.exc_value, hit.exc_traceback)
    logging.captureWarnings(True)


def without_secrets(text: str) -> str:
    for secret in sorted(filter(None, _secrets()), key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    for shape in SHAPES:
        text = shape.sub(rf"\1{HIDDEN}", text)
    return text


def _secrets() -> Iterator[str]:
    for variable in ("DATABASE_URL", "CELERY_BROKER_URL", "EMAIL_URL"):
        for shape in (PASSWORD_IN_URL, PASSWORD_IN_QUERY):
            for _, password in re.findall(shape, os.environ.get(variable, "")):
                yield from (password, unquote(password))
    for variable in ("BGG_TOKEN", "PGPASSWORD", "TABLETALLY_SECRET_KEY"):
        yield os.environ.get(variable, "")
    with suppress(OSError):  # asking the settings would make a key
        yield (settings.HOME / "secret-key").read_text().strip()


def _chain(error: BaseException | None) -> list[BaseException]:
    errors: list[BaseException] = []
    while error is not None and error not in errors:
        errors.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return errors


def _traceback(error: BaseException) -> str:
    frames, kind = "".join(format_tb(error.__traceback__)), type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    return f"Traceback (most recent call last):\n{frames}{name}: {_text_of(error)}"


def _text_of(error: BaseException) -> str:
    if isinstance(error, DatabaseError | sqlite3.Error):
        # PostgreSQL quotes a value after a colon, and whole rows on the next lines.
        return re.sub(r": [\"'].*", f": {HIDDEN}", str(error).partition("\n")[0])
    return str(error) if isinstance(error, ABOUT_THE_PROGRAM) else HIDDEN
