"""A group with one of everything, and for each operation a request that succeeds on it."""

import datetime as dt
import re
from dataclasses import dataclass, field
from typing import Any

from analytics.cups.next_round import Wish, deal_next
from analytics.cups.rounds import Course
from analytics.projection.refresh import refresh
from analytics.sharing import links
from analytics.sharing.shareable import Subject
from games.curation.suggestions import suggest
from games.engines.sheet.definition import Definition, Row
from games.models import Category, Game, Sheet, Trait
from ledger.access.tokens import create_api_token
from ledger.accounts.resetting import reset_path
from ledger.campaigns.keeping import start_campaign
from ledger.curation import own_merges
from ledger.models import Account, GroupSheet
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.nights.hosting.rounds import deal_round
from ledger.nights.repeating.repeats import repeat_night
from ledger.people.groups import create_group, invite
from ledger.people.players import add_players, claim, merge
from ledger.photos.storing import add_photo
from ledger.pictures.keeping import set_picture
from ledger.plays.games import game_named
from ledger.store.directory import Directory
from ledger.transfer import export_jobs as exports
from ledger.transfer import import_jobs as imports
from tests.games.engines.playing import play_file
from tests.ledger.pictures import picture
from tests.ledger.transfer.importing.exports import bring_in, export
from tests.scribe import Scribe, seats

PASSWORD = "a long enough password"
DAY = dt.date(2024, 2, 29)
SHEET = {"rows": [{"name": "Birds", "times": "2"}, {"name": "Eggs"}]}
CALL = {"type": "call", "believes": True, "card": "rat"}
CELLS = "Date,Game,Player,Score\n2023-05-14,Golf,Ann,3\n2023-05-14,Golf,Zed,5"


@dataclass
class Example:
    body: Any = None
    query: dict = field(default_factory=dict)
    path: dict = field(default_factory=dict)


class Club:
    """Its game is private, and so is the copy of its sheet that it has offered to the catalog."""

    def __init__(self, name):
        self.owner = Account.objects.create_superuser(name, f"{name}@example.org", PASSWORD)
        self.group = group = create_group(f"{name}’s club", "Europe/Prague", self.owner)
        self.scribe = scribe = Scribe(group, self.owner)
        self.token = create_api_token(self.owner, "Tests")[1]
        self.game = game = game_named(group, "Our own game")
        game_named(group, "Our expansion", is_expansion=True)
        details = {"place": "The café", "tags": ["league"], "variants": ["Short"], "minutes": 40}
        for score in (4, 9):
            table = seats(Ann=7, Bo=score, Cy={"score": "5", "roles": ["Scout"]})
            self.play = scribe.log(
                game.name, table, day=DAY, expansions=["Our expansion"], **details
            )
        self.night, self.player = self.play.night, scribe.player("Ann")
        moves = play_file("cockroach-poker", "typical").moves
        self.refereed = scribe.begin("cockroach-poker", 3, moves[:3])
        self.move = scribe.visible(self.refereed).moves()[-1]
        self.sheet = GroupSheet(group=group, game=game, offer=Sheet(game=game.game))
        for sheet in (self.sheet.offer, self.sheet):
            sheet.revise("Ours", Definition(rows=(Row(name="Birds"),)))
        self.copy = group.copy_set.create(game=game, owner=self.player)
        saga = {"add_plays": [self.play.uuid], "counters": [{"name": "Gold"}]}
        self.campaign = start_campaign(group, saga, scribe.actor)
        self.season = group.season_set.create(name="Winter", since=DAY)
        self.challenge = group.challenge_set.create(since=DAY, game_count=1, play_count=7)
        self.photo = add_photo(self.play, picture(), scribe.actor)
        for row in (game, self.player):
            set_picture(row, picture(), scribe.actor)
        self.preview = imports.stage(group, self.owner, "plays.csv", f"{CELLS}\n".encode())
        self.night_pass = token_of(open_to_guests(self.night))
        claim(self.owner.memberships.get(), self.player)
        refresh(group.pk)

    def ids(self):
        """By the name that a path or a field gives to each kind."""
        label = self.group.label_set.get
        rows = {
            "group": self.group,
            "game": self.game,
            "expansion": self.group.groupgame_set.get(game__name="Our expansion"),
            "player": self.player,
            "other": self.scribe.player("Bo"),
            "newcomer": add_players(self.group, ["Anna"])[0],
            "play": self.play,
            "night": self.night,
            "sheet": self.sheet,
            "copy": self.copy,
            "campaign": self.campaign,
            "counter": self.campaign.counters.get(),
            "earlier": self.game.plays.earliest("pk"),
            "season": self.season,
            "challenge": self.challenge,
            "photo": self.photo,
            "place": label(kind="place"),
            "tag": label(kind="tag"),
            "variant": label(kind="variant"),
            "role": label(kind="role"),
        }
        return {kind: str(row.uuid) for kind, row in rows.items()} | {"move": str(self.move.id)}


def example_of(operation, examples, ids):
    """Unless its example says otherwise, an `{id}` is the club's thing of the kind before it."""
    given = examples.get(operation["operationId"], Example())
    kind = re.search(r"(\w+)s/{id}", operation["path"].replace("copies", "copys"))
    usual = ids | {"year": DAY.year, "id": kind and ids.get(kind[1])} | given.path
    path = {name: usual[name] for name in re.findall(r"{(\w+)}", operation["path"])}
    return Example(given.body, given.query, path)


def examples_for(club):
    """By operation id. One that is not here needs only the usual ids in its path."""
    group, scribe, owner, ids = club.group, club.scribe, club.owner, club.ids()
    membership, directory = owner.memberships.get(), Directory(group)
    mel = Account.objects.create_user("mel")
    member = group.membership_set.create(account=mel, role="member")
    group.membership_set.create(account=Account.objects.create_superuser("oz"), role="owner")
    invitation, invitation_token = invite(group, "member")
    [twin] = add_players(group, ["Annie"])
    merge(twin, club.player)
    misspelt = game_named(group, "Our own gmae")
    own_merges.merge(misspelt, club.game)
    dealt = group.night_set.create(day=DAY - dt.timedelta(7))
    table = [scribe.player(name) for name in ("Ann", "Bo")]
    [going] = deal_round(dealt, 1, club.game, table, 2, scribe.actor, newcomers=table[1:])
    cup = group.cup_set.create(night=group.night_set.create(day=DAY - dt.timedelta(70)))
    wish = Wish(club.game, 2, "final", joining=table)
    [final] = deal_next(Course(cup, Directory(group)), wish, scribe.actor)
    scribe.revise(final, finished=True, ending="drawn")
    coming = group.night_set.create(day=dt.date(2100, 1, 1))
    coming.suggestions.create(group=group, game=club.game, by=club.player)
    repeat_night(coming, "week")
    secret = scribe.begin("inkognito", 4)
    imported, exported = bring_in(group, export()), exports.ask_for(membership, "csv")
    exports.write(exported.pk)
    year = links.share(directory, "year", Subject(year=DAY.year), owner).link
    shelf = links.share(directory, "shelf", Subject(), owner).link
    listed = Game.objects.get(slug="saboteur")
    suggest(listed, owner.pk, "The box says so", year=1996)
    uid, reset_token = reset_path(mel).split("/")[-3:-1]
    rule = group.houserule_set.create(engine="cockroach-poker", code="must-call")
    refresh(group.pk)

    def on(row, body=None):
        return Example(body, path={"id": str(row.uuid)})

    def empty_night(days_later):
        return group.night_set.create(day=DAY + dt.timedelta(days_later))

    def shared(link):
        return Example(path={"token": links.path_of(link).split("/")[-2]})

    version = {"expected_version": club.refereed.version}
    play = {"game": ids["game"], "seats": [{"player": ids["player"], "score": "3"}, {"name": "Di"}]}
    copy = {"game": ids["game"], "price": "39.90", "borrower": ids["other"]}
    season = {"name": "Spring", "since": "2024-01-01", "place_points": {"2": ["3", "1"]}}
    challenge = {"since": "2024-01-01", "game_count": 1, "play_count": 2}
    password = {"password": PASSWORD}
    matches = {"players": {"zed": ids["other"]}, "games": {"golf": ids["game"]}}
    return {
        "campaigns_create": Example(
            {"game": ids["game"], "party": [{"name": "Di"}], "counters": [{"name": "Fame"}]}
        ),
        "campaigns_partial_update": Example(
            {"party": [{"name": "Di"}], "counters": [{"id": ids["counter"], "start": "3"}]}
        ),
        "plays_counters_create": Example(
            {"counters": [{"counter": ids["counter"], "change": "2"}]}
        ),
        "catalog_categories_retrieve": Example(path={"slug": Category.objects.first().slug}),
        "catalog_traits_retrieve": Example(path={"slug": Trait.objects.first().slug}),
        "catalog_games_retrieve": on(listed),
        "catalog_sheets_retrieve": on(club.sheet.offer),
        "catalog_sheets_partial_update": on(club.sheet.offer, {"definition": SHEET}),
        "catalog_suggestions_create": Example({"game": str(listed.uuid), "note": "Wrong"}),
        "challenges_create": Example(challenge),
        "challenges_partial_update": Example(challenge),
        "copies_create": Example(copy),
        "copies_partial_update": Example(copy),
        "copies_add_many_create": Example({"copies": [copy]}),
        "copies_match_create": Example({"titles": "Sabotuer\nOur own game"}),
        "copies_remove_many_create": Example({"ids": [ids["copy"]]}),
        "engines_retrieve": Example(path={"slug": "bluff"}),
        "erasures_create": Example({"player": ids["newcomer"], "blank": []}),
        "erasures_preview_retrieve": Example(query={"name": "Our"}),
        "exports_create": Example({"format": "xlsx"}),
        **dict.fromkeys(
            ("exports_retrieve", "exports_destroy", "exports_file_retrieve"), on(exported)
        ),
        "games_create": Example({"name": "Another game"}),
        "games_partial_update": Example({"name": "Our game"}),
        "games_merge_create": Example({"into": str(listed.uuid)}),
        "games_unmerge_create": on(misspelt),
        "groups_create": Example({"name": "Thursdays"}),
        "groups_partial_update": Example({"name": "Thursdays"}),
        "groups_destroy": Example(query={"name": group.name}),
        "groups_join_create": Example(
            {"invitation": invite(create_group("Next door", "UTC", mel), "viewer")[1]}
        ),
        "guests_create": Example({"token": club.night_pass, "name": "Gil"}),
        "house_rules_destroy": on(rule),
        "imports_create": Example({"text": CELLS}),
        "imports_partial_update": on(club.preview, {"columns": {"#4": "score"}, **matches}),
        **dict.fromkeys(
            ("imports_retrieve", "imports_destroy", "imports_start_create"), on(club.preview)
        ),
        "imports_undo_create": on(imported),
        "invitations_create": Example({"role": "viewer"}),
        "invitations_destroy": on(invitation),
        "links_create": Example({"page": "night", "subject": {"id": ids["night"]}}),
        "links_destroy": on(year),
        "me_deletion_create": Example(password),
        "me_email_create": Example({"email": "new@example.org", **password}),
        "me_password_create": Example({"old_password": PASSWORD, "new_password": PASSWORD * 2}),
        "members_partial_update": on(member, {"role": "viewer"}),
        "members_destroy": on(member),
        "nights_create": Example({"day": "2024-03-07", "place": "The café"}),
        "nights_partial_update": on(empty_night(14), {"notes": "Bring snacks"}),
        "nights_destroy": on(empty_night(21)),
        "nights_answers_create": Example({"answer": "yes"}),
        "nights_cup_create": on(empty_night(70), {"points": str(club.season.uuid)}),
        "nights_cup_partial_update": on(cup.night, {"bye_points": "1.5"}),
        "nights_cup_rounds_create": on(
            group.cup_set.create(night=empty_night(77)).night,
            {"round": 1, "game": ids["game"], "size": 2, "names": "Di, Ed, Flo"},
        ),
        "nights_cup_settle_create": on(cup.night, {"round": 1, "player": ids["player"]}),
        **dict.fromkeys(("nights_cup_retrieve", "nights_cup_destroy"), on(cup.night)),
        **dict.fromkeys(
            ("nights_cup_leave_create", "nights_cup_come_back_create"),
            on(cup.night, {"player": ids["player"]}),
        ),
        "nights_dates_create": on(coming, {"day": "2100-01-08", "skipped": True}),
        "nights_suggestions_create": on(coming, {"game": ids["game"]}),
        "nights_suggestions_partial_update": on(coming, {"game": ids["game"], "withdrawn": True}),
        "nights_votes_create": on(coming, {"game": ids["game"], "vote": True}),
        "nights_tables_create": on(
            empty_night(28), {"round": 1, "game": ids["game"], "size": 3, "names": "Di, Ed"}
        ),
        **dict.fromkeys(("nights_tables_list", "nights_tables_destroy"), on(dealt)),
        "ownerless_groups_owner_create": on(
            create_group("Imported", "UTC", None), {"username": "mel"}
        ),
        "password_reset_confirm_create": Example({"uid": uid, "token": reset_token, **password}),
        "password_reset_link_create": Example({"username": "mel"}),
        "password_reset_mail_create": Example({"email": owner.email}),
        "photos_create": Example({"file": picture(), "play": ids["play"]}),
        "players_picture_create": Example({"file": picture()}),
        "games_picture_create": Example({"file": picture()}),
        "players_create": Example({"name": "Di"}),
        "players_partial_update": Example({"colour": 1}),
        "players_merge_create": Example({"into": ids["newcomer"]}),
        "players_unmerge_create": on(twin),
        "players_check_name_create": Example({"name": "Quentin"}),
        "players_paste_create": Example({"names": "Di, Ed"}),
        "plays_create": Example(play),
        "plays_partial_update": Example(play),
        "plays_claims_create": on(secret, {"seat": 0}),
        "plays_claims_release_create": on(secret, {"seat": 1}),
        "plays_starter_create": on(going),
        "plays_read_line_create": Example({"line": "Ann won", **play}),
        "plays_moves_create": on(club.refereed, {"move": CALL, **version}),
        "plays_events_create": on(
            club.refereed, {"changes": [{"action": "move", "move": CALL}], **version}
        ),
        **dict.fromkeys(
            ("plays_moves_list", "plays_table_retrieve", "plays_story", "plays_file_retrieve"),
            on(club.refereed),
        ),
        "seasons_create": Example(season),
        "seasons_partial_update": Example(season),
        "seasons_nights_create": Example({"night": ids["night"], "counts": False}),
        "shared_retrieve": shared(year),
        "shared_shelf_list": shared(shelf),
        "sheets_create": Example({"name": "New", "game": ids["game"], "definition": SHEET}),
        "sheets_partial_update": Example({"definition": SHEET}),
        "sign_in_create": Example({"username": owner.username, **password}),
        "sign_up_create": Example({"username": "nia", "invitation": invitation_token, **password}),
        "stats_forecast": Example(query={"seat": [ids["player"], ids["other"], "guest"]}),
        "tastes_create": Example({"game": ids["game"], "rating": "7.5", "mark": "want"}),
        "tokens_create": Example({"name": "A script"}),
        "tokens_destroy": on(create_api_token(owner, "Old")[0]),
    }
