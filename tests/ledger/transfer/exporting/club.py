"""A small group that has one of everything, and ways to take it out and bring it in."""

import datetime as dt
import io
import json
import zipfile
from decimal import Decimal
from pathlib import Path

from PIL import Image

from games.engines.sheet.definition import Definition, Row
from ledger.campaigns.counters import set_changes
from ledger.campaigns.keeping import start_campaign
from ledger.models import Event, GroupSheet
from ledger.people.groups import create_group
from ledger.people.players import change_player, create_player, erase, merge
from ledger.photos.storing import add_photo
from ledger.pictures.keeping import set_picture
from ledger.plays.corrections import Change
from ledger.plays.summary import summarize_all, with_nights
from ledger.store.directory import Directory
from ledger.transfer.export_formats import FORMATS
from ledger.transfer.exporting.selection import Selection
from tests.commands import run
from tests.games.engines.playing import play_file
from tests.ledger.transfer.importing.exports import bring_in, export
from tests.scribe import seats

POKER = play_file("cockroach-poker", "typical").moves
RISKY_NAMES = ("=1+1", "+Ann", "-6", "@home", "'=quoted", "#N/A", "007", "_x0041_", 'A, "B"; C')
DAY = dt.date(2024, 3, 4)


def log_results(scribe):
    """Every kind of result, on one day unless the point is the day."""

    def log(game, seated, **entry):
        return scribe.log(game, seated, **{"day": DAY} | entry)

    stranger, bot = {"kind": "stranger"}, {"kind": "bot", "name": "Automa"}
    log(
        "Catan",
        seats(Ann={"score": "3+7", "roles": ["Red", "Port"]}, Bo={"score": "-2.5", "starts": True}),
        time=dt.time(20, 15),
        place="=Pub",
        minutes=75,
        rounds=9,
        expansions=["Seafarers"],
        variants=["Big map"],
        tags=["league", "late"],
        notes='=2*3\nA second line, with "quotes".',
    )
    log("Catan", seats(Ann=10, Bo=10, Cy={"score": "4", "first_play": True}))
    log("Catan", seats(Ann=10, Bo={"score": "10", "tie_break": 2}))
    log("Catan", seats(Ann={"score": "5", "won": True}, Bo=9))
    log("Catan", [*seats(Ann=1), {**stranger, "score": "9"}, stranger, {**bot, "score": "3"}])
    log("Catan", seats(Ann=3, Bo=4), ending="unfinished")
    log("Catan", seats(Ann=3, Bo=3), ending="drawn")
    log("Catan", seats(Ann=None, Bo=None))
    log("Catan", seats(Ann=8, Bo=2), excluded=True)
    log("Catan", seats(Ann=8, Bo=2), no_win_stats=True)
    log("Catan", seats(Ann=1, Bo=2), day=None)
    log("Catan", seats(Ann=None, Bo=None), finished=False)
    log("Catan", [])
    log("Golf", seats(Ann=70, Bo=72, Cy="gave up"), scoring="lowest")
    log("Old Maid", seats(Ann=None, Bo=False, Cy=None), scoring="one_loser")
    log("Race", seats(Ann={"place": 2}, Bo={"place": 1}, Cy={"place": 2}), scoring="places")
    log("Castaways", seats(Ann=True, Bo=True), cooperative=True, scoring="no_points")
    log("Castaways", seats(Ann=False, Bo=False), cooperative=True)
    log("Patience", seats(Ann=False))
    teams = {"Ann": {"team": 1}, "Bo": {"team": 2, "won": True}, "Cy": {"team": 1}}
    log("Whist", seats(**teams, Di={"team": 2}))
    log("=HYPERLINK(1)", seats(**{name: n for n, name in enumerate(RISKY_NAMES)}))
    other_ann = create_player(scribe.group, "Ann")
    first_ann = scribe.group.player_set.filter(name="Ann").order_by("pk")[0]
    log(
        "Catan",
        [{"player": first_ann.uuid, "score": "1"}, {"player": other_ann.uuid, "score": "2"}],
    )
    other_ann.retired = True  # so that a typed "Ann" is the first
    other_ann.save()


def log_sheet(scribe):
    game = scribe.log("Birds", seats(Bo=1, Cy=2), day=DAY).game
    sheet = GroupSheet(group=scribe.group, game=game)
    sheet.revise("Ours", Definition(rows=(Row(name="Eggs", times=2), Row(name="Nests"))))
    play = scribe.log("Birds", seats(Bo=None, Cy=None), day=DAY, sheet=sheet.uuid)
    cells = [(0, 0, 3), (0, 1, 1), (1, 0, 1), (1, 1, "4.5")]
    writes = ({"type": "write", "seat": s, "row": row, "value": value} for s, row, value in cells)
    scribe.move(play, *writes, {"type": "finish"})
    return play


def furnish(scribe):
    group = scribe.group
    group.time_zone, group.shows_nemeses = "Asia/Taipei", False
    group.save(update_fields=["time_zone", "shows_nemeses"])
    bring_in(group, export())
    poker = scribe.begin("cockroach-poker", 3, POKER[:3])
    scribe.record(poker, Change("undo", target=scribe.visible(poker).moves()[-1].id))
    scribe.move(poker, *POKER[2:])
    log_sheet(scribe)
    noted = scribe.log("Golf", seats(Cy="1+2", Zed=5, Gone=7), day=DAY, notes="Wet", place="Pub")
    scribe.revise(noted, tags=["late"])
    scribe.record(scribe.log("Golf", seats(Cy=1), day=DAY), Change("void"))
    merge(scribe.player("Zed"), create_player(group, "Zoe"))
    erase(scribe.player("Gone"))
    noted.night.notes = "Cake"
    noted.night.time, noted.night.locked = dt.time(19, 30), True
    noted.night.save()
    table = group.dealttable_set.create(night=noted.night, play=noted, round=1, number=2)
    table.newcomers.add(scribe.player("Ann"))
    cup = group.cup_set.create(night=noted.night, bye_points=Decimal("1.5"))
    cup.left.add(scribe.player("Ann"))
    final = cup.rounds.create(group=group, number=1, stage="final", size=3)
    final.tables.add(table)
    final.away.add(scribe.player("Ann"))
    finalist = {"player": scribe.player("Cy"), "replaces": scribe.player("Ann")}
    final.seats.create(group=group, table=2, seed=1, tie="lot", **finalist)
    group.attendance_set.create(night=noted.night, player=scribe.player("Cy"), answer="here")
    voter = scribe.player("Cy")
    suggested = noted.night.suggestions.create(group=group, game=noted.game, by=voter)
    suggested.votes.create(group=group, player=voter)
    plan = {"time": noted.night.time, "place": noted.night.place}
    repeat = group.repeat_set.create(every="week", since=DAY, until=DAY, **plan)
    repeat.occurrences.create(group=group, day=DAY, night=noted.night)
    group.houserule_set.create(engine="cockroach-poker", code="must-call")
    cy, game = scribe.player("Cy"), noted.game
    copy = group.copy_set.create(
        game=game, owner=cy, price=Decimal("19.90"), currency="EUR", shelf_mark="A1", note="Torn"
    )
    group.sourcecopy_set.create(key="bgg:1", copy=copy, snapshot_json="{}")
    taste = group.taste_set.create(
        player=cy, game=game, rating=Decimal("7.5"), mark="want", marked_at=group.now()
    )
    group.sourcetaste_set.create(key="bgg:1", taste=taste, rating=Decimal("7.5"))
    season = group.season_set.create(
        name="Spring", since=DAY, weekdays=[1], place_points={"2": ["3", "0.5"]}
    )
    season.games.add(game)
    season.skipped_nights.add(noted.night)
    challenge = group.challenge_set.create(player=cy, since=DAY, game_count=1, play_count=2)
    challenge.listed.create(group=group, game=game, named_at=group.now())
    party = {"party": [{"name": "Cy", "character": "Scout"}], "add_plays": [noted.uuid]}
    saga = start_campaign(
        group, party | {"counters": [{"name": "Gold", "start": "2.5"}]}, scribe.actor
    )
    set_changes(noted, {saga.counters.get().uuid: "-3"}, scribe.actor)
    picture = io.BytesIO()
    Image.new("RGB", (12, 8), "red").save(picture, "PNG")
    add_photo(noted, picture.getvalue(), scribe.actor)
    add_photo(noted.night, picture.getvalue(), scribe.actor)
    set_picture(game, picture.getvalue(), scribe.actor)
    set_picture(cy, picture.getvalue(), scribe.actor)
    change_player(cy, emoji="🦊")
    group.coversource_set.create(game=game, addresses=["//covers.invalid/golf.jpg"])


def taken_out(group, format="archive"):
    group.refresh_from_db()
    file = io.BytesIO()
    FORMATS[format].write(Selection(group), file)
    return file.getvalue()


def elsewhere(content, name="Elsewhere"):
    group = create_group(name, "UTC", None)
    job = bring_in(group, content)
    assert job.status == "done", job.report
    group.refresh_from_db()
    return group, job


def figures(group):
    return json.loads(run("stats", "--group", group.uuid, "--json").out)


def hashes(group):
    return list(Event.objects.filter(group=group).values_list("play__uuid", "number", "hash"))


def told(group, *without):
    """Each live play in played order, as its page tells it."""
    plays = with_nights(group.play_set.exclude(status="voided")).order_by("played", "pk")
    return [_told(play, without) for play in summarize_all(plays, Directory(group))]


def _told(play, without):
    result = play.result
    facts = ("day", "time", "minutes", "rounds", "variants", "tags", "notes", "excluded", "sides")
    of_a_seat = {"kind", "roles", "team", "starts", "first_play", "won", "place", "score"}
    return {
        **{name: getattr(play, name) for name in (*facts, "no_win_stats", "status")},
        "game": play.game.name,
        "run_by": [player.name for player in play.run_by],
        "location": play.night and play.night.place and play.night.place.text,
        "expansions": [each.name for each in play.expansions],
        "result": result and (result.scoring, result.cooperative, result.ending),
        "seats": [
            {
                name: getattr(seat, name)
                for name in {*of_a_seat, "score_text", "tie_break"} - {*without}
            }
            | {"who": seat.kind != "stranger" and seat.occupant.name}
            for seat in play.seats
        ],
    }


def sample(version):
    """The files of an archive of `furnish`, as that version of the format wrote them."""
    folder = Path(__file__).parents[3] / "fixtures" / "archives" / f"version-{version}"
    paths = sorted(folder.rglob("*.*"), key=lambda path: ("archive" not in path.name, path))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def files_in(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as zip:
        return {name: zip.read(name) for name in zip.namelist()}


def packed(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as zip:
        for name, data in files.items():
            zip.writestr(zipfile.ZipInfo(name), data, method)
    return content.getvalue()


def records_in(files, name):
    return [json.loads(line) for line in files[name].splitlines()]


def lines_of(records):
    return b"".join(json.dumps(record).encode() + b"\n" for record in records)
