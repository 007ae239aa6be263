"""What a reader of Czech or Chinese gets, and what stays the same for programs."""

import datetime as dt
import re
from html.parser import HTMLParser

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation
from django.utils.formats import date_format, get_format_modules

from config.languages.catalogs import translated_languages
from config.languages.extraction import FOLDERS, ROOT
from games.engines.errors import Malformed
from games.engines.json_file import read_json
from games.engines.registry import ENGINES, SHEET
from games.models import Game
from ledger.plays.games import rename_game
from tests.games.engines.playing import play_file
from tests.scribe import seats

CZECH, CHINESE = {"Accept-Language": "cs-CZ"}, {"Accept-Language": "zh-TW"}


def language_of(client, **headers):
    return client.get(reverse("catalog"), follow=True, headers=headers)["Content-Language"]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("cs-CZ,cs;q=0.9,en;q=0.8", "cs"),
        ("zh-TW", "zh-hant"),
        ("zh-HK", "zh-hant"),
        ("zh-Hant-TW", "zh-hant"),
        ("de,cs;q=0.5", "cs"),
        ("de", "en"),
    ],
)
def test_pages_follow_the_browser(db, asked, given):
    assert language_of(Client(), accept_language=asked) == given


def test_a_visitor_without_an_account_can_choose_and_stays_on_the_page(db):
    client, page = Client(), "http://testserver" + reverse("login")

    reply = client.post(reverse("language"), {"language": "cs"}, headers={"Referer": page})

    assert reply.url == page
    assert "Přihlásit se" in client.get(page, headers=CHINESE).text


def test_an_account_keeps_its_choice_on_every_device_until_it_follows_the_browser(owner, pages_as):
    phone, laptop = pages_as(owner), pages_as(owner)

    phone.post(reverse("language"), {"language": "cs"})
    assert language_of(laptop, accept_language="zh-TW") == "cs"

    phone.post(reverse("language"), {"language": ""})
    assert language_of(laptop, accept_language="zh-TW") == "zh-hant"
    assert language_of(phone, accept_language="zh-TW") == "zh-hant"


def test_an_unknown_language_is_refused_and_the_choice_stays(pages):
    pages.post(reverse("language"), {"language": "cs"})

    assert pages.post(reverse("language"), {"language": "tlh"}).status_code == 400
    assert language_of(pages) == "cs"


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", "Saturday 9 March 2024"), ("cs", "sobota 9. března 2024"), ("zh-hant", "2024年3月9日")],
)
def test_a_day_is_written_as_the_language_writes_it(language, written):
    with translation.override(language):
        assert date_format(dt.date(2024, 3, 9), "l j F Y").startswith(written)


@pytest.mark.parametrize("language", translated_languages())
def test_every_date_pattern_in_the_source_has_a_form_in_the_language(language):
    named = re.compile(r"""(?:\|date:|\|time:|date_format\([^"'\n]*)["']([^"'\n]+)["']""")
    files = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    sources = (path.read_text("utf-8") for path in files if path.suffix in (".py", ".html"))
    used = {pattern for source in sources for pattern in named.findall(source)}
    for_all = {"Y", "Y-m-d", "c"}

    assert "j M Y" in used
    modules = get_format_modules(language)
    assert {each for each in used - for_all if not any(hasattr(m, each) for m in modules)} == set()


def test_czech_counts_in_three_forms():
    with translation.override("cs"):
        said = [translation.ngettext("%d game", "%d games", n) % n for n in (0, 1, 4, 5, 22)]

    assert said == ["0 her", "1 hra", "4 hry", "5 her", "22 her"]


def test_a_game_has_the_catalogs_name_in_the_language_unless_the_group_named_it(scribe, pages):
    play = scribe.log("Catan", seats(Ann=10, Bo=8))

    def shown():
        return pages.get(play.get_absolute_url(), headers=CHINESE).text

    assert "卡坦島" in shown()
    assert "卡坦島" not in pages.get(play.get_absolute_url()).text

    Game.objects.get(slug="catan").other_names.filter(language="zh-Hant").update(name="卡坦")
    assert "卡坦" in shown()
    assert "卡坦島" not in shown()

    rename_game(play.game, "Sheep for wood")
    assert "Sheep for wood" in shown()
    assert "卡坦" not in shown()


def test_the_starting_catalog_is_in_czech(pages):
    page = pages.get(Game.objects.get(slug="saboteur").get_absolute_url(), headers=CZECH).text

    assert "Trpaslíci kopou" in page
    assert "Skryté role" in page
    assert "Zlatokop, Sabotér" in page


def test_plain_python_refuses_in_the_readers_language():
    with translation.override("cs"), pytest.raises(Malformed, match="Soubor je prázdný"):
        read_json(b"")


class Numbers(HTMLParser):
    """The attributes that a script, a form or a drawing reads, and that hold a number."""

    FOR_PEOPLE = ("aria-label", "title", "alt", "placeholder")
    DIGEST = re.compile(r"[0-9a-f]{16,}")
    """One in 1,800 has no letter in it, and a pad's differs between languages."""

    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            bare = re.sub(r"translate|scale|rotate|[ML]", "", value or "")
            is_other = name in self.FOR_PEOPLE or self.DIGEST.fullmatch(bare)
            if not is_other and re.fullmatch(r"[-\d.,%()\s]+", bare):
                self.found.append((tag, name, value))


def test_a_digest_that_happens_to_have_only_digits_is_no_number():
    page = '<div data-stamp="4071956283104477" data-share="0,5">'
    assert Numbers(page).found == [("div", "data-share", "0,5")]


@pytest.mark.slow
def test_numbers_for_scripts_and_drawings_get_no_decimal_comma(scribe, pages):
    plays = [scribe.log("Catan", seats(Ann="10.5", Bo="8.25"))]
    for slug in ENGINES.keys() - {SHEET}:
        file = play_file(slug, "typical")
        plays.append(scribe.begin(slug, len(file.seats), file.moves[:12], **file.options))
    scribe.overview()
    urls = [play.get_absolute_url() for play in plays]
    urls += [f"{urls[0]}edit/", reverse("group-stats", args=[scribe.group.uuid])]

    for url in urls:
        english, czech = pages.get(url), pages.get(url, headers=CZECH)
        assert czech.status_code == 200
        assert Numbers(czech.text).found == Numbers(english.text).found != []


def test_figures_for_people_get_the_decimal_comma(pages):
    Game.objects.filter(slug="catan").update(weight=2.25)

    assert "2,25 z 5" in pages.get(reverse("catalog-game", args=["catan"]), headers=CZECH).text
