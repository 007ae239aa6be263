import pytest
from django.apps import apps
from django.core import serializers

from games.engines.errors import Refusal
from ledger.people import players
from ledger.plays.corrections import Change
from tests.scribe import seats


def plays_by_name(scribe):
    return {player.name: player.plays for player in scribe.overview().players}


def test_a_pasted_list_adds_each_name_once(api, scribe):
    pasted = "1. Ann\r\n- Bo Li \n\n小明、Zoë;ann\tZoe\u0308, 007"
    reply = api.post(scribe.api + "players/paste/", {"names": pasted})
    assert [player["name"] for player in reply.json()] == ["Ann", "Bo Li", "小明", "Zoë", "007"]
    assert len({player["colour"] for player in reply.json()}) == 5


def test_a_rename_shows_in_old_plays_but_cannot_take_anothers_name(scribe):
    play = scribe.log("Catan", seats(Ann=2, Bo=1))
    players.change_player(scribe.player("Ann"), name="Annie")
    assert scribe.winners(play) == ["Annie"]
    with pytest.raises(Refusal, match="merge them"):
        players.change_player(scribe.player("Bo"), name="annie")


def test_a_merge_adds_the_plays_up_and_can_be_reversed(scribe, api):
    for name in ["Rob"] * 3 + ["Robert"] * 5:
        scribe.log("Catan", seats(**{name: 1}))
    rob, robert = scribe.player("Rob"), scribe.player("Robert")
    api.post(f"{scribe.api}players/{rob.uuid}/merge/", {"into": robert.uuid})
    assert plays_by_name(scribe) == {"Robert": 8}
    assert api.get(scribe.api + "plays/", {"player": robert.uuid}).json()["count"] == 8
    api.post(f"{scribe.api}players/{rob.uuid}/unmerge/")
    assert plays_by_name(scribe) == {"Robert": 5, "Rob": 3}


def test_merges_come_apart_in_the_pieces_that_they_were_made_of(scribe):
    for name in "ABC":
        scribe.log("Catan", seats(**{name: 1}))
    players.merge(scribe.player("A"), scribe.player("B"))
    players.merge(scribe.player("B"), scribe.player("C"))
    assert plays_by_name(scribe) == {"C": 3}
    players.unmerge(scribe.player("B"))
    assert plays_by_name(scribe) == {"B": 2, "C": 1}


def test_two_who_shared_a_table_are_never_one_person(scribe):
    play = scribe.log("Catan", seats(Rob=1, Robert=2))
    with pytest.raises(Refusal, match="shared a table"):
        players.merge(scribe.player("Rob"), scribe.player("Robert"))
    scribe.record(play, Change("void"))
    players.merge(scribe.player("Rob"), scribe.player("Robert"))
    with pytest.raises(Refusal, match="Robert would have two seats"):
        scribe.record(play, Change("restore"))


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_erasing_a_player_of_forty_plays_changes_nobody_elses_history(scribe, api):
    for number in range(40):
        scribe.log(
            "Catan", seats(Ann=number % 3, Bo=1, Zelda=number % 4), notes="Ask zelda, Zeldas"
        )
    before = [player for player in scribe.overview().players if player.name != "Zelda"]
    assert api.delete(f"{scribe.api}players/{scribe.player('Zelda').uuid}/").status_code == 204
    assert scribe.overview().players == before
    assert [rival.name for rival in scribe.figures_of("Ann").head_to_head] == ["Bo"]
    assert scribe.summary(scribe.group.play_set.first()).notes == "Ask …, Zeldas"


def test_an_erased_name_is_in_no_table(scribe):
    scribe.log("Catan", seats(Zelda=1, Bo=2), notes="Zelda won")
    scribe.log("Catan", seats(Zeldy=1))
    players.merge(scribe.player("Zeldy"), scribe.player("Zelda"))
    scribe.overview()
    players.erase(scribe.player("Zelda"))
    rows = [row for model in apps.get_models() for row in model.objects.all()]
    assert "Zeld" not in serializers.serialize("json", rows)


def test_a_play_with_an_erased_player_can_still_be_corrected(scribe):
    play = scribe.log("Catan", seats(Zelda=3, Bo=2))
    players.erase(scribe.player("Zelda"))
    scribe.revise(play, minutes=20)
    assert scribe.winners(play) == ["Guest 1"]
    assert play.events.last().kind == "details.changed"


def test_a_retired_player_keeps_their_history_but_not_their_title(scribe):
    for winner in ("Ann", "Ann", "Bo"):
        scribe.log("Catan", seats(Ann=winner == "Ann", Bo=winner == "Bo"))
    players.change_player(scribe.player("Ann"), retired=True)
    assert plays_by_name(scribe) == {"Ann": 3, "Bo": 3}
    assert scribe.game_figures().champions == ["Bo"]


def test_a_member_claims_one_player_and_nobody_else_can_have_it(scribe, api, api_as, member):
    ann, bo = (
        f"{scribe.api}players/{p.uuid}/claim/" for p in players.add_players(scribe.group, "AB")
    )

    def claimed():
        return [each["player"] for each in api.get(scribe.api + "members/").json()["results"]]

    api.post(bo)
    api.post(ann)
    assert api_as(member).post(ann).json()["detail"] == "Someone else has claimed A."
    assert claimed() == [str(scribe.player("A").uuid), None]
    api.delete(ann)
    assert claimed() == [None, None]
