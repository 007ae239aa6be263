"""The score sheet's scripts agree with the server."""

import json
from decimal import Decimal
from random import Random

from games.engines.contract import plain
from games.sheets.checking import read_definition
from ledger.events.scores import read_score
from tests.games.engines.sheet_maker import random_sheet
from tests.games.library.shipped import sheet_files
from tests.scripts.test_scripts import node

EACH = """
import { readFileSync } from "node:fs";
import { countRoundsWon, definitionOf, fieldsOf } from "./config/static/sheets/definition.js";
import { addUp } from "./config/static/sheets/sums.js";
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(%s)));
"""


def through(function, inputs):
    script = EACH % function
    return json.loads(node("--input-type=module", "--eval", script, stdin=json.dumps(inputs)))


def test_a_cell_works_a_sum_out_as_the_server_does():
    dice = Random(1)
    keys = [*"0123456789", *"257.+-××"]
    typed = ["".join(dice.choices(keys, k=dice.randint(1, 9))) for _ in range(3000)]
    read = [pair for pair in zip(typed, through("addUp", typed), strict=True) if pair[1]]
    assert sum("×" in text for text, _ in read) > 300
    assert [text for text, value in read if Decimal(value) != read_score(text)] == []
    edges = {"5×2+3": "13", "2-3×-2": "8", "0.5×0.001": None, "99999×99999": None, "×2": None}
    assert through("addUp", list(edges)) == list(edges.values())


def test_a_sheet_comes_out_of_the_builder_as_it_went_in():
    dice = Random(1)
    sheets = [each.definition for each in sheet_files()] + [random_sheet(dice) for _ in range(300)]
    opened = [[plain(sheet), {text: f"{text}!" for text in sheet.stock_texts}] for sheet in sheets]
    saved = through("([sheet, words]) => definitionOf(fieldsOf(sheet, words))", opened)
    for sheet, sent in zip(sheets, saved, strict=True):
        assert read_definition(sent) == sheet


def test_a_row_that_is_renamed_in_the_builder_is_the_table_s_own():
    rename = """(sheet) => {
        const fields = fieldsOf(sheet, { Eggs: "Vejce", Birds: "Ptáci" });
        fields.rows[0].name += " a ryby";
        return definitionOf(fields).rows.map((row) => [row.name, row.stock ?? false]);
    }"""
    sheet = {"rows": [{"name": name, "stock": True} for name in ("Birds", "Eggs")]}
    assert through(rename, [sheet]) == [[["Ptáci a ryby", False], ["Eggs", True]]]


def test_the_builder_turns_rounds_of_points_into_rounds_won():
    twice = """(sheet) => {
        const [fields, names] = [fieldsOf(sheet), { points: "Points", won: "Won" }];
        countRoundsWon(fields, names, () => "new");
        countRoundsWon(fields, names, () => "newer");
        return definitionOf(fields);
    }"""
    [sent] = through(twice, [{"rows": [{"each_round": True}], "scoring": "lowest"}])
    sheet = read_definition(sent)
    points, won = sheet.rows
    assert (sheet.scoring, points.name, points.helper) == ("highest", "Points", True)
    assert (won.worked_out.of, won.fewest, won.most) == ((0,), (1,), ())
