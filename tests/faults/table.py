"""A group with one live play, its phones, and what must hold after any fault."""

import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from uuid import uuid4

from tests.installation import eventually
from tests.ledger.transfer.importing.exports import export, play, seat

NAMES = ("Ann", "Bo", "Cy")
NO_REPLY = "no reply"


class Table:
    def __init__(self, club):
        self.club, self.chance = club, random.Random(1)
        self.id = club.site.api("POST", "groups/", {"name": "Club"})["id"]
        self.plays, self.acknowledged, self.replies = 0, [], []
        self.log_a_result()
        seats = [{"name": name} for name in NAMES]
        entry = {"game_name": "Cockroach Poker", "log_moves": True, "seats": seats}
        started = self.api("POST", "plays/", entry)
        self.events, self.version = f"plays/{started['id']}/events/", started["version"]

    def api(self, method, path, body=None, **more):
        return self.club.site.api(method, f"groups/{self.id}/{path}", body, **more)

    def log_a_result(self, **more):
        seats = [{"name": name, "score": str(self.chance.randrange(11))} for name in NAMES]
        self.api("POST", "plays/", {"game_name": "Catan", "seats": seats, **more})
        self.plays += 1

    def upload(self, plays):
        """Gives the import's path. Whoever calls this must see that it is started."""
        scores = ((str(self.chance.randrange(9)), number % 2) for number in range(plays))
        rows = [
            play(str(uuid4()), seat(1 + bo, "10", True), seat(2 - bo, score))
            for score, bo in scores
        ]
        self.plays += plays
        return f"imports/{self.api('POST', 'imports/', upload=export(*rows))['id']}/"

    def start_an_import(self, plays):
        self.api("POST", (job := self.upload(plays)) + "start/")
        return job

    def new_round(self):
        """Two moves in one batch, which can follow any others."""
        giver, to = self.chance.sample(range(len(NAMES)), 2)
        offer = {"type": "offer", "seat": giver, "to": to, "claim": "bat"}
        return batch_of({"type": "resume", "seat": giver}, offer)

    def send(self, batch, site=None):
        """One attempt. Gives the status and the body."""
        eventually(lambda: self.club.site.process.poll() is None, "a server")
        site, body = site or self.club.site, {"changes": batch, "expected_version": self.version}
        try:
            status, answer = site.ask("POST", f"groups/{self.id}/{self.events}", body)
        except (OSError, HTTPException):
            status, answer = NO_REPLY, None
        self.replies.append((site, status))
        if status in (200, 201):
            self.acknowledged.append((answer["version"], batch))
        if status in (200, 201, 409):
            self.version = max(self.version, answer["version"])
        return status, answer

    def deliver(self, batch, site=None):
        """As a phone's outbox does: the same ids again, until they are acknowledged."""

        def is_taken():
            status, answer = self.send(batch, site)
            assert status in (200, 201, 409, 503, NO_REPLY), answer
            return status in (200, 201)

        eventually(is_taken, "a move to be acknowledged", pause=0.02)

    def play_rounds(self, rounds, site=None):
        for _ in range(rounds):
            self.deliver(self.new_round(), site)

    @contextmanager
    def phones_playing(self, phones):
        enough = threading.Event()

        def keep_playing():
            while not enough.is_set():
                self.play_rounds(1)
                time.sleep(0.02)

        with ThreadPoolExecutor(phones) as pool:
            playing = [pool.submit(keep_playing) for _ in range(phones)]
            try:
                yield
            finally:
                enough.set()
        for phone in playing:
            phone.result()

    def statuses(self, of=None):
        return [status for site, status in self.replies if of in (None, site)]

    def is_catching_up(self):
        return self.api("GET", "stats/")["catching_up"]

    def wait_for_the_worker(self):
        def has_counted_all():
            figures = self.api("GET", "stats/")
            return figures["plays"] == self.plays and not figures["catching_up"]

        eventually(has_counted_all, f"the worker to count {self.plays} plays", pause=0.3)

    def stored_events(self):
        events, page = [], {"next": True}
        while page["next"]:
            page = self.api("GET", f"{self.events}?page_size=500&page={len(events) // 500 + 1}")
            events += page["results"]
        return sorted(events, key=lambda event: event["number"])

    def figures(self):
        paths = ["", "ratings/", "forecast/record/", "feats/", "honours/"]
        for kind in ("players", "games"):
            paths += [f"{kind}/{each['id']}/" for each in self.api("GET", f"{kind}/")["results"]]
        text = json.dumps({path: self.api("GET", f"stats/{path}") for path in paths})
        # Sums that were added up in another order differ in their last bits.
        return json.loads(text, parse_float=lambda number: round(float(number), 7))

    def review(self):
        def once_made():
            review = self.api("GET", self.events.replace("events/", "review/"))
            return review["status"] != "coming" and review

        review = eventually(once_made, "the worker to review the play", pause=0.3)
        assert review["status"] == "ready"
        return review

    def assert_sound(self):
        """Finish the play, and check the three promises."""
        self.deliver(batch_of({"type": "resume", "seat": 0}, {"type": "out-of-cards", "seat": 0}))
        self.plays += 1

        events = self.stored_events()
        assert [event["number"] for event in events] == list(range(1, len(events) + 1))
        stored = [(e["id"], e["body"]["move"]) for e in events if e["kind"] == "move.made"]
        in_order = sorted(self.acknowledged, key=lambda receipt: receipt[0])
        assert stored == [(each["id"], each["move"]) for _, batch in in_order for each in batch]

        self.wait_for_the_worker()
        by_the_worker = self.figures(), self.review()
        for command in (["verify"], ["rebuild", "--group", self.id]):
            done = self.club.inspector.run(*command)
            assert done.code == 0, done
        self.wait_for_the_worker()
        assert (self.figures(), self.review()) == by_the_worker


def batch_of(*moves):
    return [{"id": str(uuid4()), "action": "move", "move": move} for move in moves]
