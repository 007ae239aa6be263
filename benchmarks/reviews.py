"""Whether the reviews' chances come true, and whether their advice is any good.

`TABLETALLY_GAMES=bluff,woolfy` measures only those games.
"""

import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple

from benchmarks.harness import Ratio
from benchmarks.review_scorers import entries
from benchmarks.review_tables import TABLES, Tables
from games.engines.registry import AnyEngine, engine_for
from games.engines.replay import Replay, replay
from games.engines.reviewing import Played, Style, reviewer_of
from games.review.made_up import made_up_moves
from games.review.making import prospects_after, review

PLAYS = 300
POSITIONS = 20
"""About so many of a typical play are asked. Every position is as likely to be: a fixed number a
play would favour short plays, and how long a play lasts tells who wins it."""
BINS = 10
CHARGED = 20
TIMED = 7


class Forecast(NamedTuple):
    """Of one seat at one position."""

    style: str
    stated: float
    even: float
    leader: float
    won: bool


def measure(scale: float) -> Iterator[Ratio]:
    wanted = os.environ.get("TABLETALLY_GAMES", ",".join(TABLES)).split(",")
    plays = max(2, round(PLAYS * scale))
    for name in wanted:
        tables = TABLES[name]
        engine = engine_for(tables.engine)
        chances = (Random(f"time {seed}") for seed in range(TIMED))
        typical = [_play(engine, tables, ["usual"] * c.choice(tables.seats), c) for c in chances]
        stride = max(1, int(median(len(play.steps) for play in typical)) // POSITIONS)
        yield _time(name, typical)
        yield from _calibration(name, engine, tables, plays, stride)
        yield from _advice(name, engine, tables, plays)


def _play(engine: AnyEngine, tables: Tables, styles: Sequence[Style], chance: Random) -> Replay:
    options = chance.choice(tables.options)
    if tables.scorer:
        moves = entries(tables.scorer, len(styles), "sampler" not in styles, chance)
    else:
        moves = made_up_moves(engine, styles, options, chance)
    return replay(engine, range(len(styles)), options, moves)


def _time(name: str, plays: Sequence[Replay]) -> Ratio:
    taken = []
    for play in plays:
        began = time.process_time()
        review(play)
        taken.append(time.process_time() - began)
    return Ratio(f"{name}: a typical review, in processor time", median(taken), 5, 1)


def _calibration(
    name: str, engine: AnyEngine, tables: Tables, plays: int, stride: int
) -> Iterator[Ratio]:
    """Half of the plays are by the model's own players, and half by the sampler."""
    forecasts = list[Forecast]()
    ended = defaultdict[Style, list[Any]](list)
    for seed in range(plays):
        chance, style = Random(f"chances {seed}"), _in_turn(seed)
        play = _play(engine, tables, [style] * chance.choice(tables.seats), chance)
        alike = [state for options, state in ended[style] if options == _options(play)]
        most = reviewer_of(engine).precedents
        asked = range(chance.randrange(stride), len(play.steps), stride)
        forecasts += _forecasts(play, style, alike[-most:] if most else (), asked)
        ended[style].append((_options(play), play.state))
    if not forecasts:
        return
    yield Ratio(f"{name}: chances against what came true", _miss(forecasts), 5, 1, "points")
    yield Ratio(f"{name}: the same, bins by their size", _weighted_miss(forecasts), 5, 1, "points")
    for each in ("usual", "sampler"):
        part = [forecast for forecast in forecasts if forecast.style == each]
        yield Ratio(f"{name}: the same, {each} players only", _miss(part), 5, None, "points")
    stated = _brier(forecasts, "stated")
    yield Ratio(f"{name}: against an even guess", stated, _brier(forecasts, "even"), 1, "Brier")
    yield Ratio(f"{name}: against the leader", stated, _brier(forecasts, "leader"), 1, "Brier")


def _in_turn(seed: int) -> Style:
    return "sampler" if seed % 2 else "usual"


def _options(play: Replay) -> object:
    return getattr(play.start, "options", None)


def _forecasts(play: Replay, style: str, earlier: Sequence[Any], asked: range) -> list[Forecast]:
    assert play.outcome
    engine, seats, winners = play.engine, play.seat_count, play.outcome.winners
    found = []
    for count in asked:
        if prospects := prospects_after(play, count, earlier):
            even, leader = _guesses(engine, play.state_after(count), seats, len(winners))
            found += [
                Forecast(style, prospects.chances[seat], even, leader[seat], seat in winners)
                for seat in range(seats)
            ]
    return found


def _guesses(engine: AnyEngine, state: Any, seats: int, winning: int) -> tuple[float, list[float]]:
    """An even chance, and the chances if the leaders win. Both are told how many will win."""
    standings = engine.standings(state)
    if engine.is_cooperative(state):  # its standings count what is won, less what is lost
        return 0.5, [0.5 + 0.5 * ((each > 0) - (each < 0)) for each in standings]
    left = [winning - sum(other > own for other in standings) for own in standings]
    shares = [room / standings.count(own) for room, own in zip(left, standings, strict=True)]
    return winning / seats, [min(1, max(0, share)) for share in shares]


def _miss(forecasts: Sequence[Forecast]) -> float:
    """The mean, over the bins that hold any, of the gap between stated and true, in points."""
    return 100 * fmean(abs(fmean(gaps)) for gaps in _bins(forecasts))


def _weighted_miss(forecasts: Sequence[Forecast]) -> float:
    """A bin with few forecasts is mostly noise, and here counts for little."""
    return 100 * sum(abs(sum(gaps)) for gaps in _bins(forecasts)) / len(forecasts)


def _bins(forecasts: Sequence[Forecast]) -> list[list[float]]:
    bins = defaultdict[int, list[float]](list)
    for each in forecasts:
        bins[min(BINS - 1, int(each.stated * BINS))].append(each.stated - each.won)
    return list(bins.values())


def _brier(forecasts: Sequence[Forecast], guess: str) -> float:
    return fmean((getattr(each, guess) - each.won) ** 2 for each in forecasts)


def _advice(name: str, engine: AnyEngine, tables: Tables, plays: int) -> Iterator[Ratio]:
    """One seat takes the best choices among samplers; at a cooperative table, every seat does."""
    if not tables.judged:
        return
    costs, wins = defaultdict[Style, list[float]](list), defaultdict[Style, float](float)
    for seed in range(plays):
        chance = Random(f"advice {seed}")
        seats = chance.choice(tables.seats)
        mixed: list[Style] = ["best" if n == seed % seats else "sampler" for n in range(seats)]
        apart: list[list[Style]] = [["best"] * seats, ["sampler"] * seats]
        for styles in apart if engine.cooperative else [mixed]:
            play = _play(engine, tables, styles, chance)
            assert play.outcome
            for seat in play.outcome.winners:
                wins[styles[seat]] += 1 / styles.count(styles[seat])
            if seed < CHARGED:
                whole = Played(play.start, play.steps, winners=frozenset(play.outcome.winners))
                for decision in reviewer_of(engine).decisions(whole):
                    costs[styles[decision.seat]].append(decision.cost)
    best, sampler = fmean(costs["best"]), fmean(costs["sampler"])
    yield Ratio(f"{name}: the best choices' cost against a sampler's", best, sampler, 0.05, "each")
    yield Ratio(f"{name}: a sampler against the best", wins["sampler"], wins["best"], 1, "wins")
