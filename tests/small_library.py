"""A library of a few games, which a test can correct and take in again."""

import shutil

from games.library.entry_files import FOLDER
from ledger.curation.library import take_in_library

ENTRIES = """
[birds]
name = "Birds"
other_names = { de = ["Vögel"], cs = ["Ptáci"] }
bgg_id = 900001
year = 2019
min_players = 1
max_players = 5
scoring = "highest"
categories = ["strategy"]
traits = ["creative"]
popularity = "household"
roles = ["Owl", "Wren"]
boards = ["Forest"]

[birds-at-sea]
name = "Birds at Sea"
expands = ["birds"]

[bird-flu]
name = "Bird Flu"
bgg_id = 900002
scoring = "no_points"
cooperative = true
campaign = true

[spies]
name = "Spies"
bgg_id = 900003
scoring = "no_points"
uses_teams = true
categories = ["party"]
sides = ["Red", "Blue"]

[moonlight]
name = "Moonlight"
scoring = "no_points"
uses_teams = true
sides = ["Village", "Pack"]
roles = ["Drifter"]
roles_on_side = { Village = ["Seer", "Baker"], Pack = ["Wolf"] }
run_as = "Narrator"

[catan]
name = "Catan"
bgg_id = 13
suggested = 1
"""
SHEET = """
name = "Score pad"
games = [900001]
checked = true
rows = [{ name = "Eggs", times = 2 }]
example = [{ totals = [2, 4], winners = [2], written = { Eggs = [1, 2] } }]
"""


class Library:
    def __init__(self, folder):
        self.folder = folder
        shutil.copy(FOLDER / "categories.toml", folder)
        for part, text in (("entries", ENTRIES), ("sheets", SHEET)):
            (folder / part).mkdir()
            (folder / part / "birds.toml").write_text(text, "utf-8")

    def take_in(self):
        take_in_library(self.folder)

    def correct(self, old, new, part="entries"):
        file = self.folder / part / "birds.toml"
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new), "utf-8")
        self.take_in()

    def take_in_the_real(self, key):
        """That game as it is shipped, with its sheet and those that share its file."""
        shutil.copy(FOLDER / "entries" / f"{key[:2]}.toml", self.folder / "entries")
        if (sheet := FOLDER / "sheets" / f"{key}.toml").exists():
            shutil.copy(sheet, self.folder / "sheets")
        self.take_in()
