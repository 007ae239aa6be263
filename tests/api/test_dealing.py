from tests.scribe import seats


def test_a_deal_without_players_leaves_out_those_who_are_busy_or_have_left(api, scribe):
    night = scribe.log("Catan", seats(Ann=1, Bo=2, Cy=3, Di=4, Ed=5)).night
    scribe.log("Chess", seats(Ann=None, Bo=None), finished=False)
    here = f"{scribe.api}nights/{night.uuid}/"
    assert api.post(here + "answers/", {"name": "Ed", "answer": "no"}).status_code == 200
    [table] = api.post(here + "tables/", {"round": 1, "game_name": "Go", "size": 5}).json()
    play = api.get(f"{scribe.api}plays/{table['play']}/").json()
    assert {seat["name"] for seat in play["seats"]} == {"Cy", "Di"}
