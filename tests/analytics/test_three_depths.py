"""A game that gains an engine keeps its results and sheets, and counts all three together."""

import json
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from games.catalog.entries import pick_up_engines
from games.engines.registry import ENGINES, PACKAGES
from games.models import Game
from ledger.plays.corrections import Change
from tests.scribe import NAMES, seats

PLAYS = Path(__file__).parents[1] / "fixtures" / "plays"
SCORED = [
    pytest.param(slug, marks=() if slug == "azul" else pytest.mark.slow)
    for slug, engine in ENGINES.items()
    if "replaces" in engine.phrases and PACKAGES[slug].entry.scoring == "highest"
]


@contextmanager
def before_the_engine(slug, library):
    library.take_in_the_real(PACKAGES[slug].entry.library)
    Game.objects.filter(engine_slug=slug).update(engine_slug="")
    with pytest.MonkeyPatch.context() as patch:
        patch.delitem(ENGINES, slug)
        yield Game.objects.get(slug=PACKAGES[slug].entry.library)
    pick_up_engines()


def refereed(scribe, game, slug):
    """Logs the game's typical play, and gives its file."""
    file = json.loads((PLAYS / slug / "typical.json").read_bytes())
    scribe.begin(game.slug, len(file["seats"]), file["moves"], **file["options"])
    return file


def on_the_sheet(scribe, game):
    """Everyone has the same in every row, but for one more to Bo in the first."""
    play = scribe.log(game.name, seats(Ann=None, Bo=None, Cy=None), log_sheet=True)
    row = scribe.visible(play).engine.read_options(play.snapshot.referee.options).sheet.rows[0]
    cell = {"type": "write", "row": 0} | ({"round": 1} if row.each_round else {})
    cells = (cell | {"seat": seat, "value": value} for seat, value in enumerate((1, 2, 1)))
    scribe.move(play, *cells, {"type": "finish"}, anyway=True)
    return play


@pytest.mark.parametrize("slug", SCORED)
def test_results_sheets_and_moves_are_counted_together(slug, scribe, library, pages):
    with before_the_engine(slug, library) as game:
        result = scribe.log(game.name, seats(Ann=7, Bo=5, Cy=3))
        sheet = on_the_sheet(scribe, game)
        assert scribe.game_figures(game.name).plays == 2
    on_sheets = 2 * scribe.winners(sheet)
    on_the_sheet(scribe, game)
    file = refereed(scribe, game, slug)
    scribe.revise(result, seats=seats(Ann=7, Bo=5, Cy=2000))
    scribe.record(sheet, Change("void"))
    scribe.record(sheet, Change("restore"))

    figures = scribe.game_figures(game.name)
    by_moves = [NAMES[seat] for seat in file["result"]["winners"]]
    wins = Counter({each.name: each.wins for each in figures.players})
    assert (figures.plays, +wins) == (4, Counter(["Cy", *on_sheets, *by_moves]))
    assert max(each.plays for each in figures.ratings) == 4
    assert max(each.best.score for each in figures.records) == 2000
    assert sum(band.winners + band.others for band in figures.spread) == 9 + len(file["seats"])
    assert figures.insights
    page = pages.get(f"{scribe.url}stats/games/{result.game.uuid}/").text
    assert "From 2 plays on a score sheet" in page
    assert "From 1 play logged move by move" in page
    for play in (result, sheet):
        for end in ("", "edit/"):
            assert pages.get(f"{scribe.url}plays/{play.uuid}/{end}").status_code == 200


def test_sides_and_roles_are_counted_together(scribe, library):
    with before_the_engine("avalon", library) as game:
        good, evil = {"team": 1, "won": True}, {"team": 2}
        merlin = good | {"roles": ["Merlin"]}
        scribe.log(game.name, seats(Ann=merlin, Bo=good, Cy=good, Di=evil, Ed=evil))
    file = refereed(scribe, game, "avalon")
    good_won = file["moves"][-1]["roles"].index("merlin") in file["result"]["winners"]

    figures = scribe.game_figures(game.name)
    sides = {side.name: (side.plays, side.wins) for side in figures.sides}
    assert sides == {"Good": (2, 1 + good_won), "Evil": (2, 1 - good_won)}
    roles = {role.name: (role.plays, role.wins) for role in figures.roles}
    assert roles["Merlin"] == (2, 1 + good_won)
