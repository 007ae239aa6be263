"""An archive carries a whole group, and follows it as it grows."""

import json
from io import BytesIO

import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied

from games.models import Game
from ledger.models import Group
from ledger.people.groups import create_group
from ledger.people.players import change_player, create_player, erase, merge, people
from ledger.plays.corrections import Change
from ledger.plays.visible import VisiblePlay
from ledger.store.directory import Directory
from ledger.store.history import read_history
from ledger.store.purge import purge_group, purge_play
from ledger.transfer import import_jobs
from ledger.transfer.archive.layout import VERSION
from ledger.transfer.archive.tables import TABLES
from ledger.transfer.archive.writing import write_archive
from ledger.transfer.exporting.selection import Selection
from ledger.transfer.importing import loads
from tests.commands import run
from tests.games.engines.playing import play_file
from tests.ledger.transfer.exporting.club import (
    POKER,
    elsewhere,
    figures,
    files_in,
    furnish,
    hashes,
    packed,
    records_in,
    sample,
    taken_out,
    told,
)
from tests.ledger.transfer.importing.exports import bring_in, export, play, take_back
from tests.scribe import Scribe, seats

WITH_EACH_PLAY = {
    "ledger.Event": "uuid play number batch kind schema body actor recorded_at device_time hash",
    "ledger.Note": "uuid play_uuid text",
    "ledger.Play": "uuid head",
}
LEFT_OUT = {
    "ledger.Membership": "accounts stay behind",
    "ledger.Invitation": "it is a key",
    "ledger.SharedLink": "it is a key",
    "ledger.NightPass": "it is a key",
    "ledger.Guest": "as NightPass",
    "ledger.SeatClaim": "it is a key, to secrets that stay behind",
    "ledger.Export": "a file that lasts a day",
    "ledger.Import": "an import can be undone only where it ran",
    "ledger.ImportStep": "as Import",
    "ledger.CopyStep": "as Import",
    "ledger.TasteStep": "as Import",
    "ledger.ExtraStep": "as Import",
    "ledger.ArchiveStep": "as Import",
    "ledger.StandIn": "for undoing a merge in this catalog",
    "ledger.Sitting": "follows from the events",
    "ledger.Running": "follows from the events",
    "ledger.Group: uuid name": "in the manifest; the group that imports it keeps its own",
    "ledger.Group: is_demo counter statistics_counter": "local to an installation",
    "ledger.Actor: account": "accounts stay behind",
    "ledger.Event: position": "local to an installation",
    "ledger.Play: version position snapshot_json status game night day played": "from the events",
    "ledger.Play: seat_count minutes excluded engine labels expansions campaign": "from the events",
    "ledger.Repeat: kept_on": "the sweep looks at it again",
    "ledger.Player: counts_as": "follows from the merges",
    "ledger.Player: picture_key": "follows from the pictures and the merges",
    "ledger.GroupGame: picture_key": "as a player's",
    "ledger.Picture: whole": "a file beside the records",
    "ledger.Picture: key large small": "made again from that file",
    "ledger.CoverSource: asked due_at tries failure": "no import may start a fetch",
    "ledger.Label: folded": "follows from the text",
    "ledger.Photo: width height": "follow from the picture",
    "ledger.GroupSheet: offer": "a copy in this catalog",
    "ledger.SourceName: former_name renamed_by created_by": "as Import",
}


def belongs_to_a_group(model, seen=()):
    parents = (field.related_model for field in model._meta.fields if field.is_relation)
    return model is Group or any(
        belongs_to_a_group(parent, (*seen, model)) for parent in parents if parent not in seen
    )


def test_everything_of_a_group_is_archived_or_left_out_for_a_reason():
    """When this fails, add the field to the tables and to docs/programmers/archive.md."""
    handled = {(label, name) for label, names in WITH_EACH_PLAY.items() for name in names.split()}
    for table in TABLES.values():
        handled |= {(table.model._meta.label, path.split(".")[0]) for path in table.fields.values()}
    for entry in LEFT_OUT:
        label, _, names = entry.partition(": ")
        handled |= {(label, name) for name in names.split()}
    present = {
        (model._meta.label, field.name)
        for model in apps.get_models()
        if belongs_to_a_group(model) and model._meta.label not in LEFT_OUT
        if model._meta.app_label != "analytics"  # all of it can be rebuilt
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if field.name not in ("id", "group")
    }
    assert present == handled


def contents(group):
    files = files_in(taken_out(group))
    del files["tabletally-archive.json"]
    return files


def commentary(group):
    histories = (read_history(each) for each in group.play_set.exclude(engine="").order_by("pk"))
    plays = (VisiblePlay(history, Directory(group)) for history in histories)
    return [[move.comment.text for move in each.moves()] for each in plays]


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_another_installation_gets_the_same_events_replays_statistics_and_rows(scribe, owner):
    home = scribe.group
    furnish(scribe)
    archive, files = taken_out(home), contents(home)
    expected = (hashes(home), commentary(home), figures(home), told(home))
    assert all(json.loads(files["contents.json"])[table.file] for table in TABLES.values())
    assert not any(word in b"".join(files.values()) for word in (b"olive", b"md5$", b"Gone"))
    assert bring_in(home, archive).counts == (0, 6, 0, 0)
    assert hashes(home) == expected[0]
    purge_group(home, owner)
    Game.objects.filter(slug="cockroach-poker").delete()

    there, job = elsewhere(archive)
    assert (job.counts, job.outcome.remarks) == ((6, 0, 0, 0), [])
    assert (hashes(there), commentary(there), figures(there), told(there)) == expected
    assert run("verify").code == 0
    assert bring_in(there, archive).counts == (0, 6, 0, 0)
    again = contents(there)
    for name in files.keys() - {"games.jsonl", "authors.jsonl", "contents.json"}:
        assert again[name] == files[name], name
    assert not Game.objects.get(name="Cockroach Poker").listed


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_version_of_the_format_still_opens(db, version):
    """These files are never written again."""
    files = sample(version)
    there, job = elsewhere(packed({f"unpacked/{name}": data for name, data in files.items()}))
    assert job.counts == (6, 0, 0, 0)
    heads = {each["head"] for each in records_in(files, "plays.jsonl")}
    assert set(there.play_set.values_list("head", flat=True)) == heads
    again = contents(there)
    for table in TABLES.values():
        if table.file in files and table.name != "games":  # the catalog may know better by now
            now = records_in(again, table.file)
            for was in records_in(files, table.file):
                assert any(was.items() <= each.items() for each in now), was
    birds = next(each for each in told(there)[::-1] if each["seats"][0]["score"] == "7")
    assert [(seat["who"], seat["score"]) for seat in birds["seats"]] == [("Bo", "7"), ("Cy", "6.5")]
    assert run("verify").code == 0


def test_a_copy_beside_its_group_shares_no_private_game(scribe):
    scribe.log("Our Prototype", seats(Ann=1, Bo=2))
    there, _ = elsewhere(taken_out(scribe.group))
    assert there.groupgame_set.get().game != scribe.group.groupgame_set.get().game
    assert (figures(there), hashes(there)) == (figures(scribe.group), hashes(scribe.group))


def test_a_game_that_this_catalog_has_merged_or_renamed_keeps_its_plays_and_name(scribe, owner):
    old, renamed = (Game.objects.create(name=name) for name in ("Settlers", "Acquire"))
    for game in ("Settlers", "Settlers", "Acquire"):
        scribe.log(game, seats(Ann=1, Bo=2))
    archive, expected = taken_out(scribe.group), figures(scribe.group)
    purge_group(scribe.group, owner)
    survivor = Game.objects.create(name="Catan, 5th edition")
    Game.objects.filter(pk=old.pk).update(listed=False, merged_into=survivor)
    old.merges.create(into=survivor, was_listed=True)
    Game.objects.filter(pk=renamed.pk).update(name="Hotel Chains")

    there, _ = elsewhere(archive)
    assert figures(there) == expected
    assert there.play_set.filter(game__game=survivor).count() == 2
    assert run("verify").code == 0


def test_games_that_were_merged_where_it_was_written_still_count_as_one(scribe, owner):
    slip, proper = (scribe.log(name, seats(Ann=1, Bo=2)) for name in ("Catna", "Catan"))
    Game.objects.filter(pk=slip.game.game_id).update(merged_into=proper.game.game)
    run("rebuild")
    there, _ = elsewhere(taken_out(scribe.group))
    assert [(game["name"], game["plays"]) for game in figures(there)["games"]] == [("Catan", 2)]


def test_a_group_with_plays_of_its_own_keeps_its_settings_and_knows_its_people(scribe, stranger):
    scribe.group.time_zone = "Asia/Taipei"
    scribe.group.save()
    scribe.log("Prototype", seats(Ann=2, Bo=1))
    other = Scribe(stranger.memberships.get().group, stranger)
    other.log("prototype", seats(ann=2, Cy=1))
    before = figures(other.group)
    job = bring_in(other.group, taken_out(scribe.group))
    counted = figures(other.group)
    assert [(p["name"], p["plays"]) for p in counted["players"]] == [
        ("Ann", 2),
        ("Bo", 1),
        ("Cy", 1),
    ]
    assert [(game["name"], game["plays"]) for game in counted["games"]] == [("prototype", 2)]
    assert Group.objects.get(pk=other.group.pk).time_zone == "UTC"
    take_back(job)
    assert figures(other.group) == before


def test_only_an_owner_or_a_command_imports_an_archive(group, member, owner):
    archive = taken_out(create_group("First", "Asia/Taipei", None))
    with pytest.raises(PermissionDenied):
        import_jobs.stage(group, member, "archive.zip", archive)
    import_jobs.start(job := import_jobs.stage(group, owner, "archive.zip", archive))
    import_jobs.carry_on(job)
    assert (job.status, Group.objects.get(pk=group.pk).time_zone) == ("done", "Asia/Taipei")


def test_a_play_with_unrevealed_secrets_is_left_out_and_listed(scribe, tmp_path):
    moves = play_file("inkognito", "typical").moves
    scribe.begin("inkognito", 4, moves)
    sealed = scribe.begin("inkognito", 4, moves[:6])
    scribe.revise(sealed, notes="A note of the sealed play")
    for format in ("csv", "bgstats", "archive"):
        done = run(
            "export", "--group", "Tuesday Club", "--format", format, "--output", tmp_path / "f"
        )
        assert ("f: 1 play" in done.out, done.out.count("Left out: Inkognito")) == (True, 1)
    files = files_in((tmp_path / "f").read_bytes())
    assert [name for name, data in files.items() if str(sealed.uuid).encode() in data] == [
        "left-out.jsonl"
    ]
    assert b"sealed" not in b"".join(files.values())
    there, job = elsewhere(packed(files))
    assert (there.play_set.count(), [each.code for each in job.outcome.remarks]) == (
        1,
        ["left-out"],
    )


class TestLaterArchives:
    @pytest.fixture(autouse=True)
    def _first_archive(self, scribe):
        self.poker = scribe.begin("cockroach-poker", 3, POKER[:4])
        self.golf = scribe.log("Golf", seats(Ann=1, Zed=2), day="2024-01-01")
        self.first = taken_out(scribe.group)
        self.there, self.job = elsewhere(self.first)

    def carry_on_at_home(self, scribe):
        scribe.move(self.poker, *POKER[4:])
        scribe.log("Golf", seats(Ann=5, Di=2), day="2024-01-02")
        change_player(scribe.player("Ann"), name="Anna")
        merge(scribe.player("Zed"), scribe.player("Di"))
        scribe.group.season_set.create(name="Spring", since="2024-01-01")
        return taken_out(scribe.group)

    def test_a_newer_one_adds_the_newer_events_and_an_older_one_nothing(self, scribe):
        newer = self.carry_on_at_home(scribe)
        staged = import_jobs.stage(self.there, None, "newer.zip", newer)
        planned = import_jobs.preview(staged)
        assert (planned.report.added, planned.report.changed, planned.new_players) == (1, 1, ["Di"])
        assert bring_in(self.there, newer).counts == (1, 1, 1, 0)
        assert bring_in(self.there, self.first).counts == (0, 2, 0, 0)
        assert hashes(self.there) == hashes(scribe.group)
        assert figures(self.there) == figures(scribe.group)

    def test_each_can_be_undone_and_brought_back(self, scribe, owner, pages):
        at_first = told(self.there), commentary(self.there)
        newer = self.carry_on_at_home(scribe)
        for _ in range(2):
            take_back(bring_in(self.there, newer))
            assert bring_in(self.there, self.first).counts == (0, 2, 0, 0)
            assert (told(self.there), commentary(self.there)) == at_first
            assert not self.there.season_set.exists()
        take_back(self.job)
        assert (told(self.there), people(self.there).filter(retired=False).count()) == ([], 0)

        assert bring_in(self.there, newer).counts == (3, 0, 0, 0)
        assert (told(self.there), commentary(self.there)) == (
            told(scribe.group),
            commentary(scribe.group),
        )
        assert figures(self.there) == figures(scribe.group)
        assert not people(self.there).filter(retired=True).exists()
        assert run("verify").code == 0
        self.there.membership_set.create(account=owner, role="owner")
        history = f"{self.there.get_absolute_url()}plays/{self.poker.uuid}/history/"
        assert pages.get(history).status_code == 200

    def test_what_was_changed_here_stands_and_is_reported(self, scribe, owner):
        self.there.membership_set.create(account=owner, role="owner")
        here = Scribe(self.there, owner)
        here.revise(self.there.play_set.get(uuid=self.poker.uuid), notes="Ours")
        change_player(here.player("Ann"), name="Annie")
        erase(here.player("Zed"))
        purge_play(self.there.play_set.get(uuid=self.golf.uuid), owner)
        job = bring_in(self.there, self.carry_on_at_home(scribe))
        assert job.counts == (1, 1, 0, 1)
        assert {each.code for each in job.outcome.remarks} == {"kept-ours", "row-kept"}
        assert len(commentary(self.there)[0]) == 4
        assert {p.name for p in self.there.player_set.all()} == {"Annie", "Bo", "Cy", "Di", ""}

    def test_an_erasure_there_is_pointed_out_and_one_here_survives_an_undo(self, scribe):
        change_player(scribe.player("Ann"), name="Anna")
        erase(scribe.player("Zed"))
        job = bring_in(self.there, taken_out(scribe.group))
        assert [each.code for each in job.outcome.remarks] == ["erased-there"]
        erase(self.there.player_set.get(name="Anna"))
        assert not self.there.archivestep_set.filter(before__contains="Ann").exists()
        take_back(job)
        assert not self.there.player_set.filter(name__startswith="Ann").exists()


def test_a_later_bg_stats_file_adds_only_what_is_new_even_after_an_undo(scribe):
    bring_in(scribe.group, export(play("A"), play("B")))
    there, job = elsewhere(taken_out(scribe.group))
    take_back(job)
    assert bring_in(there, export(play("A"))).counts == (1, 0, 0, 0)
    assert people(there).filter(retired=False).count() == 2
    bring_in(there, taken_out(scribe.group))
    assert bring_in(there, export(play("A"), play("B"), play("C"))).counts == (1, 2, 0, 0)
    assert [(each["name"], each["plays"]) for each in figures(there)["players"]] == [
        ("Ann", 3),
        ("Bo", 3),
    ]


@pytest.mark.parametrize("resumed_by", ["the sweep", "the same file"])
def test_an_import_that_dies_halfway_finishes_when_run_again(scribe, monkeypatch, resumed_by):
    for day in (1, 2, 3):
        scribe.log("Golf", seats(Ann=day, Bo=2), day=f"2024-01-0{day}")
    archive, there = taken_out(scribe.group), create_group("Elsewhere", "UTC", None)
    monkeypatch.setattr(loads, "CHUNK_SECONDS", 0)
    monkeypatch.setattr(import_jobs, "SQLITE_PAUSE", 0)

    def die(job):
        if there.play_set.exists():
            raise KeyboardInterrupt

    job = import_jobs.stage(there, None, "archive.zip", archive)
    import_jobs.start(job)
    with pytest.raises(KeyboardInterrupt):
        import_jobs.carry_on(job, die)
    assert there.play_set.count() == 1
    if resumed_by == "the same file":
        assert bring_in(there, archive).counts == (2, 1, 0, 0)
    import_jobs.carry_on(there.import_set.get(pk=job.pk))
    assert (hashes(there), people(there).count()) == (hashes(scribe.group), 2)


def test_what_is_logged_while_it_is_written_does_not_spoil_it(scribe):
    first = scribe.log("Golf", seats(Ann=1, Bo=2))

    def play_on(done, total):
        newcomer = create_player(scribe.group, f"Newcomer {done}")
        scribe.revise(first, seats=[{"player": newcomer.uuid}], tags=[f"tag {done}"])
        bring_in(scribe.group, export(play(f"new {done}")))
        scribe.record(first, Change("restore" if done else "void"))

    write_archive(Selection(scribe.group, play_on), file := BytesIO())
    there, job = elsewhere(file.getvalue())
    assert job.counts == (1, 0, 0, 0)
    assert set(hashes(there)) < set(hashes(scribe.group))
