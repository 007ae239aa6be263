"""A program that prepares each picture it is given, all at once, and prints its peak memory.

Usage: python -m tests.ledger.pictures.weighing photo|picture|cover FILE...
"""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import django


def megabytes(name):
    """Not from `getrusage`, whose peak a child inherits from its parent."""
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024e-6


def main(way, *paths):
    django.setup()
    from django.core.exceptions import ValidationError

    from games.curation.covers import encode_cover
    from games.engines.errors import Refusal
    from ledger.photos.pictures import prepare
    from ledger.pictures.keeping import in_sizes

    def take(path):
        try:
            with Path(path).open("rb") as file:
                {"photo": prepare, "picture": in_sizes, "cover": encode_cover}[way](file)
        except (Refusal, ValidationError) as error:
            return str(error)
        return "taken"

    before = megabytes("VmRSS")
    with ThreadPoolExecutor(len(paths)) as threads:
        answers = list(threads.map(take, paths))
    print(
        json.dumps({"before": round(before), "peak": round(megabytes("VmHWM")), "answers": answers})
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
