"""Corrections that take several moves together, and what a live pad says of them."""

import html
import json
import re
from uuid import uuid4

import pytest

from games.engines.contract import plain
from games.engines.registry import ENGINES
from ledger.plays.corrections import Change
from tests.games.engines.playing import play_file

POKER = play_file("cockroach-poker", "typical").moves


class Correcting:
    def __init__(self, scribe, pages, play):
        self.scribe, self.pages, self.play = scribe, pages, play
        self.ids = [move.id for move in scribe.visible(play).moves()]

    def page(self, number, replacing, entered=(), **more):
        query = {"replacing": replacing, "entered": json.dumps(entered)} | more
        return self.pages.get(f"{self.play.get_absolute_url()}moves/{self.ids[number - 1]}/", query)

    def save(self, page):
        """Send what the page's Save button holds."""
        changes = re.search(r'class="primary" data-at-rest data-save="(.*?)"', page.text)[1]
        version = re.search(r'data-version="(\d+)"', page.text)[1]
        body = {"expected_version": version, "changes": json.loads(html.unescape(changes))}
        url = f"{self.scribe.api}plays/{self.play.uuid}/events/"
        return self.pages.post(url, body, "application/json")

    def moves(self):
        return [each.move for each in self.scribe.visible(self.play).moves()]


@pytest.fixture
def correcting(scribe, pages):
    def begin(moves, slug="cockroach-poker", players=3, **options):
        return Correcting(scribe, pages, scribe.begin(slug, players, moves, **options))

    return begin


def test_half_a_round_cannot_be_saved_and_the_pad_asks_for_the_rest(correcting):
    play = correcting(POKER[:2] + POKER[4:7])
    half = play.page(3, 0, POKER[2:3]).text
    assert "Move 3 would be impossible. Cy still has a card to call or pass." in half
    assert "A spider? Cy says…" in half
    assert "Save the correction" not in half
    assert play.moves() == POKER[:2] + POKER[4:7]

    assert play.save(play.page(3, 0, POKER[2:4])).status_code == 201
    assert play.moves() == POKER[:7]


@pytest.mark.parametrize(
    ("logged", "number", "replacing", "entered", "right"),
    [
        (POKER[:7], 3, 2, [], POKER[:2] + POKER[4:7]),
        (POKER[:4], 3, 2, POKER[4:7], POKER[:2] + POKER[4:7]),
        (POKER[:2] + POKER[4:7], 3, 3, POKER[2:4], POKER[:4]),
    ],
    ids=["removed", "made longer", "made shorter"],
)
def test_a_round_is_changed_whole_and_one_undo_brings_it_back(
    scribe, correcting, logged, number, replacing, entered, right
):
    play = correcting(logged)
    receipt = play.save(play.page(number, replacing, entered)).json()
    assert play.moves() == right
    undos = [{"action": "undo", "target": id} for id in receipt["events"]]
    body = {"expected_version": receipt["version"], "changes": undos}
    play.pages.post(f"{scribe.api}plays/{play.play.uuid}/events/", body, "application/json")
    assert play.moves() == logged


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("slug", ENGINES)
def test_in_every_game_several_moves_take_the_place_of_one(correcting, slug):
    file = play_file(slug, "typical")
    whole = file.replay()
    moves = [plain(step.move) for step in whole.steps if not whole.engine.audience(step.move)][:4]
    play = correcting(moves[:2], slug, len(file.seats), **file.options)
    assert play.save(play.page(2, 1, moves[1:])).status_code == 201
    assert play.moves() == moves


def test_a_draft_collides_with_what_was_corrected_since_it_was_begun(scribe, correcting):
    play = correcting(POKER[:2] + POKER[4:7])
    since = play.play.version
    scribe.record(play.play, *(Change("insert", move, play.ids[2]) for move in POKER[2:4]))
    assert play.save(play.page(3, 0, POKER[2:4], since=since)).status_code == 409
    assert play.moves() == POKER[:7]


@pytest.mark.parametrize(
    "entered", ["[", "[1]", '[{"type": "dance"}]', "[" * 5000, json.dumps(POKER[:1] * 101)], ids=len
)
def test_a_garbled_draft_is_refused_in_words(correcting, entered):
    play = correcting(POKER[:2])
    url = f"{play.play.get_absolute_url()}moves/{play.ids[0]}/"
    assert play.pages.get(url, {"replacing": 0, "entered": entered}).status_code == 400


def test_a_draft_is_no_way_to_look_at_secrets(correcting):
    file = play_file("inkognito", "typical")
    whole = file.replay()
    end = next(n for n, step in enumerate(whole.steps) if whole.engine.reveals(step.after))
    secret = next(n for n, step in enumerate(whole.steps) if whole.engine.audience(step.move))
    last = max(n for n in range(end) if not whole.engine.audience(whole.steps[n].move))
    play = correcting(file.moves[:end], "inkognito", len(file.seats), **file.options)
    assert play.page(last + 1, 1, [file.moves[last]]).status_code == 200
    for move in (file.moves[end], file.moves[secret]):
        refused = play.page(last + 1, 1, [file.moves[last], move])
        assert "must be corrected by itself" in refused.text


def test_the_pad_names_the_last_thing_done_to_the_moves(scribe, pages):
    play = scribe.begin("cockroach-poker", 3, POKER[:1])

    def news():
        return re.search("data-news hidden>(.*?)<", pages.get(play.get_absolute_url()).text)[1]

    scribe.record(play, Change("start_clock"))
    assert news() == "Move 1: Ann hands Bo a card: “A bat.”"
    scribe.record(play, Change("undo", target=scribe.visible(play).moves()[0].id))
    assert news() == "Took back: Move 1: Ann hands Bo a card: “A bat.”"


def link(page, label):
    return html.unescape(re.search(rf'href="([^"]*)"[^>]*>{label}', page.text)[1])


def test_every_step_of_a_saved_draft_says_that_it_is_saved(scribe, pages, correcting):
    play = correcting(POKER[:7])
    move = f"{play.play.get_absolute_url()}moves/{play.ids[2]}/"
    first, other = (move + link(pages.get(move), "Correct several moves") for _ in range(2))
    second = link(pages.get(first), "Remove move 4 too")
    scribe.record(play.play, Change("move", POKER[7]))
    assert play.save(draft := pages.get(second)).status_code == 201
    assert "no-store" in draft["Cache-Control"]
    for step in (first, second):
        page = pages.get(step).text
        assert "This correction has been saved" in page
        assert "data-save" not in page
    assert "has been saved" not in pages.get(other).text


def test_saving_a_draft_again_enters_nothing_twice(correcting):
    play, draft = correcting(POKER[:2] + POKER[4:7]), uuid4()
    page = play.page(3, 0, POKER[2:4], draft=draft)
    play.save(page)
    play.save(page)
    assert "has been saved" in play.page(3, 0, POKER[2:4], draft=draft, since="").text
    assert play.moves() == POKER[:7]


def news_of(play):
    page = play.pages.get(play.play.get_absolute_url()).text
    assert "just logged a move" not in page
    return html.unescape(re.search("data-news hidden>(.*?)<", page)[1])


def test_the_pad_tells_all_of_a_correction_by_the_numbers_that_the_table_saw(scribe, correcting):
    play = correcting(POKER[:2] + POKER[4:7])
    play.save(play.page(3, 0, POKER[2:4]))
    said = [each.comment.text for each in scribe.visible(play.play).moves()]
    assert news_of(play) == f"Inserted move 3: {said[2]} Inserted move 4: {said[3]}"
    scribe.record(play.play, *(Change("undo", target=id) for id in play.ids[2:]))
    assert news_of(play) == " ".join(f"Took back: Move {n}: {said[n - 1]}" for n in (5, 6, 7))


def test_the_pad_counts_what_it_has_no_room_for(correcting):
    play = correcting(POKER[:7])
    play.save(play.page(3, 5))
    assert news_of(play).count("Took back") == 3
    assert news_of(play).endswith("History has 2 more changes.")
