"""One of everything that an address can name, and each kind of visitor."""

import datetime as dt
from io import BytesIO

from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.auth.models import Group as AdminGroup
from django.contrib.contenttypes.models import ContentType
from django.test import Client

from analytics.cups.next_round import Wish, deal_next
from analytics.cups.rounds import Course
from analytics.reviews.projecting import keep_reviews
from analytics.sharing import links as sharing
from analytics.sharing.pictures import for_outsiders
from analytics.sharing.shareable import Subject
from games.curation.covers import encode_cover
from games.curation.duplicates import find_duplicates
from games.curation.suggestions import suggest
from games.engines.sheet.definition import Definition, Row
from games.models import BggJob, Category, Designer, Game, Mechanic, Sheet, Trait
from ledger.access.tokens import create_api_token
from ledger.accounts import setup_links
from ledger.accounts.resetting import reset_path
from ledger.campaigns.counters import set_changes
from ledger.campaigns.keeping import start_campaign
from ledger.curation.merging import merge_games
from ledger.models import Account, GroupSheet, Role
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.nights.repeating.repeats import repeat_night
from ledger.people.groups import create_group, invite
from ledger.photos.storing import add_photo
from ledger.pictures.keeping import set_picture
from ledger.store.directory import Directory
from ledger.transfer import export_jobs as exports
from ledger.transfer import import_jobs as imports
from tests.games.engines.playing import play_file
from tests.guards.routes import address
from tests.ledger.pictures import picture
from tests.ledger.transfer.importing.exports import GAMES, PLAYERS, bring_in, export, play
from tests.scribe import Scribe

MEMBERS = ("viewer", "member", "owner")
ACCOUNTS = ("stranger", *MEMBERS, "curator", "administrator")
VISITORS = ("anonymous", "guest", *ACCOUNTS)
PASSWORD = "a long enough one"


class World:
    """`say` is given each name and note, and returns what is stored in its place.

    The stranger owns `other_group`. The curator and the administrator belong to no group.
    """

    def __init__(self, say=str):
        self.say, self.things, self.own_things, self.admin_things = say, {}, {}, {}
        self._people()
        self._catalog()
        self._plays()
        self._cup()
        self._belongings()
        self._links()
        self._admin()
        self.scribe.overview()
        keep_reviews(self.group)

    def address(self, pattern, visitor="owner", **instead):
        """A route's pattern, filled in. An export or a token is the visitor's own, if any."""
        own = self.own_things["owner"] | self.own_things.get(visitor, {})
        things = self.things | own
        if "<group>" not in pattern:
            things |= {"games": self.game.uuid, "sheets": self.catalog_sheet.uuid}
        if pattern.startswith("/admin/"):
            things |= self.admin_things
        if pattern.endswith("<token>/shelf/"):
            things["shared/token"] = things["shelf/token"]
        return address(pattern, things | instead)

    def client(self, visitor):
        client = Client()
        if visitor == "guest":
            entry = {"token": self.things["guest/token"], "name": self.say("Gil")}
            assert client.post("/api/v1/guests/", entry, "application/json").status_code == 201
        elif visitor != "anonymous":
            client.force_login(self.accounts[visitor], "django.contrib.auth.backends.ModelBackend")
        return client

    def _people(self):
        self.accounts = {}
        for name in (*ACCOUNTS, "forgetful"):
            rights = dict.fromkeys(("is_staff", "is_superuser"), name == "administrator")
            names = {"first_name": self.say("First"), "last_name": self.say("Last")}
            account = Account.objects.create_user(name, password=PASSWORD, **names, **rights)
            self.accounts[name] = account
            self.own_things[name] = {"tokens": create_api_token(account, self.say("Bot"))[0].uuid}
        self.accounts["curator"].set_curator(True)
        self.owner = self.accounts["owner"]
        self.group = group = create_group(self.say("Tuesday Club"), "UTC", self.owner)
        self.other_group = create_group(self.say("Other Club"), "UTC", self.accounts["stranger"])
        for role in (Role.VIEWER, Role.MEMBER):
            group.membership_set.create(account=self.accounts[role], role=role)
        self.scribe = Scribe(group, self.owner)
        self.things |= {
            "group": group.uuid,
            "members": group.membership_set.create(
                account=self.accounts["forgetful"], role="viewer"
            ).uuid,
            "ownerless-groups": create_group(self.say("Imported Club"), "UTC", None).uuid,
        }

    def _catalog(self):
        say, cover = self.say, encode_cover(BytesIO(picture()))
        cover.save()
        self.game = game = Game.objects.create(
            name=say("Harbours"), slug="harbours", listed=True, summary=say("Ships"), cover=cover
        )
        game.other_names.create(language="cs", name=say("Přístavy"))
        game.roles.create(name=say("Pilot"))
        game.variants.create(kind="board", name=say("North Sea"))
        lists = {
            "designer": (game.designers, Designer.objects.create(name=say("Nobody"))),
            "mechanic": (game.mechanics, Mechanic.objects.create(name=say("Sailing"))),
            "category": (game.categories, Category.objects.create(name=say("Sea"), slug="sea")),
            "trait": (game.traits, Trait.objects.create(name=say("Wet"), slug="wet")),
        }
        for name, (of_the_game, row) in lists.items():
            of_the_game.add(row)
            self.admin_things[name] = row.pk
        for name in ("category", "trait"):
            lists[name][1].other_names.create(language="cs", name=say("Moře"))
        self.definition = Definition(rows=(Row(name=say("Ports")), Row(name=say("Cargo"))))
        self.catalog_sheet = Sheet(game=game, published=True)
        self.catalog_sheet.revise(say("Printed"), self.definition)
        suggest(game, self.owner.pk, say("The box says so"), name=say("Harbors"))
        merge_games(Game.objects.create(name=say("Havens")), game, self.accounts["curator"].pk)
        self.things |= {"uuid": game.uuid, "slug": game.slug, "digest": cover.digest}
        self.things["edition"] = "1"
        self.things |= {"categories/slug": "sea", "traits/slug": "wet"}
        self.things["engines/slug"] = "cockroach-poker"

    def _plays(self):
        say, scribe = self.say, self.scribe
        self.names = names = [say(name) for name in ("Ann", "Bo", "Cy")]
        labels = {"tags": [say("league")], "variants": [say("short")], "notes": say("Close")}
        self.result = scribe.log(
            self.game.name,
            [
                *(
                    {"name": n, "score": str(9 - i), "roles": [say("Pilot")]}
                    for i, n in enumerate(names)
                ),
                {"kind": "bot", "name": say("Automa"), "score": "1"},
            ],
            place=say("Café"),
            expansions=[say("More ships")],
            minutes=60,
            **labels,
        )
        self.night, seats = self.result.night, [{"name": name} for name in names]
        self.night.notes = say("Bring snacks")
        self.night.save()
        first = self.result.sittings.first().player
        suggested = self.night.suggestions.create(group=self.group, game=self.result.game, by=first)
        suggested.votes.create(group=self.group, player=first)
        repeat_night(self.night, "week")
        self.group.groupgame_set.filter(game=self.game).update(own_name=self.game.name)
        self.sheet = GroupSheet(group=self.group, game=self.result.game)
        self.sheet.revise(say("Ours"), self.definition)
        tonight = {"night": self.night.uuid}
        self.on_sheet = scribe.log(self.game.name, seats, sheet=self.sheet.uuid, **tonight)
        scribe.move(self.on_sheet, {"type": "write", "seat": 0, "row": 0, "value": 3})
        poker = Game.objects.get(slug="cockroach-poker").name
        self.play = scribe.log(poker, seats, log_moves=True, **tonight, **labels)
        scribe.move(self.play, *play_file("cockroach-poker", "typical").moves)
        self.players = ann, bo, _cy = [
            seat.occupant.player for seat in scribe.summary(self.play).seats
        ]
        self.things |= {
            "plays": self.play.uuid,
            "move": scribe.visible(self.play).moves()[0].id,
            "nights": self.night.uuid,
            "year": self.night.day.year,
            "games": self.play.game.uuid,
            "sheets": self.sheet.uuid,
            "players": ann.uuid,
            "player": ann.uuid,
            "other": bo.uuid,
        }

    def _cup(self):
        cup = self.group.cup_set.create(night=self.night)
        wish = Wish(self.result.game, 2, joining=self.players)
        deal_next(Course(cup, Directory(self.group)), wish, self.scribe.actor)

    def _belongings(self):
        say, group, since = self.say, self.group, self.night.day - dt.timedelta(30)
        about = {"shelf_mark": say("Top"), "note": say("Worn")}
        about |= {"edition": say("First"), "acquired_from": say("Shop")}
        lists = {field: [say(field)] for field in ("designers", "boards", "roles")}
        group.groupgame_set.update(own_facts=lists)
        exported = export(play(comments=say("Imported")))
        saga = {"name": say("Voyage"), "add_plays": [self.result.uuid]}
        saga["party"] = [{"player": self.players[0].uuid, "character": say("Captain")}]
        campaign = start_campaign(
            group, saga | {"counters": [{"name": say("Gold")}]}, self.scribe.actor
        )
        set_changes(self.result, {campaign.counters.get().uuid: "5"}, self.scribe.actor)
        rows = {
            "campaigns": campaign,
            "copies": group.copy_set.create(game=self.result.game, **about),
            "photos": add_photo(self.play, picture(), self.scribe.actor),
            "seasons": group.season_set.create(name=say("Winter"), since=since),
            "challenges": group.challenge_set.create(
                name=say("Ten"), since=since, game_count=2, play_count=7
            ),
            "house-rules": group.houserule_set.create(engine=self.play.engine, code="must-call"),
            "imports": imports.stage(group, None, f"{say('export')}.json", exported),
        }
        self.things |= {name: row.uuid for name, row in rows.items()}
        for game in (self.play.game, self.result.game):
            group.taste_set.create(player=self.players[0], game=game, rating="7.5", mark="want")
        set_picture(self.play.game, picture(), self.scribe.actor)
        portrait = set_picture(self.players[0], picture(), self.scribe.actor)
        self.things |= {"picture": portrait.key, "size": "small"}
        people = [{**each, "name": say(each["name"])} for each in PLAYERS]
        games = [{**each, "name": say(each["name"]), "bggId": 0} for each in GAMES]
        self.imported = bring_in(group, export(play("B"), players=people, games=games))
        for name in ("member", "owner"):
            job = exports.ask_for(group.membership_set.get(account=self.accounts[name]), "csv")
            exports.write(job.pk)
            self.own_things[name]["exports"] = job.uuid

    def _links(self):
        def shared(page, **subject):
            link = sharing.share(Directory(self.group), page, Subject(**subject), self.owner).link
            return link, sharing.path_of(link).split("/")[2]

        (link, recap), (_link, shelf) = shared("night", id=self.night.uuid), shared("shelf")
        invitation, token = invite(self.group, Role.VIEWER)
        *_start, uid, reset, _end = reset_path(self.accounts["forgetful"]).split("/")
        self.things |= {
            "links": link.uuid,
            "s/token": recap,
            "shared/token": recap,
            "shelf/token": shelf,
            "proof": for_outsiders(recap, self.game.cover_url).split("/")[2],
            "invitations": invitation.uuid,
            "join/token": token,
            "guest/token": token_of(open_to_guests(self.night)),
            "enter/token": setup_links.sign_in_link(self.accounts["forgetful"]),
            "setup/token": "none-while-there-is-an-administrator",
            "uidb64": uid,
            "token": reset,
        }

    def _admin(self):
        say = self.say
        Game.objects.create(name=say("Harbour"))
        find_duplicates()
        visit = {"username": say("nobody"), "user_agent": say("Browser"), "ip_address": "127.0.0.1"}
        rows = {
            "account": self.accounts["forgetful"],
            "group": AdminGroup.objects.create(name=say("Staff")),
            "game": self.game,
            "sheet": self.catalog_sheet,
            "bggjob": BggJob.objects.create(kind="file", subject=say("ranks.csv"), status="done"),
            "accessattempt": AccessAttempt.objects.create(**visit, failures_since_start=1),
            "accessfailurelog": AccessFailureLog.objects.create(**visit),
            "accesslog": AccessLog.objects.create(**visit),
        }
        self.admin_things |= {name: row.pk for name, row in rows.items()}
        self.admin_things |= {"app_label": "games", "url": "nothing/", "object_id": self.game.pk}
        self.admin_things["content_type_id"] = ContentType.objects.get_for_model(Game).pk
