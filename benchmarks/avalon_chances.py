"""Fit the constants of Avalon's chances to real games, and measure them on others.

    python -m benchmarks.avalon_chances GAMES.jsonl [--write]

The file has a play file on each line. Its first two thirds choose the constants, and the last third
only measures them. `--write` stores them in the engine; without it, the stored ones are measured.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import log
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from games.engines.avalon.model import (
    MOST_REJECTIONS,
    TO_WIN,
    Quest,
    State,
    evil_seats,
    fails_needed,
    has_failed,
)
from games.engines.avalon.review import chances, suspicion
from games.engines.avalon.review.chances import Model
from games.engines.avalon.review.suspicion import Floats
from games.engines.play_file import read_play_file

NEWTON_STEPS, PLACES, BINS = 8, 3, 10


class Game(NamedTuple):
    positions: list[State]
    """Those in which either side could still win."""
    after_quests: list[State]
    end: State
    evil: tuple[int, ...]
    good_won: bool


Forecaster = Callable[[State], float]


def read_games(path: Path) -> Iterator[Game]:
    for line in path.read_bytes().splitlines():
        whole = read_play_file(line).replay()
        assert whole.outcome
        evil = evil_seats(whole.state.roles)
        steps = [step for step in whole.steps if _is_open(step.after)]
        yield Game(
            [whole.start, *(step.after for step in steps)],
            [step.after for step in steps if isinstance(step.move, Quest)],
            whole.state,
            evil,
            good_won=whole.outcome.winners != evil,
        )


def split(games: Sequence[Game]) -> tuple[Sequence[Game], Sequence[Game]]:
    return games[: 2 * len(games) // 3], games[2 * len(games) // 3 :]


def fit(games: Sequence[Game]) -> Model:
    model = Model(_fit_signs(games), (), _fit_merlin(games), _sabotage(games), _approval(games))
    return replace(model, quests=_fit_quests(model, games))


def forecasters(model: Model, fitted_to: Sequence[Game]) -> dict[str, Forecaster]:
    """The model, and the simpler forecasts that the same games give."""
    base, by_score = fmean(game.good_won for game in fitted_to), defaultdict(list)
    for game in fitted_to:
        for score in set(map(_score, game.positions)):
            by_score[score].append(game.good_won)
    table = {score: (sum(won) + base) / (len(won) + 1) for score, won in by_score.items()}
    return {
        "base rate": lambda state: base,
        "score table": lambda state: table.get(_score(state), base),
        "model": lambda state: chances.good_wins(model, state),
        "model, votes skipped": lambda state: chances.good_wins(model, without_votes(state)),
    }


def losses(forecast: Forecaster, game: Game, positions: Sequence[State]) -> list[float]:
    return [-log(p if game.good_won else 1 - p) for p in map(forecast, positions)]


def without_votes(state: State) -> State:
    past = tuple(replace(each, approve=None) for each in state.past)
    return replace(state, past=past, open=state.open and replace(state.open, approve=None))


def _is_open(state: State) -> bool:
    is_won = state.successes == TO_WIN and not state.merlin
    return not (
        is_won or state.roles or state.failures == TO_WIN or state.rejections == MOST_REJECTIONS
    )


def _score(state: State) -> tuple[int, int, bool]:
    return state.successes, state.failures, state.merlin


def _fit_signs(games: Sequence[Game]) -> tuple[float, ...]:
    """So that after each quest the true evil set is as likely as it can be."""
    options, chosen = [], []
    for game in games:
        players = game.end.players
        truth = suspicion.traitors_on(players, game.evil) == len(game.evil)
        shown, left = np.zeros((len(truth), len(suspicion.SIGNS))), np.ones(len(truth), bool)
        for each in game.end.past:
            shown = shown + suspicion.signs(players, each)
            left = left & suspicion.is_possible(players, each)
            if each.fails is not None:
                options.append(shown[left])
                chosen.append(shown[truth][0])
    return _likeliest_weights(options, chosen)


def _fit_quests(model: Model, games: Sequence[Game]) -> tuple[float, ...]:
    """Once with the votes and once without, since a table may log either way."""
    cases = []
    for game in games:
        between = [game.positions[0], *(s for s in game.after_quests if s.successes < TO_WIN)]
        for state in (*between, *map(without_votes, between)):
            now = chances.lull(model, state)
            terms = chances.quest_terms(now, chances.ways_to_succeed(now))
            cases.append((terms, game.end.successes == TO_WIN))
    return _logistic_weights(cases)


def _fit_merlin(games: Sequence[Game]) -> tuple[float, ...]:
    tried = ((game.end, game.good_won) for game in games if game.end.target is not None)
    return _logistic_weights(
        [(chances.merlin_terms(e.players, e.failures), won) for e, won in tried]
    )


def _logistic_weights(cases: Sequence[tuple[Sequence[float], bool]]) -> tuple[float, ...]:
    options = [np.outer((0.0, 1.0), terms) for terms, _ in cases]
    return _likeliest_weights(options, [np.multiply(terms, came) for terms, came in cases])


def _likeliest_weights(options: Sequence[Floats], chosen: Sequence[Floats]) -> tuple[float, ...]:
    """A conditional logit by Newton's method, with a standard normal prior on each weight."""
    rows, sizes = np.concatenate(options), [len(each) for each in options]
    starts, weights = np.cumsum([0, *sizes[:-1]]), np.zeros(rows.shape[1])
    for _ in range(NEWTON_STEPS):
        odds = np.exp(rows @ weights)
        shares = rows * (odds / np.repeat(np.add.reduceat(odds, starts), sizes))[:, None]
        means = np.add.reduceat(shares, starts)
        slope = np.sum(chosen, axis=0) - means.sum(axis=0) - weights
        curvature = shares.T @ rows - means.T @ means + np.eye(len(weights))
        weights = weights + np.linalg.solve(curvature, slope)
    return tuple(round(float(each), PLACES) for each in weights)


def _sabotage(games: Sequence[Game]) -> tuple[float, ...]:
    failed = defaultdict(list)
    for game in games:
        players = game.end.players
        for each in (each for each in game.end.past if each.fails is not None):
            if len(set(game.evil) & set(each.team)) >= fails_needed(players, each.quest):
                failed[suspicion.urgency(each)].append(has_failed(players, each))
    return tuple(round(fmean(failed[urgency]), PLACES) for urgency in sorted(failed))


def _approval(games: Sequence[Game]) -> tuple[float, ...]:
    went = defaultdict(list)
    for each in (each for game in games for each in game.end.past):
        went[each.rejections == MOST_REJECTIONS - 1].append(bool(each.went))
    return round(fmean(went[False]), PLACES), round(fmean(went[True]), PLACES)


def _as_toml(model: Model) -> str:
    lines = ["# Made by `python -m benchmarks.avalon_chances`. `chances.Model` says what each is."]
    named = {
        "signs": suspicion.SIGNS,
        "quests": chances.QUEST_TERMS,
        "merlin": chances.MERLIN_TERMS,
    }
    for name, meanings in named.items():
        pairs = zip(getattr(model, name), meanings, strict=True)
        lines += [f"{name} = [", *(f"  {weight}, # {meaning}" for weight, meaning in pairs), "]"]
    lines += [f"sabotage = {list(model.sabotage)}", f"approval = {list(model.approval)}"]
    return "\n".join([*lines, ""])


def report(model: Model, fitted_to: Sequence[Game], measured: Sequence[Game]) -> Iterator[str]:
    known = forecasters(model, fitted_to)
    for part in ("after_quests", "positions"):
        found = {
            name: [losses(forecast, game, getattr(game, part)) for game in measured]
            for name, forecast in known.items()
        }
        count = sum(map(len, found["model"]))
        yield f"{part}: {count} in {len(measured)} games"
        for name, by_game in found.items():
            yield f"  {name}: log loss {sum(map(sum, by_game)) / count:.3f}"
        gains = [sum(a) - sum(b) for a, b in zip(found["score table"], found["model"], strict=True)]
        error = stdev(gains) * len(gains) ** 0.5 / count
        yield f"  gain on the score table: {sum(gains) / count:.3f}, standard error {error:.3f}"
    bins = defaultdict(list)
    for game in measured:
        for stated in map(known["model"], game.positions):
            bins[int(stated * BINS)].append((stated, game.good_won))
    for _, pairs in sorted(bins.items()):
        stated, won = map(fmean, zip(*pairs, strict=True))
        yield f"given {stated:.0%}, good won {won:.0%} of {len(pairs)} positions"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.avalon_chances", description=__doc__)
    parser.add_argument("games", type=Path, metavar="GAMES.jsonl")
    parser.add_argument("--write", action="store_true", help="fit the constants and store them")
    arguments = parser.parse_args()
    fitted_to, measured = split(list(read_games(arguments.games)))
    if arguments.write:
        chances.CONSTANTS.write_text(_as_toml(fit(fitted_to)), "utf-8")
    print(*report(chances.fitted(), fitted_to, measured), sep="\n")


if __name__ == "__main__":
    main()
