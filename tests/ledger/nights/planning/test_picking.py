"""What shall we play?, for members, for guests, and on a published shelf."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Trait
from ledger.models import Copy, GroupGame
from tests.scribe import seats


@pytest.fixture
def picks(api, scribe):
    def ask(by=api, **wishes):
        found = by.get(scribe.api + "picks/", wishes).data["results"]
        return [(each["name"], each["fit"], each["why"]) for each in found]

    return ask


def names(found):
    return [name for name, _, _ in found]


def test_games_that_fit_come_before_the_unknown_and_each_says_why(shelve, picks):
    shelve("Duel", (2, 2), (20, 20), 8)
    shelve("Epic", (2, 6), (120, 240), 14)
    shelve("Just So", (2, 5), (30, 45), 8)
    shelve("Mystery", (0, 0))
    shelve("Party", (6, 12), (15, 15), 6)
    shelve("Tight", (3, 4), (45, 90), 8)
    unknown = "Number of players not known · Length not known · Age not known · Never played"
    assert picks(players=4, minutes=60, age=8) == [
        ("Just So", "yes", "For 2–5 players · 30–45 min · From age 8 · Never played"),
        (
            "Tight",
            "unsure",
            "For 3–4 players · May run over: 45–90 min · From age 8 · Never played",
        ),
        ("Mystery", "unsure", unknown),
        ("Duel", "no", "For at most 2 players"),
        ("Party", "no", "Needs at least 6 players"),
        ("Epic", "no", "Too long: 120–240 min · From age 14"),
    ]


def test_a_wanted_trait_counts_first_and_the_longest_rest_can_be_asked_for(
    shelve, picks, scribe, days_on
):
    for name, days in (("Aye", 0), ("Bee", 10), ("Cee", 100)):
        game = shelve(name)
        scribe.log(name, seats(Ann=1), day=str(days_on(-days)))
        if name == "Bee":
            game.traits.add(Trait.objects.create(slug="calm", name="Calm"))
    assert names(picks()) == ["Aye", "Bee", "Cee"]
    assert picks(order="rested") == [
        ("Cee", "yes", "Not played for 3 months"),
        ("Bee", "yes", "Played 10 days ago"),
        ("Aye", "yes", "Played today"),
    ]
    assert picks(trait="calm")[0] == ("Bee", "yes", "Calm · Played 10 days ago")


def test_only_boxes_within_reach_of_those_present_are_offered(shelve, picks, tonight, say):
    shelve("Club’s", (3, 4))
    shelve("Ann’s", (2, 2), owner="Ann")
    shelve("Ann’s", (2, 2))
    shelve("Zed’s", owner="Zed")
    shelve("Lent away", owner="Ann", borrower_name="Zed")
    shelve("Lent to Bo", owner="Zed", borrower_name="Bo")
    shelve("Wanted", owner="Ann", status="wished")
    shelve("Sold", removed=True)
    Game.objects.filter(pk=shelve("Add-on").pk).update(is_expansion=True)
    assert names(picks()) == ["Ann’s", "Club’s", "Zed’s"]
    for name, answer in (("Ann", "here"), ("Bo", "here"), ("Zed", "yes")):
        say(tonight, name=name, answer=answer)
    assert [each[:2] for each in picks()] == [
        ("Ann’s", "yes"),
        ("Lent to Bo", "unsure"),
        ("Club’s", "no"),
    ]
    assert {fit for _, fit, _ in picks(players=0)} == {"yes"}


def test_a_guests_picks_are_the_same_whatever_was_played_before(
    shelve, picks, scribe, tonight, guest_of, days_on
):
    shelve("Aye")
    shelve("Bee")
    shelve("Zed’s", owner="Zed")
    guest = guest_of(tonight)
    assert picks(guest) == [("Aye", "yes", ""), ("Bee", "yes", "")]
    old = scribe.log("Aye", seats(Zed=1, Yorick=2), day=str(days_on(-2))).night
    assert picks(guest, night=old.uuid) == [("Aye", "yes", ""), ("Bee", "yes", "")]
    page = guest.get(scribe.url + "pick/", {"night": old.uuid}).text
    assert not re.findall("Zed|Yorick|Played|Never played", page)


def test_a_guest_can_log_a_picked_game_of_someone_present(shelve, scribe, tonight, say, guest_of):
    shelve("Ann’s", owner="Ann")
    say(tonight, name="Ann", answer="here")
    guest = guest_of(tonight)
    [pick] = guest.get(scribe.api + "picks/").data["results"]
    assert f"log/?game={pick['game']}" in guest.get(scribe.url + "pick/").text
    play = {"game": pick["game"], "seats": seats(Gil=2, Ann=1)}
    assert guest.post(scribe.api + "plays/", play).data["night"] == str(tonight.uuid)


def test_a_wish_that_cannot_be_read_is_named(api, pages, scribe, shelve):
    shelve("Duel", (2, 2))
    assert "minutes" in api.get(scribe.api + "picks/?minutes=soon").data["invalid"]
    page = pages.get(scribe.url + "pick/?minutes=soon&players=3&trait=none").text
    assert "“Minutes” cannot be read" in page
    assert "For at most 2 players" in page


def test_a_shelf_of_1500_takes_no_more_queries_than_one_of_one(pages, scribe, shelve, group):
    def visit():
        with CaptureQueriesContext(connection) as queries:
            return pages.get(scribe.url + "pick/?players=4").context["page"], len(queries)

    shelve("First")
    _, few = visit()
    games = Game.objects.bulk_create(
        Game(name=f"Box {n}", listed=False, max_players=4 if n == 1400 else 2) for n in range(1499)
    )
    own = GroupGame.objects.bulk_create(GroupGame(group=group, game=game) for game in games)
    Copy.objects.bulk_create(Copy(group=group, game=game) for game in own)
    page, many = visit()
    assert (page.paginator.count, page[0].box.game.name, many) == (1500, "Box 1400", few)


PUBLISH = {"page": "shelf", "subject": {}}


def test_a_published_shelf_shows_games_and_marks_and_nothing_personal(api, client, scribe, shelve):
    shelve("Duel", (2, 2), owner="Zelda", price="77.70", note="heirloom", shelf_mark="B4")
    shelve("Party", (3, 8))
    shelve("Lent", borrower_name="Yorick")
    shelve("Wanted", status="wished")
    scribe.log("Duel", seats(Zelda=1))
    token = api.post(scribe.api + "links/", PUBLISH, format="json").data["url"].split("/")[-2]
    for address in (f"/s/{token}/", f"/api/v1/shared/{token}/shelf/"):

        def words(address=address, **asked):
            pattern = r"Duel|Party|\bB4\b|Zelda|Yorick|77\.7|heirloom|Lent|Wanted|layed|/g/"
            found = re.findall(pattern, client.get(address, asked).text)
            return list(dict.fromkeys(found))  # a tile's address repeats its game's name

        assert words() == ["Duel", "B4", "Party"]
        assert words(players=5) == ["Party", "Duel", "B4"]
        assert words(q="b4") == ["Duel", "B4"]
        assert words(q="HEIRLOOM") == words(q="ZELDA") == []


def test_only_an_owner_publishes_the_shelf_and_revokes_it(api, api_as, member, client, scribe):
    links = scribe.api + "links/"
    assert api_as(member).post(links, PUBLISH, format="json").status_code == 403
    link = api.post(links, PUBLISH, format="json").data
    address = f"/api/v1/shared/{link['url'].split('/')[-2]}/"
    assert api_as(member).delete(f"{links}{link['id']}/").status_code == 403
    assert client.get(address, follow=True).data["results"] == []
    assert api.delete(f"{links}{link['id']}/").status_code == 204
    for dead in (link["url"], address, address + "shelf/"):
        assert client.get(dead).status_code == 404


def test_a_seasons_link_does_not_open_the_shelf(api, client, scribe, days_on):
    season = scribe.group.season_set.create(name="Winter", since=days_on(-9))
    body = {"page": "season", "subject": {"id": season.uuid}}
    token = api.post(scribe.api + "links/", body, format="json").data["url"].split("/")[-2]
    assert "Winter" in client.get(f"/s/{token}/").text
    assert client.get(f"/api/v1/shared/{token}/shelf/").status_code == 404


def test_members_are_told_who_has_a_game_that_is_away(
    shelve, picks, scribe, pages, tonight, say, guest_of
):
    shelve("Wizard", owner="Zed")
    shelve("Twice", owner="Zed")
    shelve("Twice", owner="Yan")
    shelve("Lent", owner="Ann", borrower_name="Zed")
    shelve("Sold", owner="Zed", removed=True)
    say(tonight, name="Ann", answer="here")
    assert picks() == picks(guest_of(tonight), away=True) == picks(away=True, on_shelf=True) == []
    lent, twice, wizard = picks(away=True)
    assert lent == ("Lent", "no", "On loan to Zed")
    assert re.fullmatch("Owned by (Zed and Yan|Yan and Zed), who are not here", twice[2])
    assert wizard == ("Wizard", "no", "Zed’s copy, and Zed is not here")
    assert wizard[2] in pages.get(scribe.url + "pick/", {"q": "wiz"}).text


def test_the_page_goes_by_the_next_planned_night_until_it_is_left(
    shelve, scribe, pages, planned, say
):
    shelve("Aye")
    for name in ("Ann", "Bo"):
        say(planned, name=name, answer="yes")
    page = pages.get(scribe.url + "pick/").text
    assert "Going by the next planned night" in page
    assert "For Ann and Bo." in page
    assert re.search(r'log/\?game=[\w-]+"', page)  # today's play, and not that night's
    left = pages.get(scribe.url + "pick/", {"night": "none"}).text
    assert not re.findall("Going by|For Ann|cannot be read", left)
    assert 'name="night" value="none"' in left


@pytest.mark.parametrize(("present", "ticked"), [(3, 3), (13, 0)])
def test_those_present_begin_ticked_unless_they_are_a_crowd(
    scribe, pages, tonight, say, present, ticked
):
    for number in range(present):
        say(tonight, name=f"P{number}", answer="here")
    page = pages.get(scribe.url + "pick/").text
    assert len(re.findall(r'name="player" value="[\w-]+" checked', page)) == ticked
    assert ("Tick everyone at your table" in page) == (not ticked)
