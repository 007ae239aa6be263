"""Every built-in engine, through the suite that the authors of other packages get."""

import pytest

from games.conformance import Conformance
from games.conformance.leaks import leaks
from games.conformance.random_play import RandomPlay
from games.display.engine_templates import own_template
from games.display.vetting import check_entry
from games.engines.contract import TABLE
from games.engines.registry import ENGINES, PACKAGES
from tests.games.engines.playing import PLAYS, own_option_sets
from tests.games.engines.secret_game import SecretGame


class BuiltIn(Conformance):
    """The usual run has every number of players, and every option at the smallest table."""

    @classmethod
    def marks_for(cls, players, options):
        return [pytest.mark.slow] if options and players != cls.engine.seat_counts[0] else []

    @pytest.mark.slow
    def test_a_table_that_breaks_rules_and_misses_moves_is_still_followed(self, table):
        super().test_a_table_that_breaks_rules_and_misses_moves_is_still_followed(table)

    @pytest.mark.slow
    def test_moves_that_leave_different_tables_do_not_read_alike(self):
        super().test_moves_that_leave_different_tables_do_not_read_alike()

    @pytest.mark.slow
    def test_a_table_that_breaks_rules_and_misses_moves_is_reviewed(self):
        super().test_a_table_that_breaks_rules_and_misses_moves_is_reviewed()

    def test_it_has_insights_rules_in_brief_and_a_catalog_entry(self):
        assert self.engine.insights
        assert own_template(self.engine.slug, "rules.html")
        assert PACKAGES[self.engine.slug].entry
        check_entry(self.engine.slug)


for slug, engine in ENGINES.items():
    name = f"Test{type(engine).__name__}"
    given = {"engine": engine, "plays": PLAYS / slug, "option_sets": own_option_sets(engine)}
    globals()[name] = type(name, (BuiltIn,), given)


def test_the_check_for_leaks_finds_one():
    class Careless(SecretGame):
        def view(self, state, viewer):
            return super().view(state, viewer | {0})

    assert leaks(RandomPlay(SecretGame(), 3, {}, seed=1)) == []
    assert leaks(RandomPlay(Careless(), 3, {}, seed=1)) == [TABLE, {1}, {2}]
