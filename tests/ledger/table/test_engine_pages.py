"""Every engine's templates, through the pages and the dashboards that use them."""

import re
from random import Random

import pytest

from games.engines.registry import ENGINES
from games.engines.replay import simulate
from games.models import Game
from tests.catalog_slugs import game_slug
from tests.games.engines.playing import option_sets
from tests.scribe import seats

CHOICES = "data-sets|data-packed"
TABLES = [
    pytest.param(
        *(engine, engine.seat_counts[-(number % 2)], options),
        id=f"{engine.slug}-{number}",
        marks=[pytest.mark.slow] if number or engine.slug != "cockroach-poker" else [],
    )
    for engine in ENGINES.values()
    for number, options in enumerate(option_sets(engine))
]


@pytest.mark.parametrize(("engine", "players", "options"), TABLES)
def test_a_play_can_be_shown_at_every_stage(scribe, pages, engine, players, options):
    moves = simulate(engine, range(players), options, Random(players))
    play = scribe.begin(engine.slug, players, **options)
    here = play.get_absolute_url()
    assert f"Set-up for {players} player{'s' * (players > 1)}<" in pages.get(here).text
    assert "How to play" in pages.get(here + "rules/").text

    stride = len(moves) // 4 + 1
    for start in range(0, len(moves), stride):
        assert re.search(CHOICES, pages.get(here).text)
        assert "data-sets" in pages.get(here + "?prompt=other").text
        scribe.move(play, *moves[start : start + stride])

    assert play.status == "finished"
    assert not re.search(CHOICES, pages.get(here).text)
    last = scribe.visible(play).moves()[-1]
    for page in (f"replay/?after={stride}", f"moves/{last.id}/", "edit/"):
        assert pages.get(here + page).status_code == 200
    assert scribe.game_figures(play.game.name).plays_with_moves == 1
    assert 'id="insights"' in pages.get(f"{scribe.url}stats/games/{play.game.uuid}/").text
    assert (
        "How to play"
        in pages.get(Game.objects.get(slug=game_slug(engine.slug)).get_absolute_url()).text
    )


def test_the_undo_button_says_whether_the_play_would_go_on(scribe, pages):
    play = scribe.begin("cockroach-poker", 2)
    for winner, label in (("Ann", "Undo the end"), ("Bo", "Undo the correction")):
        scribe.revise(play, finished=True, seats=seats(Ann=winner == "Ann", Bo=winner == "Bo"))
        assert label in pages.get(play.get_absolute_url()).text


def test_the_form_holds_an_engines_options_only_when_it_needs_them(scribe, pages):
    def holds(query):
        return 'data-engine="woolfy"' in pages.get(f"{scribe.url}log/?{query}").text

    rematch = f"rematch={scribe.begin('woolfy').uuid}"
    assert [holds(each) for each in ("", "options=woolfy", "offline", rematch)] == [
        False,
        *[True] * 3,
    ]
    assert pages.get(f"{scribe.url}log/?options=nothing").status_code == 404
