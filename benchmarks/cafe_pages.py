"""Every page of a café, found from the URL patterns, and then filtered ones and shared ones.

A new page joins by itself if its address needs only rows that are here, and else fails the run.
"""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from analytics.sharing import links
from analytics.sharing.shareable import PAGES
from analytics.web.poster_page import Subject
from benchmarks.busy_cafe import DAYS, OWNER, REFEREED
from games.models import Game, Sheet
from ledger.models import Account, Group, Play, Role
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.people.groups import invite
from ledger.plays.nights import evening_now
from ledger.store.directory import Directory
from ledger.store.history import read_history
from ledger.transfer import import_jobs
from tests.guards.routes import address, routes

NOT_PAGES = re.compile(
    r"""/(api/v1|admin|enter|setup|accounts/reset|pictures|shared-covers)/.* | .*\.(js|ico|webp|svg)
    | /(healthz|language/|accounts/(logout|sign-up)/|sheets/preview/)
    # Each kind of link is asked for by name.
    | /s/<token>/
    """,
    re.VERBOSE,
)
G = "/g/<group>/"
FILTERS = ("since={recently}", "year={year}", "game={games}", "player={players}", "players=4")
FILTERED = (
    *(G, f"{G}stats/", f"{G}stats/players/<id>/", f"{G}stats/games/<id>/", f"{G}stats/ratings/"),
    *(f"{G}stats/feats/", f"{G}stats/years/<year>/"),
)
ASKED = (
    f"{G}?q=game+1",
    f"{G}?season={{seasons}}",
    f"{G}?player={{visitor}}",
    f"{G}stats/?player={{visitor}}",
    f"{G}search/?q=player+1",
    f"{G}search/?q=game&only=games",
    f"{G}log/?offline",
    f"{G}log/?names",
    f"{G}players/?q=player+1",
    f"{G}players/?order=-last_played",
    f"{G}games/?players=4",
    f"{G}games/?order=-minutes",
    f"{G}shelf/?q=game+1",
    f"{G}?order=-score",
    f"{G}log/?rematch={{result}}",
    f"{G}pick/?player={{players}}&player={{other}}",
    f"{G}plays/{{result}}/",
    f"{G}plays/{{live}}/",
    f"{G}plays/{{live}}/forecast/",
    f"{G}plays/{{on_sheet}}/",
    f"{G}plays/{{on_sheet}}/sheet/",
    f"{G}nights/{{tonight}}/",
    f"{G}nights/{{tonight}}/cup/",
    f"{G}nights/{{tonight}}/tables/",
    f"{G}nights/{{planned}}/",
    f"{G}stats/?season={{seasons}}",
    f"{G}stats/games/{{refereed}}/",
    f"{G}stats/players/{{visitor}}/",
    f"{G}stats/ask/?measure=win-rate&split=player",
    f"{G}stats/ask/?measure=plays&split=game",
    f"{G}stats/ask/?measure=plays&split=month",
    f"{G}stats/ask/?measure=plays&split=company&of={{players}}",
    f"{G}stats/compare/?one={{players}}&other={{other}}",
    f"{G}stats/forecast/?seat={{players}}&seat={{other}}",
    f"{G}stats/forecast/chances/?seat={{players}}&seat={{other}}",
    "/my-plays/?year={year}",
    "/groups/games/?q=game",
)


@dataclass(frozen=True)
class Page:
    url: str
    signed_in: bool = True


def pages_of(group: Group) -> dict[str, Page]:
    """By names that are the same in every café."""
    things = _things(group)
    found = sorted({each.pattern for each in routes() if not NOT_PAGES.fullmatch(each.pattern)})
    filtered = (f"{route}?{each}" for route in FILTERED for each in FILTERS)
    catalog = things | {"games": things["uuid"], "sheets": Sheet.objects.earliest("pk").uuid}
    pages = {
        name: Page(address(name, things if "<group>" in name else catalog).format_map(things))
        for name in (*found, *filtered, *ASKED)
    }
    return pages | dict(_shared(group, things))


def _things(group: Group) -> dict[str, object]:
    """Where there is a choice, the one with the most plays."""
    today, catalog = evening_now(group), Game.objects.get(slug=REFEREED)
    players, plays = group.player_set.order_by("pk"), group.play_set.order_by("pk")
    finished = plays.filter(status=Play.Status.FINISHED)
    play, tonight = finished.filter(engine=REFEREED)[0], group.night_set.get(day=today)
    result = finished.filter(engine="", sittings__player=players[0]).latest("played")
    group.import_set.all().delete()  # a kept café's uploads went with the last run
    rows: dict[str, Any] = {
        "group": group,
        "players": players[0],
        "player": players[0],
        "other": players[1],
        "visitor": players.filter(pk__in=finished.values("sittings__player")).latest("pk"),
        "games": group.groupgame_set.earliest("pk"),
        "refereed": play.game,
        "uuid": catalog,
        "plays": play,
        "reviews": play,
        "result": result,
        "on_sheet": finished.exclude(engine__in=("", REFEREED))[0],
        "live": plays.filter(engine=REFEREED, night=tonight)[0],
        "nights": result.night,
        "tonight": tonight,
        "planned": group.night_set.latest("day"),
        "seasons": group.season_set.latest("since"),
        "challenges": group.challenge_set.get(player=None),
        "campaigns": group.campaign_set.earliest("pk"),
        "sheets": group.groupsheet_set.earliest("pk"),
        "copies": group.copy_set.earliest("pk"),
        "imports": import_jobs.stage(group, None, "new.csv", b"Date,Game,Ann\n2024-04-03,Game 0,1"),
        "exports": group.export_set.earliest("pk"),
    }
    return {name: row.uuid for name, row in rows.items()} | {
        "slug": REFEREED,
        "move": read_history(play).record.moves[1].id,
        "year": (today - dt.timedelta(DAYS // 2)).year,  # the fullest
        "recently": today - dt.timedelta(90),
        "guest/token": token_of(open_to_guests(tonight)),
        "join/token": invite(group, Role.MEMBER)[1],
    }


def _shared(group: Group, things: dict[str, object]) -> Iterator[tuple[str, Page]]:
    owner, directory = Account.objects.get(username=OWNER), Directory(group)
    for name, page in PAGES.items():
        about = {"year": things["year"]} if name == "year" else {"id": things.get(f"{name}s")}
        for whose in (None, things["player"]) if page.of_players else (None,):
            subject = Subject(**about, player=whose)  # type: ignore[arg-type]
            path = links.path_of(links.share(directory, name, subject, owner).link)
            yield f"/s/<token>/ of {'a player’s' if whose else 'a'} {name}", Page(str(path), False)
