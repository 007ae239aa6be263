from uuid import uuid4

from ledger.campaigns.keeping import start_campaign
from ledger.curation.merging import merge_games, undo_merge
from ledger.models import Play
from ledger.plays.corrections import Change
from ledger.plays.verify import damage_in
from tests.scribe import Scribe, seats


def test_a_name_and_a_game_start_one_and_its_counts_are_right_at_once(api, scribe):
    game = scribe.log("Deep Halls", seats(Ann=True), day="2024-01-01").game
    sent = {"id": uuid4(), "name": "Ours", "game": game.uuid}
    made, again = (api.post(f"{scribe.api}campaigns/", sent, format="json") for _ in range(2))
    assert (made.status_code, again.json()) == (201, made.json())
    id = made.json()["id"]
    party = {"game": game.uuid, "campaign": id, "cooperative": True}
    for said in ({"Ann": True, "Bo": True}, {"Ann": False}, {"Ann": True}, {"Cy": True}):
        play = api.post(f"{scribe.api}plays/", party | {"seats": seats(**said)}, format="json")
    assert play.json()["campaign"] == id
    scribe.record(Play.objects.get(uuid=play.json()["id"]), Change("void"))
    scribe.log("Deep Halls", seats(Ann=None), campaign=sent["id"], finished=False)
    scribe.log("Deep Halls", seats(Ann=3, Bo=1), campaign=sent["id"], cooperative=False)

    [listed] = api.get(f"{scribe.api}campaigns/").json()["results"]
    assert (listed["plays"], listed["wins"], listed["losses"]) == (4, 2, 1)
    assert [member["name"] for member in listed["party"]] == ["Ann", "Bo"]
    assert len(api.get(f"{scribe.api}plays/?campaign={id}").json()["results"]) == 5


def test_a_correction_keeps_the_campaign_and_null_takes_the_play_out(saga, scribe, api):
    play = saga.play("1", True)
    address = f"{scribe.api}plays/{play.uuid}/"
    assert api.patch(address, {"minutes": 90}, format="json").json()["campaign"]
    assert api.patch(address, {"campaign": None}, format="json").json()["campaign"] is None
    play.refresh_from_db()
    assert "campaign" not in play.snapshot_json
    last = api.get(f"{address}events/").json()["results"][-1]
    assert last["text"] == "Campaign: The Wanderers → none."
    scribe.record(play, Change("undo", target=play.events.last().uuid))
    assert saga.read()["plays"] == 1


def test_another_game_and_another_groups_campaign_are_refused(saga, scribe, api, stranger):
    other = Scribe(stranger.memberships.get().group, stranger)
    theirs = start_campaign(other.group, {"game_name": "Deep Halls"}, other.actor)

    def refusal(game, campaign):
        entry = {"game_name": game, "campaign": campaign.uuid}
        return api.post(f"{scribe.api}plays/", entry, format="json").json()["detail"]

    assert refusal("Deep Halls", theirs) == "This group has no such campaign."
    assert refusal("Chess", saga.campaign) == (
        "The Wanderers is a campaign of Deep Halls, and this is a play of Chess."
    )
    address = f"{scribe.api}plays/{saga.play('1', True).uuid}/"
    assert api.patch(address, {"game_name": "Chess"}, format="json").status_code == 400
    assert api.delete(saga.api).status_code == 204
    assert api.patch(address, {"game_name": "Chess"}, format="json").json()["campaign"] is None


def test_a_merged_games_play_may_join_and_stays_when_they_are_separated(saga, scribe, api, owner):
    play = scribe.log("Deep Hals", seats(Ann=True))
    assert saga.change(add_plays=[play.uuid]).status_code == 400
    play.game.game.listed = True
    play.game.game.save()
    merge = merge_games(saga.campaign.game.game, play.game.game, owner.pk)
    assert saga.change(add_plays=[play.uuid]).json()["game_name"] == "Deep Hals"
    assert len(api.get(f"{scribe.api}campaigns/?game={play.game.uuid}").json()["results"]) == 1
    undo_merge(merge, owner.pk)
    scribe.revise(play, notes="Still ours")
    assert (saga.read()["game_name"], saga.read()["plays"]) == ("Deep Halls", 1)


def test_plays_start_one_all_together_or_not_at_all(saga, scribe, api):
    taken, free = saga.play("1", True), saga.play("2", True, {"Cy": "Sun"}, campaign=None)
    address = f"{scribe.api}campaigns/"
    refused = api.post(address, {"add_plays": [free.uuid, taken.uuid]}, format="json")
    assert "is in the campaign The Wanderers already" in refused.json()["detail"]
    assert scribe.group.campaign_set.count() == 1
    made = api.post(address, {"add_plays": [free.uuid]}, format="json").json()
    assert (made["name"], made["plays"]) == ("Deep Halls", 1)
    assert [(each["name"], each["character"]) for each in made["party"]] == [("Cy", "Sun")]


def test_verify_finds_a_row_that_has_lost_its_campaign(saga):
    play = saga.play("1", True)
    Play.objects.update(campaign=None)
    play.refresh_from_db()
    assert list(damage_in(play)) == ["its row does not match its events (`rebuild` mends that)"]
