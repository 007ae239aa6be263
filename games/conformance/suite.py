"""The checks, at every size of table and with every option."""

import json
import os
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import ClassVar

import django
import msgspec
import pytest
from django.apps import apps
from django.template.loader import render_to_string

from games.conformance.boards import swaps
from games.conformance.commentary import reading_alike
from games.conformance.leaks import leaks
from games.conformance.playing import OptionSet, options_to_try
from games.conformance.random_play import RandomPlay
from games.conformance.reviews import checked_review, review_leaks
from games.conformance.tapping import question_for, random_move, ways_to_tap
from games.display.engine_templates import check_templates, own_template
from games.engines.contract import TABLE, plain
from games.engines.errors import Impossible
from games.engines.insights import Fact
from games.engines.play_file import read_play_file
from games.engines.registry import ENGINES, PROBLEMS, AnyEngine
from games.engines.replay import Replay, replay, replay_on
from games.engines.reviewing import Reviewer, Style, reviewer_of
from games.review.made_up import made_up_moves


class Conformance:
    """Subclass it under a name that begins with `Test`, and give it an `engine` and its `plays`."""

    engine: ClassVar[AnyEngine]
    plays: ClassVar[Path]
    """A folder of play files, with one for each ending."""
    option_sets: ClassVar[Sequence[OptionSet]] = ()
    """Values to try for the options that are not tick boxes."""

    @classmethod
    def options_tried(cls) -> list[OptionSet]:
        return options_to_try(cls.engine, cls.option_sets)

    @classmethod
    def marks_for(cls, players: int, options: OptionSet) -> list[pytest.MarkDecorator]:
        """For a project that leaves some tables out of its usual run."""
        return []

    @classmethod
    def setup_class(cls) -> None:
        """Django puts messages into words. No database is opened."""
        if not apps.ready:
            os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
            django.setup()

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "table" in metafunc.fixturenames:
            tables = [
                pytest.param(
                    (players, number),
                    id=f"{players}-{'+'.join(options) or 'default'}",
                    marks=self.marks_for(players, options),
                )
                for players in self.engine.seat_counts
                for number, options in enumerate(self.options_tried())
            ]
            metafunc.parametrize("table", tables, indirect=True)

    @pytest.fixture
    def table(self, request: pytest.FixtureRequest) -> RandomPlay:
        return self._table(*request.param)

    @classmethod
    @cache
    def _table(cls, players: int, number: int) -> RandomPlay:
        return RandomPlay(cls.engine, players, cls.options_tried()[number], 100 * players + number)

    def test_it_is_installed_with_its_table(self) -> None:
        why = " ".join(PROBLEMS) or "No installed package has an entry point for this engine."
        assert type(ENGINES.get(self.engine.slug)) is type(self.engine), why
        check_templates(self.engine.slug)

    def test_its_table_can_be_drawn(self) -> None:
        engine, play = self.engine, self._table(self.engine.seat_counts[0], 0)
        seats = {seat: {"name": name, "colour": seat} for seat, name in play.words.names.items()}
        for state in (*(step.before for step in play.some_steps()), play.whole.state):
            turn = None if engine.outcome(state) else engine.turn(state)
            context = {"view": engine.view(state, TABLE), "table": {"turn": turn}}
            context |= {"seats": seats, "words": play.words}
            assert render_to_string(own_template(engine.slug, "table.html") or "", context).strip()

    def test_a_random_legal_play_ends_with_no_warning(self, table: RandomPlay) -> None:
        outcome, seats = table.whole.outcome, set(table.order)
        assert table.whole.failure is None
        assert [warning for step in table.whole.steps for warning in step.warnings] == []
        assert outcome, f"the play has not ended after {len(table.moves)} moves"
        assert outcome.ending in table.engine.endings
        assert set(outcome.winners) <= seats
        is_alone = outcome.undecided and len(seats) == 1
        assert outcome.winners or outcome.drawn or table.engine.cooperative or is_alone
        if outcome.places and not outcome.drawn:
            assert {seat for seat in seats if outcome.places[seat] == 1} == set(outcome.winners)
        one_more = replay_on(table.whole, len(table.moves), table.moves[-1:])
        assert one_more.failure
        assert one_more.failure.reason.code == "after-the-end"

    def test_replay_is_deterministic_and_moves_survive_json(self, table: RandomPlay) -> None:
        assert table.sampled() == table.moves
        stored = json.dumps(table.moves, sort_keys=True)
        again = table.replay(json.loads(stored, parse_float=lambda text: pytest.fail("a float")))
        assert again.steps == table.whole.steps
        assert [plain(step.move) for step in again.steps] == table.moves

    def test_any_prefix_replays_to_an_immutable_state(self, table: RandomPlay) -> None:
        earlier = table.replay([])
        for count in range(len(table.moves)):
            kept = len(earlier.steps)
            earlier = replay_on(earlier, kept, table.moves[kept:count])
            assert earlier.failure is None
            assert earlier.outcome is None
            assert hash(earlier.state) == hash(table.whole.state_after(count))
            assert table.engine.turn(earlier.state) in table.order
            assert len(table.engine.standings(earlier.state)) == len(table.order)

    def test_the_pad_offers_the_move_that_was_made_and_only_legal_moves(
        self, table: RandomPlay
    ) -> None:
        engine, chance = table.engine, Random(table.seed)
        for step in table.some_steps():
            question = question_for(engine, step.before, step.move)
            assert question, step.move
            assert next(ways_to_tap(engine, question, plain(step.move)), None), step.move
            for _ in range(8):
                move = engine.read_move(random_move(question, chance))
                assert list(engine.check(step.before, move)) == [] or question.unchecked, move

    def test_a_table_that_breaks_rules_and_misses_moves_is_still_followed(
        self, table: RandomPlay
    ) -> None:
        """Every message and fact must come out too, whatever state the play gets into."""
        engine, play = table.engine, table.tapped_at_random(80)
        for step in play.steps:
            assert all(map(table.words.text, [engine.comment(step), *step.warnings]))
            assert plain(engine.view(step.after, TABLE))
        _checked_facts(play, table.order)

    def test_moves_in_any_order_are_taken_or_refused_in_words(self, table: RandomPlay) -> None:
        engine, state = table.engine, table.whole.start
        for step in Random(table.seed).sample(table.whole.steps, min(len(table.moves), 150)):
            try:
                messages = list(engine.check(state, step.move))
                state = engine.apply(state, step.move)
            except Impossible as error:
                messages = [error.reason]
            assert all(map(table.words.text, messages))
            state = step.before if engine.outcome(state) else state

    def test_moves_on_different_boards_leave_the_same_scores_in_either_order(self) -> None:
        engine = self.engine
        for number in range(len(self.options_tried()) if engine.has_boards else 0):
            found = list(swaps(self._table(engine.seat_counts[-1], number).whole))
            assert found, "no move can change places with another board's"
            for first, second, swapped in found:
                scores = engine.so_far(second.after).scores
                assert scores, "a game with boards must give `scores`"
                assert engine.so_far(swapped).scores == scores, (first.move, second.move)

    def test_everything_that_it_says_has_words(self, table: RandomPlay) -> None:
        engine, whole = table.engine, table.whole
        said = [*engine.set_up(whole.start), *map(engine.comment, whole.steps)]
        assert len(said) > len(whole.steps), "set_up says nothing"
        assert all(map(table.words.text, said))
        assert _checked_facts(whole, table.order) or not engine.insights

    def test_no_view_leaks_a_secret(self, table: RandomPlay) -> None:
        assert leaks(table) == []
        secret = any(table.engine.audience(step.move) for step in table.whole.steps)
        assert table.engine.has_secrets or not secret
        assert not (secret and review_leaks(table))

    def test_a_whole_play_is_reviewed(self) -> None:
        engine, cycle = self.engine, list[Style](["best", "sampler", "usual"])
        styles = [cycle[seat % 3] for seat in range(engine.seat_counts[0])]
        moves = made_up_moves(engine, styles, {}, Random(1))
        whole = replay(engine, range(len(styles)), {}, moves)
        assert whole.outcome
        assert not any(step.warnings for step in whole.steps)
        made = checked_review(whole)
        assert made.awards or type(reviewer_of(engine)).awards is Reviewer.awards
        early = checked_review(replay_on(whole, min(12, len(moves) - 1), []))
        assert not early.chances or early.chances == (made.chances or ())[: len(early.chances)]

    def test_a_table_that_breaks_rules_and_misses_moves_is_reviewed(self) -> None:
        """Each option is tried once, going through the numbers of players."""
        counts = self.engine.seat_counts
        for number in range(max(2, len(tried := self.options_tried()))):
            table = self._table(counts[-(number % len(counts))], number % len(tried))
            checked_review(table.tapped_at_random(30))

    def test_moves_that_leave_different_tables_do_not_read_alike(self) -> None:
        assert reading_alike(self.engine, self.options_tried()[:2]) == {}

    def test_it_can_resume_and_adjust_and_names_its_parts(self) -> None:
        engine = self.engine
        kinds = msgspec.json.schema(engine.move_type)["discriminator"]["mapping"]
        assert {"resume", "adjust"} <= kinds.keys()
        options = (f"option.{name}" for name in engine.options_type.__struct_fields__)
        endings = (f"ending.{name}" for name in engine.endings)
        assert {"standing", *options, *endings} <= engine.phrases.keys()

    def test_every_option_is_tried(self) -> None:
        tried = {name for options in self.options_tried() for name in options}
        assert tried == set(self.engine.options_type.__struct_fields__), "add to `option_sets`"

    def test_each_ending_has_a_play_file_whose_result_the_engine_reaches(self) -> None:
        """The files' results are worked out from the rules, not by running the engine."""
        reached = set()
        for path in sorted(self.plays.glob("*.json")):
            file = read_play_file(path.read_bytes())
            whole = file.replay()
            assert whole.failure is None, path
            assert not any(step.warnings for step in whole.steps), path
            assert whole.outcome, path
            assert file.result, path
            assert list(whole.outcome.winners) == file.result.winners, path
            assert plain(whole.outcome.scores) == file.result.scores, path
            reached.add(whole.outcome.ending)
        assert reached == set(self.engine.endings)


def _checked_facts(whole: Replay, seats: Iterable[int]) -> list[Fact]:
    engine, winners = whole.engine, frozenset(whole.outcome.winners) if whole.outcome else None
    facts = list(engine.facts(whole.steps, winners))
    for fact in facts:
        assert fact.insight in {insight.key for insight in engine.insights}
        assert {fact.seat, fact.other} <= {None, *seats}
        assert fact.count > 0
        for label in filter(None, (fact.label, fact.across)):
            assert label in engine.terms or label.lstrip("-").isdecimal()
    return facts
