"""The few pairs that the group's page reads give the same page as all of them would."""

import pytest

from analytics.dashboards.charts import group as charts
from analytics.dashboards.counts.overview import overview, overview_with
from analytics.dashboards.sentences.group import of_group
from analytics.projection import settling
from analytics.projection.refresh import refresh
from analytics.sums.evidence import Evidence
from analytics.sums.foremost import Foremost
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.web.links import Links
from benchmarks.club import Club
from ledger.store.directory import Directory


@pytest.mark.parametrize("players", [14, pytest.param(30, marks=pytest.mark.slow)])
def test_the_charts_and_the_sentences_are_those_of_all_the_pairs(db, monkeypatch, players):
    monkeypatch.setattr(settling, "TAIL", 10)
    club = Club(1, players, games=2)
    club.play(70)
    refresh(club.group.pk)
    scope, directory, links = Scope(club.group), Directory(club.group), Links(club.group, {})
    whole, sums, evidence = overview(scope, directory), Sums(scope), Evidence(club.group)
    pairs = Foremost(sums, directory)
    rivals = pairs.rivalries(charts.GRID, charts.MOST_PAIRS, evidence)
    company = pairs.company(charts.MOST_PAIRS)
    assert sum(len(each.rivals) for each in rivals) < 2 * pairs.pairs_who_met
    assert charts.head_to_head(rivals, links, pairs.pairs_who_met) == charts.head_to_head(
        whole.head_to_head, links
    )
    assert charts.company(company, links) == charts.company(whole.company, links)
    few = overview_with(company, rivals, sums, directory, evidence)
    assert list(of_group(few, links)) == list(of_group(whole, links))
