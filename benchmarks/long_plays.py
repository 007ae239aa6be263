"""A play's History and its replay take time in proportion to its events."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from django.test import Client

from benchmarks.databases import fresh_database
from benchmarks.harness import Ratio, side_by_side
from benchmarks.tables import Scribe
from games.engines.replay import RawMove
from games.models import Sheet
from ledger.events import schema as ev
from ledger.models import Group, Play
from ledger.store.append import Draft, chained
from ledger.store.history import forget_histories, read_history
from ledger.store.lock import locked
from ledger.store.statements import insert_events, move_head

EVENTS, TURNS = 10_000, 5
CORRECTIONS, FAR_BACK = 0.1, 0.2
"""Their share of the events, and the share of them that may be of any move, however old."""


class Endless(NamedTuple):
    """No real play is so long, so these take back whatever would end it."""

    begin: Callable[[Scribe], Play]
    turn: Callable[[int], list[RawMove]]
    spare: Callable[[int], RawMove]
    """It may follow a turn any number of times, so it can be amended, inserted and undone."""


def on_a_sheet(scribe: Scribe) -> Play:
    return scribe.log(5, game_name="Rummy", sheet=Sheet.objects.get(game=None, name="Rounds").uuid)


def cell(n: int) -> RawMove:
    return {"type": "write", "seat": n % 5, "row": 0, "round": n // 5 % 200 + 1, "value": n % 17}


KINDS = {
    "an engine": Endless(
        lambda scribe: scribe.begin("cockroach-poker"),
        lambda n: [
            {"type": "offer", "seat": 0, "to": 1, "claim": "bat"},
            {"type": "call", "believes": True, "card": "bat"},
            {"type": "adjust", "seat": 0, "creature": "bat", "count": 0},
        ],
        lambda n: {"type": "adjust", "seat": 1, "creature": "rat", "count": n % 3},
    ),
    "a sheet": Endless(on_a_sheet, lambda n: [cell(n)], cell),
    "boards": Endless(
        lambda scribe: scribe.begin("qwixx"),
        lambda n: [
            {"type": "cross", "seat": n % 5, "row": "red", "number": 4},
            {"type": "adjust", "seat": n % 5, "row": "red", "number": 4, "crossed": False},
        ],
        lambda n: {"type": "recount", "seat": n % 5, "misthrows": n % 3},
    ),
}


def measure(scale: float) -> Iterator[Ratio]:
    many = round(EVENTS * scale)
    with fresh_database() as database:
        scribe, client = Scribe(Group.objects.create(name="Club")), Client(SERVER_NAME="localhost")
        client.force_login(scribe.account, "django.contrib.auth.backends.ModelBackend")

        def load(play: Play, page: str) -> None:
            forget_histories()  # as for the first reader
            assert client.get(f"{play.get_absolute_url()}{page}/").status_code == 200

        for name, kind in KINDS.items():
            plays = [long_play(scribe, kind, events) for events in (many, many // 10)]
            database.settle()
            for page in ("history", "replay"):
                load(plays[1], page)
                long, short = (partial(load, play, page) for play in plays)
                title = f"The {page} of {name}, {many:,} events against {many // 10:,}"
                yield Ratio(title, *side_by_side(long, short, TURNS), 12)


def long_play(scribe: Scribe, kind: Endless, events: int, far_back: float = FAR_BACK) -> Play:
    """Each event is a batch of its own. They are not judged one by one, which would take long."""
    play = kind.begin(scribe)
    engine = read_history(play).engine
    assert engine
    drafts = _drafts(kind, engine.revision, far_back)
    with locked(scribe.group, step=1) as position:
        wanted = [next(drafts) for _ in range(events - play.version)]
        insert_events([chained(play, [draft], scribe.actor, position)[0] for draft in wanted])
        move_head(play)
    assert not read_history(play).replay.failure
    return play


def _drafts(kind: Endless, revision: int, far_back: float) -> Iterator[Draft]:
    chance, spares = Random(7), []
    for n in count():
        turn = [Draft(ev.MoveMade(dict(move), revision)) for move in (*kind.turn(n), kind.spare(n))]
        yield from turn
        spares.append(turn[-1].id)
        if chance.random() >= CORRECTIONS * len(turn):
            continue
        at = chance.randrange(len(spares)) if chance.random() < far_back else -1
        move = dict(kind.spare(n + 1))
        match chance.choice(["amend", "insert", "undo", "amend and undo"]):
            case "undo":
                yield Draft(ev.Undone(spares.pop(at)))
            case "insert":
                yield Draft(ev.MoveInserted(spares[at], move, revision))
            case action:
                yield (amendment := Draft(ev.MoveAmended(spares[at], move, revision)))
                if action == "amend and undo":
                    yield Draft(ev.Undone(amendment.id))
