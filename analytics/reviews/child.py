"""The process that makes reviews for a worker. It has no Django and no database.

It says that it is ready, and then answers each line of its input, a `Job`, with a line.
"""

import os
import signal
import sys
import threading
import time
from traceback import format_tb

NICENESS = 10
READY, MADE, FAILED = b"ready\n", b"+", b"-"
TOO_SLOW = 75
"""Its exit code after a review that took more than its seconds of processor time."""


class Watch(threading.Thread):
    """Ends the process in mid-review. Between reviews, and on Windows, the closed pipe does."""

    def __init__(self, seconds: float) -> None:
        super().__init__(daemon=True)
        self.parent, self.seconds, self.deadline = os.getppid(), seconds, float("inf")

    def run(self) -> None:
        while os.getppid() == self.parent and time.process_time() < self.deadline:
            time.sleep(0.25)
        os._exit(TOO_SLOW)


def main(seconds: float) -> None:
    if sys.platform != "win32":  # where the parent has set the priority
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    answers, sys.stdout = sys.stdout.fileno(), sys.stderr  # a reviewer may print
    (watch := Watch(seconds)).start()

    import msgspec  # only now, at the low priority

    from analytics.reviews.job import Job, do

    _say(answers, READY)
    for line in sys.stdin.buffer:
        watch.deadline = time.process_time() + seconds
        try:
            answer = MADE + do(msgspec.json.decode(line, type=Job))
        except Exception as error:  # its text may quote the play, so that stays out of the log
            where = "".join(format_tb(error.__traceback__)) + type(error).__name__
            answer = FAILED + msgspec.json.encode(where)
        watch.deadline = float("inf")
        _say(answers, answer + b"\n")


def _say(pipe: int, line: bytes) -> None:
    try:
        while line:
            line = line[os.write(pipe, line) :]
    except OSError:  # the parent has gone
        os._exit(0)


if __name__ == "__main__":
    main(float(sys.argv[1]))
