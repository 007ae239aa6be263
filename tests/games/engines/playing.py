"""Helpers for the tests of any engine."""

from collections import defaultdict
from importlib import import_module
from pathlib import Path

from games.engines.contract import plain
from games.engines.errors import Malformed
from games.engines.play_file import read_play_file
from games.engines.replay import replay

PLAYS = Path(__file__).parents[2] / "fixtures" / "plays"


def play_file(slug, name):
    return read_play_file((PLAYS / slug / f"{name}.json").read_bytes())


def played(engine, players, moves, **options):
    return replay(engine, range(players), options, moves)


def verdict(engine, players, moves, **options):
    """Of the last move: its warnings' codes, or why it is impossible. The rest must be possible."""
    result = played(engine, players, moves, **options)
    if result.failure:
        assert result.failure.index == len(moves) - 1, result.failure
        return f"impossible: {result.failure.reason.code}"
    return [warning.code for warning in result.steps[-1].warnings]


def summed_facts(result, insight, winners=()):
    """{(seat, label or other): (value, count)} for one insight."""
    sums = defaultdict(lambda: (0, 0))
    for fact in result.engine.facts(result.steps, None if winners is None else frozenset(winners)):
        if fact.insight == insight:
            key = (fact.seat, fact.label if fact.other is None else fact.other)
            sums[key] = (sums[key][0] + fact.value, sums[key][1] + fact.count)
    return dict(sums)


def option_sets(engine):
    """The defaults, each tick box flipped, and the `OPTION_SETS` of the game's own test package."""
    defaults = plain(engine.read_options({}))
    flipped = [{name: not value} for name, value in defaults.items() if isinstance(value, bool)]
    package = import_module("tests." + type(engine).__module__.removesuffix(".engine"))
    return [{}, *flipped, *getattr(package, "OPTION_SETS", [])]


def question_for(engine, state, move):
    """The pad on which this move is entered: the table's, or its author's own."""
    audience = engine.audience(move)
    return engine.prompt(state) if audience is None else engine.private_prompt(state, min(audience))


def digits_for(choice):
    """What has to be keyed in before tapping a choice that `taps_for` found."""
    if not choice.amount:
        return ""
    value = choice.sets[choice.amount.field]
    value = value[-1] if choice.amount.in_list else value
    return "" if value == choice.amount.start else str(value)


def tap_count(taps):
    return sum(1 + len(digits_for(choice)) for _, choice in taps)


def random_choice(question, chance):
    choice = chance.choice(question.choices)
    if not choice.amount:
        return choice
    least, most = choice.amount.least, choice.amount.most
    return choice.with_amount(chance.choice([least, most, chance.randint(least, most)]))


def taps_for(engine, question, move):
    """The fewest taps on the pad that give this move, as (position, choice); None if none do."""
    wanted = plain(engine.read_move(move))

    def fits(name, value):
        if isinstance(value, list):
            return isinstance(wanted.get(name), list) and wanted[name][: len(value)] == value
        return name in wanted and wanted[name] == value

    def keyed_in(choice, so_far):
        amount = choice.amount
        value = wanted.get(amount.field)
        if amount.in_list and isinstance(value, list):
            value = next(iter(value[len(so_far.get(amount.field, [])) :]), None)
        in_range = isinstance(value, int) and amount.least <= value <= amount.most
        return choice.with_amount(value) if in_range else None

    def paths(pending, so_far, is_first):
        if not pending:
            try:
                if plain(engine.read_move(so_far)) == wanted:
                    yield []
            except Malformed:
                pass
            return
        choices = pending[0].choices
        for position, offered in enumerate(choices):
            choice = keyed_in(offered, so_far) if offered.amount else offered
            if choice is None:
                continue
            merged = so_far | {
                name: [*so_far.get(name, []), *value] if isinstance(value, list) else value
                for name, value in choice.sets.items()
            }
            if all(fits(name, merged[name]) for name in choice.sets):
                tap = [(position, choice)] if is_first or choice.amount or len(choices) > 1 else []
                for rest in paths([*choice.then, *pending[1:]], merged, False):
                    yield tap + rest

    return min(paths([question], {}, True), key=tap_count, default=None)
