"""A reviewer of Cockroach Poker that gives known figures, and fails when a test wants it to."""

import os
import sys
from pathlib import Path

from games.engines.messages import say
from games.engines.registry import ENGINES
from games.engines.reviewing import Decision, Prospects, Reviewer

SLUG = "cockroach-poker"
RAISES, DIES, SPINS = 4, 5, 6
"""What it does at a table of so many."""
OFFER = {"type": "offer", "seat": 0, "to": 1, "claim": "bat"}
MOVES = [OFFER, {"type": "resume", "seat": 2}, {"type": "out-of-cards", "seat": 2}]
"""Seat 2 loses."""
SLIPS = [(0, 0.25, "rash"), (0, 0.125, "rash"), (0, 0.0, "rash"), (1, 0.5, "timid")]


class Puppet(Reviewer):
    precedents = 2
    phrases = {"rash": "Rash", "timid": "Timid", "did": "Did this", "best": "doing that"}

    def prospects(self, position):
        """The scores tell which earlier plays it was given: it adds up their numbers of seats."""
        seats = len(position.start.order)
        if seats == RAISES:
            raise ValueError("the card was a " + "toad")
        if seats == DIES:
            os._exit(9)
        while seats == SPINS:
            Path(os.environ["PUPPET_SPINS"]).write_text(str(os.getpid()))
        if sys.argv[0].endswith("child.py"):
            print("a stray line, which must not be taken for the answer")
        earlier = sum(len(each.order) * 10**n for n, each in enumerate(position.precedents[::-1]))
        chances = (0.1, 0.1, 0.9) if position.steps else (0.6,) * 3
        return Prospects(chances[:seats], (earlier,) * seats)

    def decisions(self, play):
        words = {"chosen": say("did"), "best": say("best")}
        return [Decision(move=1, seat=s, cost=c, kind=k, **words) for s, c, k in SLIPS]

    def luck(self, play):
        return (0.5, 0.25, -0.75)[: len(play.start.order)]


REVIEWER = Puppet()


def in_other_processes(folder):
    """Makes it the game's reviewer in every Python that has the folder on its path."""
    (folder / "sitecustomize.py").write_text(
        "from games.engines.registry import ENGINES\n"
        f"type(ENGINES[{SLUG!r}]).reviewed_by = {__name__!r}\n"
    )
    return folder


def in_this_process(monkeypatch):
    monkeypatch.setattr(type(ENGINES[SLUG]), "reviewed_by", __name__)
