"""A bad option is named as the form names it."""

import pytest

from games.display.option_fields import option_fields
from games.engines.registry import ENGINES
from games.models import Game
from tests.catalog_slugs import game_slug
from tests.scribe import NAMES


@pytest.mark.parametrize("slug", [slug for slug in ENGINES if option_fields(ENGINES[slug])])
def test_a_bad_option_is_told_by_its_label(api, scribe, slug):
    seats = [{"name": name} for name in NAMES[: ENGINES[slug].seat_counts[0]]]
    entry = {
        "game_name": Game.objects.get(slug=game_slug(slug)).name,
        "seats": seats,
        "log_moves": True,
    }
    for field in option_fields(ENGINES[slug]):
        reply = api.post(scribe.api + "plays/", entry | {"options": {field.name: 0.5}}).json()
        assert reply["code"] == "malformed"
        assert f"“{field.label}”" in reply["detail"]
        assert "`" not in reply["detail"]
