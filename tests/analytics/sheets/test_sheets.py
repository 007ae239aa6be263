"""What score sheets show, logged here or imported. Expected figures are counted by hand."""

import json
import re
from collections import defaultdict

import pytest

from analytics.models import Settled
from analytics.projection import settling
from analytics.projection.refresh import refresh
from analytics.sheets.counting import sheet_figures
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from games.models import Sheet
from ledger.plays.corrections import Change
from ledger.store.directory import Directory
from tests import needs
from tests.ledger.transfer.importing.exports import bring_in, export, later, play, seat, take_back
from tests.scribe import seats

FINISH = {"type": "finish"}


def figures(scribe, game):
    refresh(scribe.group.pk)
    played = scribe.group.groupgame_set.get(game__name=game)
    return sheet_figures(Sums(Scope(scribe.group), played), Directory(scribe.group))


def write(seat, row, value, round=0):
    return {"type": "write", "seat": seat, "row": row, "round": round, "value": value}


def test_points_by_category_records_and_dice(scribe, pages):
    def catan(day, cities, rolls):
        logged = scribe.log("Catan", seats(Ann=None, Bo=None), log_sheet=True, day=day)
        moves = [write(seat, 1, count) for seat, count in enumerate(cities)]
        scribe.move(logged, *moves, *({"type": "roll", "total": n} for n in rolls), FINISH)
        return logged

    catan("2024-03-01", (1, 4), [7] * 12)
    first = catan("2024-02-01", (4, 2), [2] * 6)
    found = figures(scribe, "Catan")
    cities = next(each for each in found.categories if each.name == "Cities")
    assert (cities.winners, cities.others, cities.players) == (8, 3, [5, 6])
    assert (cities.record.value, cities.record.name, cities.record.play) == (8, "Ann", first.uuid)
    assert [(d.total, d.count, d.expected) for d in found.dice if d.count] == [
        (2, 6, 0.5),
        (7, 12, 3),
    ]
    page = pages.get(f"{scribe.url}stats/games/{first.game.uuid}/").text
    assert "Winners differ most from the others in Cities: 8 against 3 a play." in page
    assert "Of 18 rolls, 12 showed 7, where the odds give 3." in page
    page = pages.get(f"{scribe.url}stats/players/{scribe.player('Ann').uuid}/").text
    assert "Ann differs most from the winners in Cities: 5 against 8." in page


def test_the_stored_sums_of_sheets_give_what_the_plays_do(scribe, monkeypatch):
    monkeypatch.setattr(settling, "TAIL", 1)
    for day, cities in enumerate([(1, 2), (4, 4), (3, 1), (4, 0), (2, 2)], start=1):
        logged = scribe.log(
            "Catan", seats(Ann=None, Bo=None), log_sheet=True, day=f"2024-03-0{day}"
        )
        scribe.move(logged, *(write(seat, 1, count) for seat, count in enumerate(cities)), FINISH)
        stored = figures(scribe, "Catan")
    assert Settled.objects.get().plays == 4
    filtered = Sums(Scope(scribe.group).narrowed(), logged.game)
    assert stored == sheet_figures(filtered, Directory(scribe.group))
    record = next(each.record for each in stored.categories if each.name == "Cities")
    assert (record.value, record.name, record.day.day) == (8, "Ann", 2)
    assert [each.plays for each in stored.players] == [5, 5]


def test_where_the_lowest_wins_the_best_round_and_the_lead_are_the_lowest(scribe, pages):
    rounds = Sheet.objects.get(name="Rounds").uuid
    logged = scribe.log("Golf", seats(Ann=None, Bo=None), sheet=rounds, scoring="lowest")
    scores = [write(0, 0, 9, 1), write(1, 0, 4, 1), write(0, 0, 2, 2), write(1, 0, 20, 2)]
    scribe.move(logged, *scores, write(0, 0, 7, 3), FINISH)
    found = figures(scribe, "Golf")
    assert (found.best_round.name, found.best_round.value) == ("Ann", 2)
    assert found.round_averages == [6, 12]  # Bo sat the third round out
    story = pages.get(f"{logged.get_absolute_url()}story/").text
    assert "The lead changed once: Ann took it at “Round 2”." in story
    assert "Ann won from 5 behind, at “Round 1”." in story


def test_a_race_of_counters_has_its_chart_and_names_no_entry_in_a_sentence(scribe, pages):
    sheet = Sheet.objects.get(name="Counter").uuid
    logged = scribe.log("Crokinole", seats(Ann=None, Bo=None), sheet=sheet)
    counts = [{"type": "count", "seat": seat, "row": 0, "by": by} for seat, by in ((0, 1), (1, 3))]
    scribe.move(logged, *counts, FINISH)
    story = pages.get(f"{logged.get_absolute_url()}story/").text
    assert ("Entry 2" in story, "“Entry" in story) == (True, False)


def with_sheet(make, birds, players=(1, 2)):
    rows = [
        {"label": "Birds", "scores": {"U0": birds, "u1": "9"}},
        {"label": "Fines", "negative": True, "scores": {"u1": "2"}},
        {"label": "Nectar", "showWithExpansions": [1], "scores": {}},
    ]
    seated = [
        seat(player, score, not n, metaData=json.dumps({"scoreUuid": f"u{n}"}))
        for n, (player, score) in enumerate(zip(players, ("10", "7"), strict=True))
    ]
    return export(
        make("A", *seated, gameRefId=3, scoresheet=json.dumps({"groups": [{"rows": rows}]}))
    )


def by_player(scribe):
    found = figures(scribe, "Golf")
    return found and {each.name: each.players for each in found.categories}


def test_a_later_file_brings_a_sheet_changes_it_and_is_undone(scribe):
    bring_in(scribe.group, export(play("A", gameRefId=3)))
    assert bring_in(scribe.group, with_sheet(later, "4+6")).counts == (0, 0, 1, 0)
    assert by_player(scribe) == {"Birds": [10, 9], "Fines": [0, -2]}
    changed = bring_in(scribe.group, with_sheet(later, "8"))
    assert by_player(scribe)["Birds"] == [8, 9]
    assert scribe.visible(scribe.group.play_set.get()).flags == []
    take_back(changed)
    assert by_player(scribe)["Birds"] == [10, 9]
    take_back(scribe.group.import_set.order_by("pk")[1])
    assert by_player(scribe) is None


def test_a_later_file_can_seat_another_player_on_a_sheet(scribe):
    bring_in(scribe.group, with_sheet(play, "10"))
    assert bring_in(scribe.group, with_sheet(later, "10", players=(5, 2))).outcome.remarks == []
    assert [player.name for player in figures(scribe, "Golf").players] == ["Bo", "Bo"]


def test_what_was_written_here_stands_against_a_later_file(scribe):
    bring_in(scribe.group, with_sheet(play, "10"))
    scribe.record(scribe.group.play_set.get(), Change("move", write(0, 0, 11)))
    job = bring_in(scribe.group, with_sheet(later, "8"))
    assert [remark.code for remark in job.outcome.remarks] == ["kept-ours"]
    assert by_player(scribe)["Birds"] == [11, 9]


@pytest.mark.parametrize(
    "sheet", ['{"groups": [{"ro', '{"groups": [{"rows": [{"scores": {"x": "1"}}]}]}']
)
def test_a_damaged_sheet_is_reported_and_its_play_kept(scribe, sheet):
    job = bring_in(scribe.group, export(play(scoresheet=sheet)))
    assert job.counts == (1, 0, 0, 0)
    assert [remark.where[-10:] for remark in job.outcome.remarks] == ["scoresheet"]


@pytest.mark.slow
def test_real_sheets_come_in_with_their_rows(scribe):
    document = json.loads((needs.samples() / "bgstats/e.json").read_bytes())
    document["plays"] = [each for each in document["plays"] if each.get("scoresheet")]
    bring_in(scribe.group, json.dumps(document).encode())
    plays = scribe.group.play_set.filter(engine="sheet")
    sums = [(scribe.visible(each).so_far().scores, scribe.summary(each).seats) for each in plays]
    is_written_on = re.compile(r'"scores":\{[^}]*:"-?\d').search
    assert len(sums) == sum(bool(is_written_on(each["scoresheet"])) for each in document["plays"])
    assert all([str(s) for s in scores] == [s.score for s in seated] for scores, seated in sums)

    skulls = next(game["id"] for game in document["games"] if game["name"] == "Skulls of Sedlec")
    written = defaultdict(list)
    for each in document["plays"]:
        if each["gameRefId"] == skulls and not each.get("ignored"):
            for row in json.loads(each["scoresheet"])["groups"][0]["rows"]:
                written[row["label"]] += [float(v) for v in row["scores"].values() if v]
    records = {c.name: c.record.value for c in figures(scribe, "Skulls of Sedlec").categories}
    assert records == {name: max(values) for name, values in written.items() if values}
