"""Run a command in this process, on the test database."""

from dataclasses import dataclass
from io import StringIO

from django.core.management import call_command


@dataclass
class Finished:
    code: int
    out: str
    err: str

    def assert_refused(self, cause):
        assert (self.code, self.out) == (2, ""), self
        assert cause in self.err, self.err
        assert len(self.err.splitlines()) == 1, self.err


def run(*arguments):
    out, err, code = StringIO(), StringIO(), 0
    try:
        call_command(*map(str, arguments), stdout=out, stderr=err)
    except SystemExit as exit:
        code = exit.code
    return Finished(code, out.getvalue(), err.getvalue())
