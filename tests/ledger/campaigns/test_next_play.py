from ledger.campaigns.next_play import next_play
from ledger.people import players
from ledger.plays.corrections import Change
from ledger.store.directory import Directory
from tests.scribe import seats


def offered(saga):
    next = saga.next
    return next.step, next.entry["variants"], next.attempt


def test_a_loss_is_tried_again_and_a_win_leads_on(saga):
    assert offered(saga) == ("first", [], None)
    saga.play(["Scenario 1", "Hard"], False, expansions=["Caves"])
    assert offered(saga) == ("again", ["Scenario 1", "Hard"], 2)
    assert saga.next.entry["expansions"] == ["Caves"]
    won = saga.play(["Scenario 1", "Easy"], True)
    assert offered(saga) == ("onward", ["Scenario 2", "Easy"], 1)
    saga.scribe.record(won, Change("void"))
    assert offered(saga) == ("again", ["Scenario 1", "Hard"], 2)


def test_what_cannot_be_known_is_left_for_the_table(saga):
    saga.play("Black Barrow", True)
    assert offered(saga) == ("unknown", [], None)
    saga.play("Scenario 2", None)
    assert offered(saga) == ("unknown", [], None)


def test_a_difficulty_stays_although_the_catalog_lists_it_as_a_scenario(saga):
    for name in ("Normal", "Hard"):
        saga.campaign.game.game.variants.create(kind="scenario", name=name)
    saga.play("Normal", True)
    assert offered(saga) == ("unnamed", ["Normal"], None)
    saga.play(["Black Barrow", "Normal"], True)
    assert offered(saga) == ("unknown", ["Normal"], None)


def test_a_competitive_campaign_always_goes_on(scribe):
    play = scribe.log("Our Town", seats(Ann=3, Bo=9), variants=["Episode 1"])
    entry = next_play(scribe.campaign_of([play]), Directory(scribe.group)).entry
    assert (entry["variants"], entry["cooperative"]) == (["Episode 2"], False)
    assert [seat["name"] for seat in entry["seats"]] == ["Ann", "Bo"]


def test_in_a_game_that_nobody_marked_cooperative_all_can_win_and_no_winner_leads_nowhere(scribe):
    both = [{"name": "Ann", "won": True}, {"name": "Bo", "won": True}]
    campaign = scribe.campaign_of([scribe.log("Our Cave", both, variants=["1"])])
    after_a_win = next_play(campaign, Directory(scribe.group))
    assert (after_a_win.last.fate, after_a_win.scenario) == ("won", "2")
    nobody = [seat | {"won": False} for seat in both]
    scribe.log("Our Cave", nobody, variants=["2"], campaign=campaign.uuid)
    assert next_play(campaign, Directory(scribe.group)).step == "unknown"


def test_the_later_word_on_a_character_holds(saga):
    saga.play("1", True, {"Ann": "Sun", "Cy": "Scoundrel"})
    assert saga.next_seats == {"Ann": ["Sun"], "Bo": ["Tinkerer"]}
    saga.change(party=[{"name": "Ann", "character": "Moon"}, {"name": "Bo", "has_left": True}])
    saga.change(party=[{"name": "Cy"}])
    assert saga.next_seats == {"Ann": ["Moon"], "Cy": ["Scoundrel"]}


def test_the_party_follows_merges_retirement_and_erasure(saga):
    saga.change(party=[{"name": "Annie"}, {"name": "Cy"}])
    ann, annie, bo, cy = map(saga.scribe.player, ("Ann", "Annie", "Bo", "Cy"))
    players.merge(ann, annie)
    players.change_player(bo, retired=True)
    players.erase(cy)
    assert saga.next_seats == {"Annie": ["Brute"]}
    players.unmerge(ann)
    assert saga.next_seats == {"Ann": ["Brute"], "Annie": []}


def test_the_entry_can_be_posted_as_the_api_gives_it(saga, api):
    saga.play("Scenario 1", True)
    entry = api.get(f"{saga.api}next/").json()["entry"]
    entry["seats"][0]["won"] = True
    play = api.post(f"{saga.scribe.api}plays/", entry, format="json").json()
    assert (play["variants"], play["seats"][1]["roles"]) == (["Scenario 2"], ["Tinkerer"])
    assert saga.read()["wins"] == 2


def test_a_play_without_a_scenario_does_not_lose_the_place(saga, pages):
    saga.play("Scenario 3", True)
    saga.play([], True)
    assert offered(saga) == ("onward", ["Scenario 4"], 1)
    assert "The last play named no scenario" in pages.get(saga.campaign.get_absolute_url()).text
