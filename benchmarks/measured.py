"""Run a command, and then print its seconds and its peak memory. It needs Linux's /proc."""

import resource
import sys
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks.harness import seconds

django.setup()
taken = seconds(lambda: call_command(*sys.argv[1:]))
# `getrusage` would count what the benchmark's own process held when it started this one.
status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
readers = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss  # as of a workbook
print(taken, (int(status["VmHWM"].split()[0]) + readers) * 1024 / 1e6)
