"""A year of weekly nights, with plays of every engine."""

import datetime as dt
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from random import Random

from django.db.models import Q

from games.engines import sheet
from games.engines.contract import plain
from games.engines.registry import ENGINES
from games.engines.reviewing import Style, reviewer_of
from games.engines.sheet.model import Count, Finish, Roll, SheetMove, Write
from games.engines.sheet.scoring import at_target
from games.models import Game
from games.review.made_up import made_up_moves
from ledger.models import Actor, Group
from ledger.plays.corrections import Change, record
from ledger.plays.entry import PlayEntry, SeatEntry
from ledger.plays.recording import log_play
from ledger.store.history import history_of

SKILLS = {"Badger": 0.6, "Heron": 0.3, "Otter": 0.1, "Lynx": 0, "Magpie": -0.2, "Vole": -0.4}
PLACES = ("The sett", "The sett", "The riverbank", "The old oak")
TYPICAL_SCORES = {"halli-galli": 14}
CATAN_ROWS = (5, 4, 1, 1, 1)
"""How likely a point is to come from each row of Catan's sheet."""
WEEKS = 52


def log_a_year(group: Group, actor: Actor, chance: Random) -> None:
    known = Game.objects.filter(listed=True, min_players__gt=0, max_players__gt=0)
    starting = known.filter(Q(curated=True) | Q(engine_slug__in=ENGINES))
    games = [game for game in starting if not game.further_entry]
    wishes = _dealt(games, chance)
    for week in range(WEEKS, 0, -1) if games else ():
        day = group.now().date() - dt.timedelta(weeks=week, days=chance.choice((-5, -5, -4)))
        present, place = chance.sample(list(SKILLS), chance.randint(4, 6)), chance.choice(PLACES)
        for hour, game in enumerate(islice(wishes, chance.randint(1, 4)), start=19):
            entry = PlayEntry(game=game.uuid, day=day, time=dt.time(hour), place=place)
            entry["minutes"] = round((game.max_minutes or 30) * chance.uniform(0.8, 1.3))
            latecomers = [name for name in SKILLS if name not in present]
            present += latecomers[: max(0, (game.min_players or 0) - len(present))]
            names = chance.sample(present, min(len(present), game.max_players or 0))
            if game.engine and len(names) in game.engine.seat_counts:
                _log_simulated(group, actor, entry, game, names, chance)
            elif game.slug == "catan" and game.sheets.exists():
                _log_catan(group, actor, entry, names, chance)
            else:
                log_play(group, entry | {"seats": _made_up_result(game, names, chance)}, actor)


def _dealt(games: list[Game], chance: Random) -> Iterator[Game]:
    """From a deck that is shuffled when it runs out, so that chance leaves no game unplayed."""
    deck = [game for game in games for _ in range(4 if game.engine or game.slug == "catan" else 1)]
    while True:
        yield from chance.sample(deck, len(deck))


def _log_simulated(
    group: Group, actor: Actor, entry: PlayEntry, game: Game, names: list[str], chance: Random
) -> None:
    assert game.engine
    seats = [SeatEntry(name=name) for name in names]
    defaults = plain(game.engine.read_options({}))
    tick_boxes = [name for name, value in defaults.items() if isinstance(value, bool)]
    options = {name: not defaults[name] for name in tick_boxes if chance.random() < 0.3}
    options |= reviewer_of(game.engine).demo_options
    receipt = log_play(
        group, entry | {"seats": seats, "log_moves": True, "options": options}, actor
    )
    styles: list[Style] = ["usual"] * len(names)
    moves = made_up_moves(game.engine, styles, options, chance)
    play = group.play_set.get(uuid=receipt.play)
    record(
        play,
        [Change("move", move) for move in moves],
        actor,
        receipt.version,
        viewer=frozenset(range(len(names))),
    )


def _log_catan(
    group: Group, actor: Actor, entry: PlayEntry, names: list[str], chance: Random
) -> None:
    """A few rolls, then somebody builds, until one has ten points."""
    seats = [SeatEntry(name=name) for name in names]
    receipt = log_play(group, entry | {"seats": seats, "log_sheet": True}, actor)
    play = group.play_set.get(uuid=receipt.play)
    state, moves = history_of(play).replay.state, list[SheetMove]()
    while not at_target(state):
        [seat] = chance.choices(range(len(names)), [2 + SKILLS[name] for name in names])
        [row] = chance.choices(range(len(CATAN_ROWS)), CATAN_ROWS)
        turn: list[SheetMove] = [Roll(chance.randint(1, 6) + chance.randint(1, 6))]
        if state.sheet.rows[row].entry == "award":
            turn.append(Write(seat=seat, row=row, value=1))
        else:
            turn.append(Count(seat=seat, row=row, by=1))
        state, moves = reduce(sheet.ENGINE.apply, turn, state), moves + turn
    record(
        play, [Change("move", plain(move)) for move in (*moves, Finish())], actor, receipt.version
    )


def _made_up_result(game: Game, names: list[str], chance: Random) -> list[SeatEntry]:
    if game.cooperative:
        won = chance.random() < 0.55
        return [SeatEntry(name=name, won=won) for name in names]
    form = {name: chance.gauss(SKILLS[name], 1) for name in names}
    if game.uses_teams:
        winners = chance.choice((1, 2))
        teams = [index % 2 + 1 for index in range(len(names))]
        return [
            SeatEntry(name=n, team=t, won=t == winners) for n, t in zip(names, teams, strict=True)
        ]
    if typical := TYPICAL_SCORES.get(game.slug or ""):
        return [SeatEntry(name=n, score=str(round(typical * (1 + form[n] / 5)))) for n in names]
    return [SeatEntry(name=name, won=name == max(names, key=form.__getitem__)) for name in names]
