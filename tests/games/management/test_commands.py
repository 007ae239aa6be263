"""`simulate` and `replay`. These tests have no database, so touching one would fail them."""

import json

import pytest

from games.engines.registry import ENGINES
from tests.commands import run
from tests.games.engines.playing import PLAYS

TYPICAL = PLAYS / "cockroach-poker" / "typical.json"


@pytest.fixture
def replayed(tmp_path):
    def replay(content=None, *flags, **changes):
        content = content or json.dumps(json.loads(TYPICAL.read_text()) | changes).encode()
        (tmp_path / "play.json").write_bytes(content)
        return run("replay", tmp_path / "play.json", *flags)

    return replay


@pytest.mark.parametrize("slug", ENGINES)
def test_a_simulated_play_depends_on_its_seed_alone_and_replays_cleanly(slug, replayed):
    table = ("--players", max(4, ENGINES[slug].seat_counts[0]))
    first, again, other = (run("simulate", slug, *table, "--seed", seed) for seed in (1, 1, 2))
    assert first.out == again.out != other.out
    done = replayed(first.out.encode(), "--json")
    report = json.loads(done.out)
    assert (done.code, report["finished"], report["warnings"], report["failure"]) == (
        0,
        True,
        [],
        None,
    )


def test_replay_tells_the_play_in_the_players_names():
    lines = run("replay", TYPICAL).out.splitlines()
    assert lines[0].strip() == "1. Ann hands Bo a card: “A bat.”"
    assert "Winners: Ann, Cy" in lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_play_file_may_be_saved_by_any_editor(replayed, encoding):
    assert replayed(TYPICAL.read_text().replace("\n", "\r\n").encode(encoding)).code == 0


def test_a_warning_exits_1_unless_it_is_a_house_rule(replayed):
    moves = [{"type": "offer", "seat": 1, "to": 0, "claim": "rat"}]
    done = replayed(None, "--json", moves=moves)
    assert done.code == 1
    assert json.loads(done.out)["warnings"] == [
        {
            "move": 1,
            "code": "out-of-turn",
            "params": {"seat": 1, "expected": 0},
            "text": "It is Ann’s turn, not Bo’s.",
        }
    ]
    assert replayed(moves=moves, house_rules=["out-of-turn"]).code == 0


def test_a_move_after_the_end_is_a_failure_that_keeps_the_outcome(replayed):
    moves = json.loads(TYPICAL.read_text())["moves"]
    done = replayed(None, "--json", moves=[*moves, moves[0]])
    report = json.loads(done.out)
    assert (done.code, report["winners"]) == (1, [0, 2])
    assert (report["failure"]["move"], report["failure"]["code"]) == (17, "after-the-end")


@pytest.mark.parametrize(
    ("content", "changes", "cause"),
    [
        (b" ", {}, "empty"),
        (b'{"format": 1, "game": "cock', {}, "cut off"),
        (b"date,game\n", {}, "not JSON"),
        (b"[" * 100_000, {}, "nested too deeply"),
        (b"[]", {}, "not a play file"),
        (None, {"format": 2}, "format 2"),
        (None, {"game": "chess"}, "no engine for “chess”"),
        (None, {"seats": ["Ann"]}, "2 to 6 players, not 1"),
        (None, {"options": {"jokers": True}}, "unknown field `jokers`"),
        (None, {"order": [0, 0, 1]}, "turn order"),
        (None, {"result": {"winners": [7]}}, "no seat"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_play_file_is_refused_in_one_sentence(replayed, content, changes, cause):
    replayed(content, **changes).assert_refused(cause)


def test_simulate_refuses_what_it_cannot_play():
    run("simulate", "chess").assert_refused("no engine")
    run("simulate", "cockroach-poker", "--players", 7).assert_refused("2 to 6 players")
    run("simulate", "cockroach-poker", "--players", 10**12).assert_refused("2 to 6 players")
    run("simulate", "cockroach-poker", "--options", "yes").assert_refused("JSON object")
