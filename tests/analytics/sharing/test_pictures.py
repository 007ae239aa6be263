from io import BytesIO
from urllib.parse import urlsplit

import pytest
from rest_framework.test import APIClient

from analytics.projection.refresh import refresh
from games.curation.covers import encode_cover
from games.models import Game
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.pictures.keeping import set_picture
from tests.guards.policy import Markup
from tests.ledger.pictures import picture
from tests.scribe import seats


@pytest.fixture
def plays(scribe):
    """Of a game with the catalog's cover, one with the group's, and one with a tile."""
    (cover := encode_cover(BytesIO(picture()))).save()
    Game.objects.filter(slug="catan").update(cover=cover)
    elsewhere = scribe.log("Secret", seats(Ann=1, Bo=2), day="2023-05-05")
    logged = [scribe.log(name, seats(Ann=9, Bo=7)) for name in ("Catan", "Ours", "Zork")]
    for play in (elsewhere, logged[1]):
        set_picture(play.game, picture(), scribe.actor)
    refresh(scribe.group.pk)
    return logged


def pictures_on(reply):
    images = (found for tag, found in Markup(reply.text).tags if tag == "img")
    return [image["src"] for image in images if "picture" in image.get("class", "")]


def kinds(client, addresses):
    return sorted(client.get(each)["Content-Type"].partition(";")[0] for each in addresses)


def test_a_shared_recap_shows_its_covers_until_it_is_revoked(league, plays, client, api):
    link = league.make("links", page="night", subject={"id": plays[0].night.uuid})
    path = urlsplit(link["url"]).path
    poster = client.get(path.replace("/s/", "/api/v1/shared/")).json()
    [played] = [panel for panel in poster["panels"] if panel["title"] == "What was played"]
    lines = [line["picture"] for line in played["lines"]]
    for shown in (lines, poster["boxes"]):
        assert kinds(client, shown) == ["image/svg+xml", "image/webp", "image/webp"]
    assert set(pictures_on(client.get(path))) == {*lines, *poster["boxes"]}
    api.delete(f"{league.scribe.api}links/{link['id']}/")
    assert [client.get(each).status_code for each in lines] == [404, 404, 200]


def test_the_address_of_one_cover_opens_no_other(league, plays, client):
    link = league.make("links", page="night", subject={"id": plays[0].night.uuid})
    covers = {each for each in pictures_on(client.get(link["url"])) if "tiles" not in each}
    one, other, *_rest = covers
    assert client.get(f"{one.split(':')[0]}:{other.split(':')[1]}").status_code == 404


def test_a_published_shelf_shows_its_covers(league, plays, client, group):
    for play in plays:
        group.copy_set.create(game=play.game)
    page = client.get(league.make("links", page="shelf", subject={})["url"])
    assert kinds(client, pictures_on(page)) == ["image/svg+xml", "image/webp", "image/webp"]


def test_a_guest_sees_the_picture_of_every_table(plays, scribe):
    phone, night = APIClient(), plays[0].night
    phone.post("/api/v1/guests/", {"token": token_of(open_to_guests(night)), "name": "Gil"})
    page = phone.get(f"{scribe.url}nights/{night.uuid}/tables/")
    assert kinds(phone, pictures_on(page)) == ["image/svg+xml", "image/webp", "image/webp"]


@pytest.mark.parametrize(
    "page", ["{group}stats/ask/?measure=plays&split=game", "/my-plays/", "{group}stats/"]
)
def test_statistics_show_each_game_by_its_own_picture(plays, scribe, pages, group, page):
    group.membership_set.update(player=scribe.player("Ann"))
    wanted = {game.small_picture_url for game in group.groupgame_set.all()}
    assert (len(wanted), set(pictures_on(pages.get(page.format(group=scribe.url))))) == (4, wanted)
