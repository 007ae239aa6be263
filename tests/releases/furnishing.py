"""An installation with rows in every table and events of every kind."""

import datetime as dt
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from axes.models import AccessAttempt, AccessAttemptExpiration, AccessFailureLog, AccessLog
from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.auth.models import Group as AdminGroup
from django.contrib.auth.models import Permission
from django.test import Client
from django.utils import timezone

from analytics.projection.refresh import refresh
from analytics.projection.settling import TAIL
from analytics.reviews.projecting import keep_reviews
from analytics.sharing import links as sharing
from analytics.sharing.shareable import Subject
from games.curation.covers import encode_cover
from games.curation.duplicates import find_duplicates
from games.curation.suggestions import suggest
from games.library.updating import update_catalog
from games.models import BggJob, BggRecord, Game
from ledger.access.tokens import create_api_token
from ledger.accounts import setup_links
from ledger.curation import own_merges
from ledger.curation.merging import merge_games
from ledger.models import Account, CopyStep, DealtTable, Group, GroupSheet, Guest, Role
from ledger.nights.guests.passes import open_to_guests
from ledger.people.groups import create_group, invite
from ledger.plays.claims import claim_seat
from ledger.plays.corrections import Change
from ledger.store.directory import Directory
from ledger.store.purge import purge_play
from ledger.transfer import export_jobs as exports
from ledger.transfer import import_jobs as imports
from tests.games.engines.playing import play_file
from tests.ledger.pictures import picture
from tests.ledger.transfer.exporting import club
from tests.ledger.transfer.importing.exports import export, play
from tests.scribe import Scribe, seats
from tests.small_library import Library

GROUP, OWNER, PASSWORD = "Tuesday Club", "olive", "a long enough one"


def furnish():
    """Returns the keys that people hold, which must still open it after an upgrade."""
    owner = Account.objects.create_superuser(OWNER, password=PASSWORD)
    scribe = Scribe(create_group(GROUP, "UTC", owner), owner)
    club.furnish(scribe)
    club.elsewhere(club.taken_out(scribe.group))
    _log_every_event(scribe)
    for n in range(2 * TAIL):  # enough for a settled part
        scribe.log(
            "Catan", seats(Ann=n % 7, Bo=n % 5, Cy=n % 6), day=club.DAY - dt.timedelta(n // 8)
        )
    scribe.log("Werewolf", seats(Ann={"won": True, "roles": ["Wolf"]}, Bo=False), day=club.DAY)
    hunted = seats(Ann={"team": 1, "won": True}, Bo={"team": 2})
    scribe.log("Werewolf", hunted, sides=["Pack", "Village"], run_by=[{"name": "Cy"}], day=club.DAY)
    bluff = play_file("bluff", "typical")  # its review finds mistakes
    scribe.begin("bluff", len(bluff.seats), bluff.moves, **bluff.options)
    unread = scribe.log("Werewolves", seats(Ann="1O", Bo=7), day=club.DAY)
    own_merges.merge(unread.game, scribe.group.groupgame_set.get(game__name="Werewolf"))
    DealtTable.objects.filter(group=scribe.group).first().newcomers.add(scribe.player("Ann"))
    _curate(scribe, owner)
    keys = _let_people_in(scribe, owner)
    purge_play(scribe.log("Catan", seats(Ann=1), day=club.DAY), owner)  # the last key given out
    _leave_files(scribe.group, owner)
    for group in Group.objects.all():
        refresh(group.pk)
        keep_reviews(group)
    return keys


def _log_every_event(scribe):
    poker = scribe.begin("cockroach-poker", 3, club.POKER[:2])
    first = scribe.visible(poker).moves()[0].id
    scribe.record(poker, Change("start_clock"), Change("pause_clock"))
    scribe.record(poker, Change("amend", club.POKER[0] | {"claim": "fly"}, first))
    scribe.move(poker, *club.POKER[4:7], anyway=True)
    before = scribe.visible(poker).moves()[2].id
    scribe.record(poker, *(Change("insert", move, before) for move in club.POKER[2:4]))
    scribe.move(poker, club.POKER[0] | {"seat": 1, "to": 2}, anyway=True)  # out of turn
    scribe.record(poker, Change("waive", code="must-call"))

    result = scribe.log("Birds", seats(Ann=1, Bo=2), day=club.DAY, expansions=["More birds"])
    scribe.revise(result, seats=seats(Ann=1, Bo=2, Cy=3))
    for action in ("void", "restore", "reopen"):
        scribe.record(result, Change(action))
    sheet = GroupSheet.objects.get(group=scribe.group)
    scribe.revise(scribe.log("Birds", seats(Ann=None, Bo=None), finished=False), sheet=sheet.uuid)

    scribe.revise(scribe.begin("cockroach-poker", 2), options={"two_player_variant": True})

    spies = play_file("inkognito", "unmasked")
    scribe.begin("inkognito", len(spies.seats), spies.moves)
    unrevealed = scribe.begin("inkognito", len(spies.seats))
    claim_seat(unrevealed, 0, "cookie:a phone")
    scribe.move(unrevealed, *spies.moves[:4])


def _curate(scribe, owner):
    with TemporaryDirectory() as folder:
        update_catalog(Library(Path(folder)).folder)
    scribe.group.groupgame_set.filter(game__name="Birds").update(own_way={"scoring": "lowest"})
    cover = encode_cover(BytesIO(picture()))
    cover.save()
    game = Game.objects.create(name="Harbours", slug="harbours", cover=cover, weight=2.5, bgg_id=1)
    game.rule_links.create(language="en", url="https://example.org/rules")
    Game.objects.create(name="Harbour", is_expansion=True).expands.add(game)
    BggRecord.objects.create(game=game, said={"name": "Přístavy 港"})
    BggJob.objects.create(kind="file", subject="ranks.csv", status="done", upload=b"\0\xff\n")
    suggest(game, owner.pk, "The box says so", name="Harbors")
    merge_games(scribe.log("Havens", seats(Ann=1), day=club.DAY).game.game, game, owner.pk)
    find_duplicates()


def _let_people_in(scribe, owner):
    group, night = scribe.group, scribe.group.night_set.get(locked=True)
    group.season_set.get().chosen_nights.add(group.night_set.exclude(pk=night.pk).first())
    invite(group, Role.VIEWER)
    setup_links.sign_in_link(owner)
    Guest.objects.create(
        night_pass=open_to_guests(group.night_set.first()),
        actor=group.actor_set.create(kind="guest"),
    )
    staff, right = AdminGroup.objects.create(name="Staff"), Permission.objects.first()
    staff.permissions.add(right)
    owner.groups.add(staff)
    owner.user_permissions.add(right)
    LogEntry.objects.log_actions(owner.pk, [staff], ADDITION)
    visit = {"username": "nobody", "user_agent": "Browser", "ip_address": "::1"}
    attempt = AccessAttempt.objects.create(**visit, failures_since_start=1)
    AccessAttemptExpiration.objects.create(access_attempt=attempt, expires_at=timezone.now())
    AccessFailureLog.objects.create(**visit)
    AccessLog.objects.create(**visit)
    Client().force_login(owner, "django.contrib.auth.backends.ModelBackend")
    shared = sharing.share(Directory(group), "night", Subject(id=night.uuid), owner)
    return {"token": create_api_token(owner, "Bot")[1], "link": sharing.path_of(shared.link)}


def _leave_files(group, owner):
    job = imports.stage(group, None, "waiting.json", export(play("B")))
    CopyStep.objects.create(job=job, source=group.sourcecopy_set.get(), snapshot_before="{}")
    job.taste_steps.create(source=group.sourcetaste_set.get(), overwritten={"mark": ""})
    job.extra_steps.create(code="challenges", row=group.challenge_set.first().uuid)
    exports.write(exports.ask_for(group.membership_set.get(account=owner), "csv").pk)
