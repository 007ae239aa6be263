"""The scripts' plain logic, under Node."""

import json
import random
import subprocess

from ledger.events.results import decide
from ledger.plays.seating import bare_mark
from tests import needs
from tests.installation import ROOT

WINNERS = """
import { readFileSync } from "node:fs";
import { winnersOf } from "./config/static/play_form/winners.js";
const numbers = (entry) => winnersOf(entry)?.map((seat) => seat.number);
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(numbers)));
"""
PLAIN = ["", "", "5", "5", "7", "-2", "0", "2+3", "9-2+", "0.1+0.2", "0.3", "4.75", "007", "DNF"]
FOR_THE_SERVER = ["1O", "12,500", "1.250", "7 pts", "５", "1" * 16]


def node(*arguments, stdin=""):
    done = subprocess.run(
        [needs.node(), *arguments],
        cwd=ROOT,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_scripts_pass_their_unit_tests():
    files = sorted((ROOT / "tests" / "scripts").rglob("*.test.js"))
    assert files
    assert "# fail 0" in node("--test", "--test-reporter=tap", *files)


def random_entry(dice):
    def seldom(*values):
        return dice.choice(values) if dice.random() < 0.2 else None

    has_teams = dice.random() < 0.3
    seats = [
        {
            "number": number,
            "score": dice.choice(FOR_THE_SERVER if dice.random() < 0.03 else PLAIN),
            "won": seldom(True, False, False),
            "place": seldom(1, 2, 3),
            "team": dice.choice([1, 2, None]) if has_teams else None,
            "tie_break": seldom(-1, 1, 2),
        }
        for number in range(dice.randint(0, 5))
    ]
    return {
        "seats": seats,
        "scoring": dice.choice(["highest", "lowest"] * 2 + ["no_points", "one_loser", "places"]),
        "cooperative": dice.random() < 0.1,
        "ending": seldom("drawn", "unfinished", "unrecorded"),
    }


def test_the_winners_that_the_form_names_are_those_that_the_server_stores():
    dice = random.Random(1)
    entries = [random_entry(dice) for _ in range(4000)]
    named = json.loads(node("--input-type=module", "--eval", WINNERS, stdin=json.dumps(entries)))
    for entry, winners in zip(entries, named, strict=True):
        marks = [bare_mark(seat) for seat in entry["seats"]]
        result = decide(marks, entry["scoring"], entry["cooperative"], entry["ending"])
        if winners is None:
            assert any(seat["score"] in FOR_THE_SERVER for seat in entry["seats"]), entry
        else:
            assert winners == [seat.seat for seat in result.seats if seat.won], entry
