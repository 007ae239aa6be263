from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from games.models import Game
from games.tiles.addresses import catalog_picture_url
from games.tiles.backdrops import BACKDROPS, BY_CATEGORY
from games.tiles.design import design_for, motifs, palettes
from games.tiles.drawing import draw
from games.tiles.lettering import ems, fit, monogram

SVG = "{http://www.w3.org/2000/svg}"


def words_on(svg, size="large"):
    shown = ElementTree.fromstring(svg).find(f"{SVG}g[@class='{size}']")
    return [text.text for text in shown.iter(f"{SVG}text")]


def contrast(*colours):
    """As WCAG defines it."""

    def luminance(colour):
        parts = [part / 255 for part in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Azul", "Az"),
        ("Ticket to Ride: Europe", "TR"),
        ("The Mind", "Mi"),
        ("7 Wonders", "7W"),
        ("Člověče, nezlob se!", "ČN"),
        ("Skulls of Sedlec", "Sk"),
        ("花磚物語", "花"),
        ("🎲", "🎲"),
    ],
)
def test_a_small_tile_has_a_monogram(name, letters):
    assert monogram(name) == letters
    assert words_on(draw(name, design_for(name)), "small") == [letters]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Camel Up (Second Edition)", ["camel up", "second edition"]),
        ("One Night Ultimate Werewolf", ["one night", "ultimate werewolf"]),
        ("璀璨寶石：城市", ["璀璨寶石", "城市"]),
        ("一二三四五六七八九十百千", ["一二三四五六", "七八九十百千"]),
    ],
)
def test_a_large_tile_has_the_title_in_even_lines_and_then_the_subtitle(name, lines):
    assert [line.lower() for line in words_on(draw(name, design_for(name)))] == lines


@pytest.mark.parametrize("name", ["W" * 200, "a " * 100, "字" * 200, "i-" * 100])
def test_a_name_that_is_too_long_is_cut_off_and_stays_on_the_tile(name):
    block = fit(name, 86, (16, 12, 9), least=7)
    assert (len(block.lines) <= 3, block.size >= 7, block.lines[-1][-1]) == (True, True, "…")
    assert max(map(ems, block.lines)) * block.size <= 86.01


def test_the_motif_comes_from_a_word_of_the_name_or_else_from_the_category():
    named = {"Happy Salmon": "fish", "The Fox in the Forest": "fox", "骰子街": "dice"}
    assert all(design_for(name, ["war"]).motif is motifs()[key] for name, key in named.items())
    wars = {design_for(f"Zork {n}", ["war", "of-our-own"]).motif for n in range(40)}
    assert wars == {motifs()[key] for key in ("hexes", "castle", "swords", "flags")}


def test_the_parts_of_a_series_share_a_motif_and_have_their_own_colours():
    blue, red = (design_for(f"Zork: {colour} Edition") for colour in ("Blue", "Red"))
    assert blue.motif is red.motif
    assert ("blue" in blue.palette.words, "red" in red.palette.words) == (True, True)


def test_a_hundred_games_without_a_category_hardly_ever_look_alike():
    designs = [design_for(f"Zork {n}") for n in range(100)]
    assert len({(each.motif, each.palette, each.pale_band) for each in designs}) >= 90


def test_all_the_art_can_be_drawn_and_every_title_read():
    plain = design_for("Azul")
    designs = [replace(plain, motif=motif) for motif in motifs().values()]
    designs += [replace(plain, backdrop=backdrop) for backdrop in BACKDROPS.values()]
    for design in designs:
        assert words_on(svg := draw("Azul", design), "small") == ["Az"]
        assert len(svg) < 4000
    wanted = [*(motif.backdrops for motif in motifs().values()), *BY_CATEGORY.values()]
    assert set().union(*wanted) == BACKDROPS.keys()
    for palette in palettes().values():
        for each in (replace(plain, palette=palette, pale_band=pale) for pale in (True, False)):
            assert min(contrast(each.band, ink) for ink in (each.ink, each.second_ink)) >= 4.5


@pytest.mark.parametrize("name", ['"><script>a</script>', "$dark ]]> &lt;", "a\0b\uffff", "", ": "])
def test_any_name_is_only_text(client, db, name):
    reply = client.get("/tiles/1.svg", {"name": name, "game": name})
    assert reply["Content-Type"] == "image/svg+xml; charset=utf-8"
    assert "default-src 'none'" in reply["Content-Security-Policy"]
    assert not list(ElementTree.fromstring(reply.text).iter(f"{SVG}script"))


def test_a_tile_reads_no_session_and_may_be_kept(pages, django_assert_num_queries):
    address = catalog_picture_url(Game.objects.get(slug="catan"))
    with django_assert_num_queries(1):
        reply = pages.get(address)
    assert ("immutable" in reply["Cache-Control"], "Cookie" in reply["Vary"]) == (True, False)


def test_a_rename_shows_at_once_and_a_catalog_game_keeps_its_art(api, client, scribe):
    game = f"{scribe.api}games/{scribe.log('Catan').game.uuid}/"
    before, after = api.get(game).json(), api.patch(game, {"name": "Osadníci"}).json()
    old, new = (client.get(each["picture"]).text for each in (before, after))
    assert [words_on(svg, "small") for svg in (old, new)] == [["Ca"], ["Os"]]
    assert old.partition("</defs>")[0] == new.partition("</defs>")[0]


def test_a_tile_tells_nothing_of_a_private_game(client, scribe):
    secret = scribe.log("Dragon Prototype").game
    asked = client.get("/tiles/1.svg", {"name": "Zork", "game": secret.game.uuid})
    assert asked.text == client.get("/tiles/1.svg", {"name": "Zork"}).text
    assert str(secret.game.uuid) not in secret.picture_url
