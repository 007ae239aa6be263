"""A pasted list of titles."""

import pytest

from games.models import Game
from ledger.shelf.titles import read_titles

TITLES = ["6 nimmt!", "Veni, Vidi, Vici", "1775: Rebellion"]


@pytest.fixture
def match(shelf):
    def post(titles, **whose):
        return shelf.api.post(f"{shelf.url}match/", {"titles": titles, **whose}).json()

    return post


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeff6 nimmt!\r\n\r\n  Veni, Vidi,\u00a0Vici \r\n1775: Rebellion\r\n",
        "Card games:\n- 6 nimmt!\n•Veni, Vidi, Vici\n---\n- [x] 1775: Rebellion",
        "1. 6 nimmt!\n2) Veni, Vidi, Vici\n3. 1775: Rebellion",
        "Our games\nOwner\tTitle\nAnn\t6 nimmt!\nBo\tVeni, Vidi, Vici\n\t1775: Rebellion",
        'Game,Price\n6 nimmt!,8\n"Veni, Vidi, Vici",20\n1775: Rebellion,50',
        "1\t6 nimmt!\t8\n2\tVeni, Vidi, Vici\t20\n3\t1775: Rebellion\t50",
        'Spiel\n"6 nimmt!"\n"Veni, Vidi, Vici"\n1775: Rebellion (2013)',
        "```\n|Game|At|\n|:--|--|\n|6 nimmt!|A|\n|Veni, Vidi, Vici|B|\n|1775: Rebellion|C|\n```",
        'Game\tNote\n6 nimmt!\t"Old,\nworn"\nVeni, Vidi, Vici\t\n1775: Rebellion\t\nTotal\t3',
        "6 nimmt!; Veni, Vidi, Vici; 1775: Rebellion",
    ],
)
def test_a_list_gives_the_same_titles_however_it_was_written(pasted):
    assert [title.name for title in read_titles(pasted)] == TITLES


def test_a_title_that_looks_like_a_header_or_a_quotation_is_a_title():
    titles = ["Azul", "Game, Set, Match", '"Oh My Goods!" Deluxe', "504"]
    assert [title.name for title in read_titles("\n".join(titles))] == titles


def test_only_the_very_name_is_matched_and_a_near_miss_is_offered(match, shelf):
    shelf.add("Earth", "Ann")
    catan = str(Game.objects.get(name="Catan").uuid)
    exact, slip, other = match("CATAN!\nCatn\nHearts")
    assert (exact["game"], slip["game"], other["game"]) == (catan, None, None)
    assert catan in [game["id"] for game in slip["candidates"]]
    assert shelf.names() == ["Earth"]


def test_a_year_tells_namesakes_apart(match):
    old, new = (Game.objects.create(name="Dune Riders", year=year) for year in (1979, 2019))
    found = match("Dune Riders (2019)\nDune Riders (1979)")
    assert [each["game"] for each in found] == [str(new.uuid), str(old.uuid)]


def test_copies_that_the_owner_has_are_marked_one_for_one(match, shelf):
    shelf.add("Catan", "Ann")

    def there(**whose):
        return [each["already_there"] for each in match("Catan x2", **whose)]

    assert there(owner=shelf.id_of("Ann")) == [True, False]
    assert there() == there(owner=shelf.id_of("Ann"), status="wished") == [False, False]


def test_a_single_line_is_split_at_commas_unless_it_is_a_games_name(match, shelf):
    assert len(match("Veni, Vidi, Vici")) == 3
    shelf.add("Veni, Vidi, Vici")
    assert [each["title"] for each in match("Veni, Vidi, Vici")] == ["Veni, Vidi, Vici"]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("- \n---", "no title"),
        ("Go\n" * 501, "500 titles at most"),
        ("Go\n" + "x" * 201, "too long"),
    ],
    ids=["nothing", "too-many", "too-long"],
)
def test_a_bad_list_is_refused_with_its_cause(match, pasted, cause):
    assert cause in match(pasted)["detail"]


def test_a_list_is_added_whole_or_not_at_all_and_can_be_taken_off_again(shelf, api):
    good = [{"game_name": "Catan"}, {"game_name": "Home-made Game"}]
    reply = api.post(f"{shelf.url}add-many/", {"copies": [*good, {"price": "5"}]})
    assert ("which game" in reply.json()["detail"], shelf.names()) == (True, [])
    added = api.post(f"{shelf.url}add-many/", {"copies": good}).json()
    assert shelf.names() == ["Catan", "Home-made Game"]
    api.post(f"{shelf.url}remove-many/", {"ids": [copy["id"] for copy in added]})
    assert shelf.names() == []
