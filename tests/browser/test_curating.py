import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PASSWORD
from tests.installation import Installation


@pytest.fixture
def site(browser, tmp_path):
    """A server of its own, since a curator changes what every group sees."""
    with Installation(tmp_path / "home", TABLETALLY_HOSTS="table.test") as installation:
        token = installation.account_token("olive", PASSWORD)
        appoint = f"Account.objects.create_user('cora', password={PASSWORD!r}).set_curator(True)"
        assert installation.run("shell", "--command", appoint).returncode == 0
        site = installation.serve()
        site.token, site.cookies = token, None
        yield site


def log(club, game, times):
    seats = [{"name": "Zelda", "score": "10"}, {"name": "Yann", "score": "7"}]
    for _ in range(times):
        club.api("POST", "plays/", {"game_name": game, "seats": seats})


def test_a_curator_reviews_merges_and_undoes_and_the_statistics_follow(club, phones, site):
    for game, times in {"Halli Galli": 3, "Hali Galli": 2, "Quirky Prototype": 1}.items():
        log(club, game, times)
    member = club.phone()
    member.open("/games/halli-galli/")
    member.tap("Suggest a correction")
    member.type_into("Anything else, or how you know", "It needs a bell.")
    member.tap("Send")
    member.sees("Waiting for a curator")

    def most_played_has(plays):
        member.open(f"{club.url}stats/")
        member.sees(f"Halli Galli is your most played game, with {plays} plays.")

    most_played_has(3)
    curator = phones(site)
    curator.open("/accounts/login/")
    curator.type_into("Username", "cora")
    curator.type_into("Password", PASSWORD)
    curator.tap("Sign in")
    curator.choose("Curate")
    curator.tap("Games to review", within="#content-main")

    def row(name):
        return f"#result_list tr:has(b:text-is('{name}'))"

    curator.tap("Leave private", within=row("Quirky Prototype"))
    curator.sees("1 game is left to the groups that use it.")
    assert curator.fits()
    curator.tap("Link to another…", within=row("Hali Galli"))
    curator.tap(curator.page.locator("#id_into + .select2"))
    curator.page.get_by_role("searchbox").fill("halli")
    curator.tap(curator.page.get_by_role("option", name="Halli Galli (1990)"))
    expect(curator.page.locator("#reach tr", has_text="Plays").locator("td").first).to_have_text(
        "2"
    )
    assert curator.fits()
    assert "Zelda" not in curator.page.content()
    curator.tap("Merge")
    curator.sees("Hali Galli now counts as Halli Galli.")
    most_played_has(5)

    curator.tap("Merges", within=".messagelist")
    curator.tap("Undo", within=row("Hali Galli"))
    curator.sees("Hali Galli is a game of its own again.")
    most_played_has(3)

    curator.open("/admin/games/suggestion/")
    curator.tap("Halli Galli", within="#result_list")
    curator.sees("Change game")  # the form's scripts run under the policy too
