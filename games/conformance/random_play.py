"""One random play, which the checks share."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.conformance.playing import OptionSet
from games.conformance.tapping import random_choice
from games.display.wording import Wording
from games.engines.contract import Step, plain
from games.engines.messages import say
from games.engines.prompts import Choice, Question, answer
from games.engines.registry import AnyEngine
from games.engines.replay import RawMove, Replay, first_state, replay, replay_on

MOST_MOVES = 3000
STATES_ASKED = 12


class RandomPlay:
    """The seats are in a shuffled turn order."""

    def __init__(self, engine: AnyEngine, players: int, options: OptionSet, seed: int) -> None:
        self.engine, self.options, self.seed = engine, options, seed
        self.order = Random(seed).sample(range(players), players)
        self.words = Wording(engine, {seat: f"Seat {seat}" for seat in self.order})
        self.moves = self.sampled()
        self.whole = self.replay(self.moves)

    def sampled(self) -> list[RawMove]:
        state, moves = first_state(self.engine, self.order, self.options), list[RawMove]()
        chance = Random(self.seed)
        while not self.engine.outcome(state) and len(moves) < MOST_MOVES:
            move = self.engine.sample(state, chance)
            state = self.engine.apply(state, move)
            moves.append(plain(move))
        return moves

    def replay(self, moves: Sequence[RawMove]) -> Replay:
        return replay(self.engine, self.order, self.options, moves)

    def tapped_at_random(self, most: int) -> Replay:
        """Another play, by a table that taps anything on any pad. Every button must have words."""
        engine, chance, so_far = self.engine, Random(self.seed), self.replay([])

        def tap(question: Question) -> Choice:
            assert self.words.text(question.text)
            assert all(self.words.text(choice.label) for choice in question.choices)
            return random_choice(question, chance)

        while len(so_far.moves) < most and not so_far.outcome:
            state = so_far.state
            repairs = Question(say("ask.repair"), engine.repairs(state))
            pads = [engine.prompt(state), engine.loose_prompt(state), repairs]
            [asked] = chance.choices(pads, [4, 3, 1])
            private = engine.private_prompt(state, chance.choice(self.order))
            asked = private if private and chance.random() < 0.4 else asked
            so_far = replay_on(so_far, len(so_far.steps), [answer(asked, tap)])
            assert so_far.failure is None, "the pad offered an impossible move"
        return so_far

    def some_steps(self) -> list[Step[Any, Any]]:
        steps = self.whole.steps
        chosen = Random(self.seed).sample(steps, min(len(steps), STATES_ASKED))
        return [steps[0], *chosen, steps[-1]]
