"""A program that sends photos to a new server, all at once, and prints the server's peak memory.

Usage: python -m tests.ledger.pictures.weighing FILE...
"""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.installation import PATIENCE, Installation, eventually


def weigh(home, files):
    with Installation(home) as installation:
        token, site = installation.account_token("ann"), installation.serve()
        site.token = token
        group = f"groups/{site.api('POST', 'groups/', {'name': 'Club'})['id']}/"
        play = site.api("POST", f"{group}plays/", {"game_name": "Ra", "seats": [{"name": "Ann"}]})

        def megabytes(name):
            status = Path(f"/proc/{site.process.pid}/status").read_text()
            return round(int(re.search(rf"{name}:\s*(\d+)", status)[1]) * 1024e-6)

        def offer(file):
            reply = httpx.post(
                f"{site.url}/api/v1/{group}photos/",
                data={"play": play["id"]},
                files={"file": Path(file).read_bytes()},
                headers={"Authorization": f"Bearer {token}"},
                timeout=PATIENCE,
                trust_env=False,
            )
            return reply.status_code != 429 and reply.json().get("detail", "taken")

        def send(file):
            return eventually(lambda: offer(file), "a place in the line", pause=1)

        before = megabytes("VmRSS")
        with ThreadPoolExecutor(len(files)) as threads:
            answers = list(threads.map(send, files))
        return {"before": before, "peak": megabytes("VmHWM"), "answers": answers}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(weigh(Path(folder, "home"), sys.argv[1:]))
