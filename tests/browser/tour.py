"""Every page of the site, found from the URL patterns, on a small group with one of everything.

`print_tour` runs in the installation's own process. A new page joins the tour by itself if its
address needs only rows that are here; any other fails the tour until it is added.
"""

import json
import re
from dataclasses import asdict, dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.test import Client
from django.urls import resolve

from analytics.reviews.projecting import keep_reviews
from analytics.sharing import links
from analytics.sharing.shareable import PAGES, Subject
from games.models import BggJob, Game, Sheet, Trait
from ledger.accounts.resetting import reset_path
from ledger.models import Account
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.people.groups import invite
from ledger.store.directory import Directory
from ledger.transfer import import_jobs
from tests.browser.furniture import DEVICE, Furniture
from tests.guards.routes import address, bare, routes
from tests.ledger.transfer.importing.exports import export

NOT_PAGES = re.compile(
    r"""api/v1/.* | healthz | .*\.(js|ico|ics|webp|svg) | language/ | accounts/logout/ | enter/.*
    | (pictures|shared-covers)/.* | admin/(logout|autocomplete|jsi18n|r|games/game/pick)/.*
    # Fragments, which are checked in the pages that load them.
    | sheets/preview/ | groups/games/ | .*/copies/<id>/
    | .*/(my-groups|caught-up|story|chances|<id>/forecast|<id>/sheet)/
    | .*/(plays|games)/<id>/tastes/
    # These only lead on to other pages.
    | ^$ | .*/stats/years/(players/<player>/)?
    # Django's own pages, and our lists of names, which are all like the list of traits.
    | admin/(password_change|auth|axes|games/(designer|mechanic|category))/.* | admin/\W.*
    | admin/.*/(<object_id>|<object_id>/history|delete|password)/ | admin/games/gamemerge/add/
    """,
    re.VERBOSE,
)


@dataclass
class Stop:
    url: str
    who: str = "owner"
    status: int = 200
    action: str = ""
    """An admin action to run on the list's first two rows: its page has no address."""
    tap: str = ""
    """What to tap first."""


def chosen_stops(made):
    """Pages that take a token, a visitor or a state of their own."""
    group, owner, here, night = made.group, made.owner, made.scribe.url, made.play.night
    ann, bo = (made.scribe.player(name).uuid for name in ("Ann", "Bo"))
    tonight, sheet = f"{here}nights/{night.uuid}/", made.on_sheet.get_absolute_url()
    subjects = {name: made.rows.get(f"{name}s") for name in PAGES}
    for name, row in subjects.items():
        about = Subject(id=row and row.uuid, year=night.day.year if name == "year" else None)
        yield Stop(links.path_of(links.share(Directory(group), name, about, owner).link), "nobody")
    door, invitation = token_of(open_to_guests(night)), invite(group, "member")[1]
    outside = ("/accounts/login/", "/accounts/sign-up/", "/accounts/forgotten/", "/admin/login/")
    forgetful = reset_path(Account.objects.create_user("fay"))
    for url in (*outside, forgetful, f"/guest/{door}/", f"/join/{invitation}/"):
        yield Stop(url, "nobody")
    for url in ("/s/gone/", "/guest/gone/", "/join/gone/", "/accounts/reset/a/gone/", "/gone/"):
        yield Stop(url, "nobody", 404)
    for url in (tonight, f"{tonight}tables/", f"{tonight}cup/", f"{here}log/", sheet):
        yield Stop(url, "guest")
    for play in made.refereed:
        yield Stop(play.get_absolute_url())
        yield Stop(f"/games/{play.game.game.slug}/")
        if play.claims.exists():
            yield Stop(f"{play.get_absolute_url()}?as=0")
    for url in (sheet, made.result.get_absolute_url(), f"{here}nights/{made.planned.uuid}/"):
        yield Stop(url)
    yield Stop(f"{here}log/?rematch={made.result.uuid}", tap=".score")
    yield Stop(f"{here}campaigns/new/?play={made.result.uuid}")
    yield Stop(f"{here}search/?q=a")
    yield Stop(f"{here}stats/compare/?one={ann}&other={bo}")
    yield Stop(f"{here}stats/forecast/?seat={ann}&seat={bo}")
    yield Stop(
        import_jobs.stage(group, None, "new.csv", b"Date,Ann,Bo\n03/04/2024,1,2").get_absolute_url()
    )
    yield Stop(import_jobs.stage(group, None, "export.json", export()).get_absolute_url())
    yield Stop(f"/sheets/{Sheet.objects.first().uuid}/")
    yield Stop("/admin/games/game/", action="merge")
    yield Stop("/admin/games/game/", action="edit_together")
    yield Stop("/admin/ledger/account/", action="make_reset_links")


def found_stops(made, chosen):
    catan = Game.objects.get(name="Catan")
    things = {name: row.uuid for name, row in made.rows.items()} | {
        "group": made.group.uuid,
        "player": made.rows["players"].uuid,
        "move": made.scribe.visible(made.play).moves()[1].id,
        "year": made.play.day.year,
        "uuid": catan.uuid,
        "game": catan.pk,
        "account": made.owner.pk,
        "sheet": Sheet.objects.first().pk,
        "trait": Trait.objects.get_or_create(name="Quick")[0].pk,
        "bggjob": BggJob.objects.create(kind="file", subject="ranks.csv", status="done").pk,
    }
    paths = (urlsplit(stop.url).path for stop in chosen if stop.status == 200)
    visited = {bare(resolve(path).route) for path in paths} | {"setup/<token>/"}
    every = (each.pattern.removeprefix("/") for each in routes())
    for route in (each for each in every if not NOT_PAGES.fullmatch(each)):
        if route.startswith("g/") or route not in visited or route.endswith(("game/", "account/")):
            yield Stop(address(f"/{route}", things))


def print_tour():
    made = Furniture()
    chosen = list(chosen_stops(made))
    owner, guest = Client(), Client(headers={"host": "localhost"})
    owner.force_login(made.owner, "django.contrib.auth.backends.ModelBackend")
    entry = {"token": token_of(made.play.night.guest_pass), "name": "Gil"}
    guest.post("/api/v1/guests/", entry, "application/json")
    made.scribe.overview()
    keep_reviews(made.group)
    name = settings.SESSION_COOKIE_NAME
    cookies = {
        "owner": {name: owner.cookies[name].value, "tabletally_device": DEVICE},
        "guest": {name: guest.cookies[name].value},
        "nobody": {},
    }
    stops = [asdict(stop) for stop in (*found_stops(made, chosen), *chosen)]
    print(json.dumps({"cookies": cookies, "stops": stops}))
