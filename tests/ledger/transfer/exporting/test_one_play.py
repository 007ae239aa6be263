"""One play as a file, out of one group and into another."""

import json

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from games.engines.errors import Refusal
from games.engines.registry import ENGINES
from ledger.people.groups import create_group
from ledger.store.history import read_history
from ledger.transfer import export_jobs
from tests.commands import run
from tests.games.engines.playing import PLAYS, play_file
from tests.ledger.transfer.exporting.club import (
    POKER,
    elsewhere,
    log_results,
    log_sheet,
    taken_out,
    told,
)
from tests.ledger.transfer.exporting.mangling import mangled, seeded
from tests.ledger.transfer.importing.exports import bring_in
from tests.scribe import seats

BLANK_ROW = {"sheet": {"rows": [{"name": " "}]}}


@pytest.fixture
def saved(api, scribe):
    def fetch(play, kind="file"):
        reply = api.get(f"{scribe.api}plays/{play.uuid}/{kind}/")
        assert reply.status_code == 200, reply.content
        return reply.content

    return fetch


def typed(**fields):
    return json.dumps({"format": 1, "seats": ["Ann", "Bo", "Cy"], "moves": [], **fields}).encode()


@pytest.mark.slow
def test_every_kind_of_result_travels_play_by_play(scribe, saved):
    log_results(scribe)
    there = create_group("Elsewhere", "UTC", None)
    for play in scribe.group.play_set.order_by("played", "pk"):
        assert bring_in(there, content := saved(play)).counts == (1, 0, 0, 0)
    assert told(there) == told(scribe.group)
    assert there.player_set.filter(name="Ann").count() == 2
    for group in (there, scribe.group):
        assert bring_in(group, content).counts == (0, 1, 0, 0)


def test_a_bg_stats_file_is_whose_who_asked_or_else_who_played_most(scribe, saved):
    def whose(content):
        file = json.loads(content)
        return next(p["name"] for p in file["players"] if p["id"] == file["userInfo"]["meRefId"])

    assert whose(taken_out(scribe.group, "bgstats")) == "Anonymous"
    play, other = (scribe.log("Golf", each) for each in (seats(Al=1, Bo=2), seats(Cy=1, Bo=2)))
    assert whose(taken_out(scribe.group, "bgstats")) == "Bo"
    scribe.group.membership_set.update(player=scribe.player("Cy"))
    export_jobs.write((job := export_jobs.ask_for(scribe.group.membership_set.get(), "bgstats")).pk)
    assert whose(job.file.read_bytes()) == whose(saved(other, "bgsplay")) == "Cy"
    assert whose(saved(play, "bgsplay")) == "Al"


def test_a_bg_stats_play_file_holds_that_play_and_nobody_else(scribe, saved):
    scribe.log("Golf", seats(Cy=1, Di=2), day="2024-01-01")
    content = saved(scribe.log("Catan", seats(Ann=1, Bo=2), day="2024-01-02"), "bgsplay")
    file = json.loads(content)
    assert ("about" in file, [each["name"] for each in file["players"]]) == (True, ["Ann", "Bo"])
    assert told(elsewhere(content)[0]) == told(scribe.group)[1:]


@pytest.mark.parametrize("slug", ENGINES)
def test_a_typed_file_of_any_game_is_imported_with_its_moves(db, slug):
    file = play_file(slug, "typical")
    there, _ = elsewhere((PLAYS / slug / "typical.json").read_bytes())
    play = there.play_set.get()
    assert play.game.game.engine_slug == slug
    assert read_history(play).replay.state == file.replay().state
    if outcome := file.replay().outcome:
        assert play.snapshot.winners == set(outcome.winners)


def test_moves_turn_order_house_rules_and_the_tables_own_result_come_along(scribe, saved):
    scribe.group.houserule_set.create(engine="cockroach-poker", code="must-call")
    seated = seats(Ann=None, Bo={"starts": True}, Cy=None)
    play = scribe.log("Cockroach Poker", seated, log_moves=True)
    scribe.move(play, *POKER, anyway=True)
    scribe.revise(play, seats=seats(Ann=False, Bo=False, Cy=True), finished=True)
    there, _ = elsewhere(saved(play))
    ours, theirs = (read_history(each) for each in (play, there.play_set.get()))
    assert (theirs.replay.state, theirs.record.waived) == (ours.replay.state, {"must-call"})
    assert theirs.record.snapshot.turn_order == (1, 2, 0)
    assert (theirs.record.snapshot.result.source, theirs.record.snapshot.winners) == ("table", {2})


def test_a_score_sheet_comes_with_its_rows(scribe, saved):
    there, _ = elsewhere(saved(log_sheet(scribe)))
    assert told(there) == told(scribe.group)[-1:]
    assert there.play_set.get().snapshot.result.source == "engine"
    assert {label.text for label in there.label_set.all()} == {"Eggs", "Nests"}


def test_a_typed_result_needs_no_engine_and_is_imported_once(group):
    content = typed(game="Catan", result={"winners": [1], "scores": [7, 10, 8.5]})
    assert [bring_in(group, content).counts for _ in range(2)] == [(1, 0, 0, 0), (0, 1, 0, 0)]
    assert [seat["place"] for seat in told(group)[0]["seats"]] == [3, 1, 2]


def test_a_file_of_a_result_says_that_it_has_no_replay(scribe, saved, tmp_path):
    (file := tmp_path / "play.json").write_bytes(saved(scribe.log("Bluff", seats(Ann=1, Bo=2))))
    run("replay", file).assert_refused("only a result")


@pytest.mark.parametrize("kind", ["file", "bgsplay"])
def test_a_play_with_secrets_cannot_be_saved(scribe, api, pages, kind):
    play = scribe.begin("inkognito", 4, play_file("inkognito", "typical").moves[:6])
    reply = api.get(f"{scribe.api}plays/{play.uuid}/{kind}/")
    assert (reply.status_code, "holds secrets" in reply.data["detail"]) == (400, True)
    assert f"/{kind}/" not in pages.get(play.get_absolute_url()).text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (typed(game="cockroach-poker", moves=[*POKER, POKER[0]]), f"Move {len(POKER) + 1} cannot"),
        (typed(game="chess", moves=[{}]), "no engine for “chess”"),
        (typed(game="Catan", result={"winners": [3]}), "a winner who has no seat"),
        (typed(game="Catan", result={"winners": [0], "scores": [1]}), "one item for each seat"),
        (typed(game="Catan", format=2), "has format 2"),
        (typed(game="Catan", details={"date": "2024-01-01"}), "unknown field `date`"),
        (typed(game="Catan", details={"day": "03/04/2024"}), "write a day as 2024-01-31"),
        (b"```json\n" + typed(game="Catan") + b"\n```", "not JSON: expecting value at line 1"),
        (typed(game="Catan", options={"\ud800": 1}), "half of a character"),
        (typed(game="sheet", options=BLANK_ROW, details={"game": {"name": "Go"}}), "be blank"),
        (typed(game="sheet"), "must name its game"),
        (typed(game="sheet", moves=[{}] * 3001), "limit of 3000 moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_play_file_is_refused_with_its_cause(db, tmp_path, content, cause):
    (file := tmp_path / "play.json").write_bytes(content)
    run("import", file, "--group", "New").assert_refused(cause)


def test_a_mangled_play_file_gives_a_result_or_a_refusal(scribe, saved):
    poker = scribe.begin("cockroach-poker", 3, POKER)
    result = scribe.log("Golf", seats(Ann=1, Bo={"team": 1, "roles": ["Red"]}), expansions=["Sand"])
    files = [json.loads(saved(play)) for play in (poker, log_sheet(scribe), result)]

    @seeded(40)
    @given(st.data())
    def check(data):
        content = json.dumps(mangled(data, data.draw(st.sampled_from(files)))).encode()
        with transaction.atomic():
            try:
                there, job = elsewhere(content)
            except Refusal as refusal:
                assert "\n" not in str(refusal)  # noqa: PT017
            else:
                assert (job.counts, len(told(there))) == ((1, 0, 0, 0), 1)
            transaction.set_rollback(True)

    check()
