"""A group's own pictures of its games and players."""

import json
from base64 import b64decode
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.template import Context, Template
from django.test import Client
from PIL import Image

from games.models import Game
from ledger.access.tokens import create_api_token
from ledger.accounts.leaving import delete_account
from ledger.accounts.own_data import own_data
from ledger.curation import merging, own_merges
from ledger.models import Picture
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.people.players import change_player, create_player, erase, merge, unmerge
from ledger.pictures.keeping import in_sizes, remove_picture, set_picture, store
from ledger.store.purge import purge_group
from ledger.transfer import export_jobs
from tests.ledger.pictures import picture
from tests.ledger.transfer.exporting.club import elsewhere, files_in, taken_out
from tests.ledger.transfer.importing.exports import bring_in, take_back
from tests.scribe import Scribe, seats


@pytest.fixture
def play(scribe):
    Game.objects.create(name="Golf", slug="golf", listed=True)
    return scribe.log("Golf", seats(Ann=1, Bo=2))


@pytest.fixture
def ann(scribe, play):
    return scribe.player("Ann")


def upload(api, url, content):
    return api.post(url, {"file": SimpleUploadedFile("box.jpg", content)}, format="multipart")


def shown(*rows):
    return [type(row).objects.get(pk=row.pk).picture_key for row in rows]


def drawn(tag, **context):
    return Template(f"{{% load pictures %}}{{% {tag} %}}").render(Context(context))


def size_of(content):
    return Image.open(BytesIO(content)).size


def test_a_member_photographs_replaces_and_removes_a_box(scribe, play, api_as, member, pages):
    api, game = api_as(member), f"{scribe.api}games/{play.game.uuid}/"
    tile, sideways = api.get(game).json()["picture"], Image.Exif()
    sideways[0x0112], sideways[0x010F] = 6, "Ann's phone"
    first = upload(api, f"{game}picture/", picture((1280, 960), exif=sideways)).json()
    files = [pages.get(first[size]).content for size in ("small", "large", "whole")]
    assert list(map(size_of, files)) == [(128, 171), (360, 480), (480, 640)]
    assert b"phone" not in b"".join(files)
    assert api.get(game).json()["picture"] == first["large"]

    assert "not a JPEG" in upload(api, f"{game}picture/", b"<svg/>").json()["detail"]
    assert api.get(f"{game}picture/").json() == first
    second = upload(api, f"{game}picture/", picture()).json()
    assert [pages.get(each["small"]).status_code for each in (first, second)] == [404, 200]
    assert api.delete(f"{game}picture/").status_code == 204
    assert (api.get(game).json()["picture"], Picture.objects.count()) == (tile, 0)


def test_no_other_group_and_no_catalog_sees_it(play, stranger, pages_as):
    key = set_picture(play.game, picture(), None).key
    theirs = Scribe(stranger.memberships.get().group, stranger).log("Golf", seats(Cy=1)).game
    assert (theirs.game, theirs.picture_key) == (play.game.game, None)
    assert pages_as(stranger).get(f"/pictures/{key}/small/").status_code == 404
    assert str(key) not in pages_as(stranger).get("/games/golf/").text


def test_a_members_token_opens_it(play, owner, client):
    url = f"/pictures/{set_picture(play.game, picture(), None).key}/whole/"
    for token, status in ((create_api_token(owner, "Bot")[1], 200), ("revoked", 302)):
        assert client.get(url, headers={"Authorization": f"Bearer {token}"}).status_code == status


def test_a_list_draws_small_pictures_with_no_query(group, play, ann, django_assert_num_queries):
    cover, portrait = (set_picture(row, picture(), None).key for row in (play.game, ann))
    game, player = group.groupgame_set.select_related("game").get(), group.player_set.get(pk=ann.pk)
    with django_assert_num_queries(0):
        assert f"{cover}/small/" in drawn("game_picture game 'medium'", game=game)
        assert f"{cover}/large/" in drawn("game_picture game 'large'", game=game)
        assert f"{portrait}/small/" in drawn("avatar player", player=player)


def test_without_a_picture_an_avatar_is_an_emoji_or_an_initial(group):
    player = create_player(group, '"šárka"')
    assert 'data-mark="Š" aria-hidden="true"></span>' in drawn("avatar player", player=player)
    change_player(player, emoji="🦊")
    assert 'data-mark="🦊"' in drawn("avatar player", player=player)
    assert 'cnone" data-mark="?"' in drawn("avatar None")


def test_an_emoji_is_one_emoji(scribe, ann, api):
    url = f"{scribe.api}players/{ann.uuid}/"
    for emoji in ("👩🏽‍🚀", "🇨🇿", "7️⃣", "♟️", "", "🦊"):
        assert api.patch(url, {"emoji": emoji}, format="json").json()["emoji"] == emoji
    for text in ("A", "7", "🦊🦊", "🦊 Ann", "安"):
        assert "one emoji" in api.patch(url, {"emoji": text}, format="json").json()["detail"]
    assert api.patch(url, {"colour": 3}, format="json").json()["emoji"] == "🦊"


def test_a_cover_follows_a_merge_and_goes_back(scribe, play):
    slip, golf = scribe.log("Gofl", seats(Ann=1)).game, play.game
    photo = set_picture(slip, picture(), None).key
    own_merges.merge(slip, golf)
    assert shown(golf) == [photo]
    own_merges.separate(slip)
    assert shown(slip, golf) == [photo, None]

    fetched = store(golf, in_sizes(picture()), None, fetched=True).key
    own_merges.merge(slip, golf)
    assert shown(slip, golf) == [photo, photo] != [fetched, fetched]
    remove_picture(golf)
    assert (shown(slip, golf), Picture.objects.count()) == ([None, None], 0)


def test_a_cover_follows_a_curators_merge_into_a_game_that_the_group_lacked(group, play, owner):
    photo, survivor = set_picture(play.game, picture(), None), Game.objects.create(name="Polo")
    merged = merging.merge_games(play.game.game, survivor, owner.pk)
    assert group.groupgame_set.get(game=survivor).picture_key == photo.key
    merging.undo_merge(merged, owner.pk)
    assert [own.picture_key for own in group.groupgame_set.all()] == [photo.key]


def test_a_face_follows_a_merge_and_goes_back(group, ann):
    anna, photo = create_player(group, "Anna"), set_picture(ann, picture(), None).key
    change_player(ann, emoji="🦊")
    faces = group.player_set.filter(name__startswith="Ann").values_list("picture_key", "emoji")
    merge(ann, anna)
    assert list(faces.all()) == [(photo, "🦊")] * 2
    unmerge(ann)
    assert list(faces.all()) == [(photo, "🦊"), (None, "")]


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_erasing_takes_every_picture_emoji_and_export_for_good(group, ann, owner, pages):
    anna = create_player(group, "Anna")
    keys = [set_picture(player, picture(), None).key for player in (ann, anna)]
    change_player(ann, emoji="🦊")
    merge(ann, anna)
    archive = taken_out(group)
    export_jobs.ask_for(owner.memberships.get(), "archive")
    erase(anna)
    assert {pages.get(f"/pictures/{key}/whole/").status_code for key in keys} == {404}
    bring_in(group, archive)
    assert (Picture.objects.count(), group.export_set.count()) == (0, 0)
    assert set(group.player_set.values_list("picture_key", "emoji")) == {(None, "")}


def test_a_guest_sees_the_covers_and_only_the_faces_of_their_night(group, play, ann):
    rows = (play.game, ann, create_player(group, "Absent"))
    urls = [f"/pictures/{set_picture(row, picture(), None).key}/small/" for row in rows]
    guest, night_pass = Client(), open_to_guests(play.night)
    assert {guest.get(url).status_code for url in urls} == {302}
    guest.post(
        "/api/v1/guests/", {"token": token_of(night_pass), "name": "Gil"}, "application/json"
    )
    assert [guest.get(url).status_code for url in urls] == [200, 200, 404]
    kept = {"If-None-Match": guest.get(urls[1])["ETag"]}
    assert guest.get(urls[1], headers=kept).status_code == 304
    night_pass.delete()
    assert guest.get(urls[1], headers=kept).status_code == 404


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_own_data_has_ones_face_and_leaving_keeps_the_groups_covers(
    group, play, ann, member, owner
):
    group.membership_set.filter(account=member).update(player=ann)
    actor = Scribe(group, member).actor
    for row in (ann, play.game):
        set_picture(row, picture(), actor)
    (mine,) = own_data(member)["groups"]
    assert [each["game"] for each in mine["pictures"]] == [None, play.game.uuid]
    assert size_of(b64decode(mine["player"]["pictures"][0].partition(",")[2])) == (60, 40)
    delete_account(member, erase_players=False, delete_groups=False)
    assert Picture.objects.count() == 2
    purge_group(group, owner)
    assert Picture.objects.count() == 0


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_an_archive_carries_them_follows_a_new_one_and_starts_no_fetch(group, play, ann):
    set_picture(play.game, picture(), None)
    portrait = set_picture(ann, picture((30, 30)), None)
    about = {"addresses": ["//covers.invalid/a"], "asked": True, "due_at": group.now()}
    group.coversource_set.create(game=play.game, **about)
    there, job = elsewhere(archive := taken_out(group))
    assert json.loads(files_in(archive)["contents.json"])["pictures.jsonl"] == 2
    arrived = there.picture_set.get(key=there.player_set.get(name="Ann").picture_key)
    assert (bytes(arrived.whole), arrived.key != portrait.key) == (portrait.whole, True)
    assert there.coversource_set.get(asked=False, due_at=None).addresses == about["addresses"]

    set_picture(play.game, picture((20, 20)), None)
    bring_in(there, taken_out(group))
    cover = there.picture_set.get(key=there.groupgame_set.get().picture_key)
    assert size_of(cover.whole) == (20, 20)
    take_back(job)
    assert there.player_set.get(name="Ann").picture_key is None
