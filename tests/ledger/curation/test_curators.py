import pytest
from django.contrib import admin
from django.urls import reverse

from games.models import Game, Suggestion
from ledger.models import Account
from ledger.plays.games import rename_game
from tests.ledger.curation.desk import named
from tests.scribe import seats


def test_an_administrator_gives_the_role_and_takes_it_away(stranger, member, pages_as):
    boss, mel = pages_as(stranger), pages_as(member)

    def standing():
        link = 'href="/admin/"' in mel.get("/games/").text
        return link, mel.get("/admin/games/game/").status_code

    assert standing() == (False, 302)
    boss.post("/admin/ledger/account/", {"action": "appoint", "_selected_action": member.pk})
    assert standing() == (True, 200)
    everyone = {"action": "relieve", "_selected_action": [member.pk, stranger.pk]}
    boss.post("/admin/ledger/account/", everyone)
    assert standing() == (False, 302)

    form = {"username": "mel", "is_active": "on", "is_curator": "on"}
    form |= {"date_joined_0": "2024-01-01", "date_joined_1": "12:00"}
    assert boss.post(f"/admin/ledger/account/{member.pk}/change/", form).status_code == 302
    assert standing() == (True, 200)


def test_a_curator_opens_all_of_the_catalog_and_nothing_else(desk, scribe):
    for model in admin.site._registry:
        url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        expected = 200 if model._meta.app_label == "games" else 403
        assert desk.client.get(url).status_code == expected, url
    assert desk.client.get(scribe.url).status_code == 404
    assert desk.client.get(f"{scribe.api}plays/").status_code == 404


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_no_page_of_a_curator_names_a_group_or_anyone_in_it(desk, scribe, owner):
    play = scribe.log("Katan", seats(Zelda=10), place="Zelda’s kitchen", notes="Zelda cheated")
    rename_game(play.game, "Zelda’s game")
    rename_game(scribe.log("Catan").game, "Zelda’s favourite")
    katan, catan = named("Katan"), named("Catan")
    Suggestion.objects.create(game=catan, account=owner, note="Too long")
    preview = f"gamemerge/add/?game={katan.pk}&into={catan.pk}"
    lists = [f"{m._meta.model_name}/" for m in admin.site._registry if m._meta.app_label == "games"]
    paths = [*lists, f"game/{katan.pk}/change/", f"game/{katan.pk}/delete/", preview]

    def look():
        return "".join(desk.client.get(f"/admin/games/{path}", follow=True).text for path in paths)

    seen = look() + desk.act("game", "delete_selected", [katan, catan]).text
    desk.post(preview, {"copy_facts": "on"})
    seen += look()
    assert all(words in seen for words in ("Katan", "Too long"))
    assert [word for word in ("Zelda", "Tuesday", "olive") if word in seen] == []


def test_staff_without_the_role_can_change_nothing(db, pages_as):
    clerk = pages_as(Account.objects.create_user("clerk", is_staff=True))
    game = Game.objects.create(name="Katan", listed=False)
    pressed = clerk.post("/admin/games/gametoreview/", {"_row": f"approve {game.pk}"})
    merged = clerk.post(f"/admin/games/gamemerge/add/?game={game.pk}&into={named('Catan').pk}")
    assert (pressed.status_code, merged.status_code) == (403, 403)
    assert (named("Katan").listed, named("Katan").merged_into) == (False, None)
