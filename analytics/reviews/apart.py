"""Have reviews made by a child process, since in a thread they would hold up every request.

`multiprocessing` would import the whole program again there, leave a second process behind, and
make a server that is stopping wait for the review.
"""

import os
import subprocess
import sys
import time
from contextlib import suppress

import msgspec

from analytics.reviews import child
from analytics.reviews.job import Failed, Interrupted, Job

MOST_SECONDS = 120
"""Of processor time for one review."""
IDLE_SECONDS = 60
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)  # Windows has no `nice`


class Child:
    """It is started when it is needed. For one thread."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.last_used = 0.0

    def do(self, job: Job) -> bytes:
        """One death may be anyone's doing. A second over the same play is put down to the play."""
        question = msgspec.json.encode(job) + b"\n"
        for _ in range(2):
            answer = self._ask(question)
            self.last_used = time.monotonic()
            if answer.endswith(b"\n"):
                if answer.startswith(child.FAILED):
                    raise Failed(msgspec.json.decode(answer[1:]))
                return answer[1:-1]
            if (code := self.stop()) == child.TOO_SLOW:
                raise Failed(f"It took more than {MOST_SECONDS} seconds.")
        raise Failed(f"Its process ended twice, the second time with code {code}.")

    def stop_if_idle(self) -> None:
        if time.monotonic() - self.last_used > IDLE_SECONDS:
            self.stop()

    def stop(self) -> int | None:
        """Gives its exit code. It is never in mid-review here, so closing its input ends it."""
        process, self.process = self.process, None
        if not process:
            return None
        with suppress(OSError), process:
            pass
        return process.wait()

    def _ask(self, question: bytes) -> bytes:
        if self.process and self.process.poll() is not None:
            self.stop()
        process = self.process or self._start()
        assert process.stdin
        assert process.stdout
        with suppress(OSError):  # it has died, as the answer will show
            process.stdin.write(question)
            process.stdin.flush()
        return process.stdout.readline()

    def _start(self) -> "subprocess.Popen[bytes]":
        # With -P and our own path, it imports what this process would, wherever it is started.
        command = [sys.executable, "-P", "-m", child.__name__, str(MOST_SECONDS)]
        path = os.pathsep.join(each or os.curdir for each in sys.path)
        try:
            self.process = process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | ONE_THREAD | {"PYTHONPATH": path},
                creationflags=LOW_PRIORITY,
            )
        except OSError as error:
            raise Interrupted(f"could not be started ({error.strerror})") from None
        assert process.stdout
        if not any(line.endswith(child.READY) for line in process.stdout):
            raise Interrupted(f"ended as it started, with code {self.stop()}")
        return process
