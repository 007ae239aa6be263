"""What an installation holds, as plain data to compare with what a release saw."""

import json
from hashlib import sha256

from django.apps import apps
from django.test import Client

from games.engines.contract import plain
from ledger.backups.tables import tables_of
from ledger.models import Account, Group, Photo
from ledger.store.history import read_history
from tests.commands import run
from tests.releases.furnishing import GROUP, OWNER, PASSWORD

DERIVED = ("analytics_", "games_searchterm", "auth_permission", "django_content_type")


def installation(keys):
    rows = {name: model._base_manager.count() for name, model in tables_of(apps).items()}
    bearer = {"Authorization": f"Bearer {keys['token']}"}
    site = Client(headers={"Host": "localhost"})
    return {
        "rows": {name: n for name, n in rows.items() if not name.startswith(DERIVED)},
        "groups": {group.name: history_of(group) for group in Group.objects.all()},
        "password opens": Account.objects.get(username=OWNER).check_password(PASSWORD),
        "token opens": [
            g["name"] for g in site.get("/api/v1/groups/", headers=bearer).json()["results"]
        ],
        "link opens": site.get(keys["link"]).status_code,
        "link is shown as": _link(site, bearer),
        "verify": run("verify").code,
    }


def history_of(group):
    figures = json.loads(run("stats", "--group", group.uuid, "--json").out)
    return {
        "figures": {
            "plays": figures["plays"],
            "h_index": figures["h_index"],
            "games": sorted([game["name"], game["plays"]] for game in figures["games"]),
            "players": sorted([p["name"], p["plays"], p["wins"]] for p in figures["players"]),
            "forecast": {
                k: figures["forecast"][k] for k in ("plays", "log_loss", "chance_log_loss")
            },
        },
        "plays": {str(play.uuid): _play(play) for play in group.play_set.all()},
        "photos": {
            str(photo.uuid): sha256(photo.file.read_bytes()).hexdigest()[:16]
            for photo in Photo.objects.filter(group=group)
        },
    }


def replay_of(file):
    """Without the wording, which may improve."""
    report = json.loads(run("replay", file, "--json").out)
    return {
        **{key: report[key] for key in ("finished", "winners", "places", "scores", "failure")},
        "moves": len(report["commentary"]),
        "warnings": [[each["move"], each["code"]] for each in report["warnings"]],
    }


def _link(site, bearer):
    """It is made from the secret key."""
    address = f"/api/v1/groups/{Group.objects.get(name=GROUP).uuid}/links/"
    answer = site.get(address, headers=bearer).json()
    return answer["results"][0]["url"]


def _play(play):
    history = read_history(play)
    now = history.record.snapshot
    seen = {
        "head": play.head,
        "status": play.status,
        "seats": [[r.won, r.place, plain(r.score)] for r in now.result.seats]
        if now.result
        else None,
    }
    if history.engine:
        replay = history.replay
        seen["replay"] = {
            "warnings": [[warning.code for warning in step.warnings] for step in replay.steps],
            "fails": bool(replay.failure),
            "winners": replay.outcome and list(replay.outcome.winners),
            "revealed": history.record.revealed,
        }
    return seen
