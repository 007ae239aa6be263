from tests.analytics.web.markup import main_of
from tests.scribe import seats


def test_a_players_count_is_that_of_the_page_that_it_opens(scribe, pages):
    scribe.log("Catan", seats(Ann=2, Bo=1), day="2024-03-07")
    scribe.log("Catan", seats(Ann=2, Bo=1), excluded=True)
    scribe.overview()
    link = next(a for a in main_of(pages.get(scribe.url + "players/")).all("a") if "Ann" in str(a))
    assert str(link) == "Ann 1 play Last played: 7 Mar 2024"
    assert pages.get(link.attributes["href"]).context["figures"].plays == 1


def test_players_sort_by_plays_by_their_last_play_or_by_name(scribe, pages):
    for day in ("2024-01-01", "2024-01-02"):
        scribe.log("Go", seats(Cy=True), day=day)
    scribe.log("Go", seats(Bo=True), day="2024-05-01")
    scribe.log("Go", seats(Ann=True), excluded=True)
    scribe.overview()
    for order, names in {"": "Cy Bo Ann", "-last_played": "Bo Cy Ann", "name": "Ann Bo Cy"}.items():
        listed = pages.get(scribe.url + "players/", {"order": order}).context["active"]
        assert [player.name for player, *_figures in listed] == names.split()
