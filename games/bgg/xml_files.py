"""Things, collections and search results, from BoardGameGeek's XML API 2."""

import html
import textwrap
from xml.etree.ElementTree import Element

from games.bgg.documents import documents
from games.bgg.records import LARGEST_ID, Contents, Item, Thing, Unreadable, Values, reading, short
from games.engines.errors import Refusal
from games.engines.messages import gettext as _
from games.plumbing.names import tidy

GAME, EXPANSION = "boardgame", "boardgameexpansion"
ADD_ONS = (EXPANSION, "boardgameaccessory")
"""An accessory, such as a conversion kit, is owned and played with as an expansion is."""
LONGEST_SUMMARY = 600


def read_xml(text: str) -> Contents:
    roots = documents(text)
    for root in roots:
        if root.tag == "plays":
            raise Refusal(_("These are plays, not games: import them into a group."))
        if root.tag not in ("items", "item"):
            reason = _("This XML holds <%(tag)s>, not BoardGameGeek’s games.")
            raise Refusal(reason % {"tag": root.tag[:40]})
    # Only the top level: a thing's versions are items too.
    items = [i for root in roots for i in ([root] if root.tag == "item" else root.findall("item"))]
    is_collection = any("totalitems" in root.attrib for root in roots) or any(
        "objectid" in item.attrib for item in items
    )
    contents = Contents("collection" if is_collection else "things")
    for number, item in enumerate(items, 1):
        with contents.reading(f"Item {number}") as values:
            _require_game(item)
            contents.add((_item if "objectid" in item.attrib else _thing)(item, values))
    return contents


def _require_game(item: Element) -> None:
    if (error := item.find("error")) is not None:
        raise Unreadable(f"BoardGameGeek answered “{short(error.get('message'))}”")
    kind = item.get("type") or item.get("subtype") or GAME
    if kind not in (GAME, *ADD_ONS):
        name = short(_value(item, "name") or item.findtext("name"))
        raise Unreadable(f"“{name}” is of the type “{short(kind)}”, not a board game")


def _thing(item: Element, values: Values) -> Thing:
    names = [short(name.get("value")) for name in item.findall("name")]
    primary = _value(item, "name[@type='primary']") or next(iter(names), "")
    id, name = values.identity(item.get("id"), primary)
    related = item.findall(f"link[@type='{EXPANSION}']")
    bases = [link for link in related if link.get("inbound") == "true"]
    mechanics = _links(item, "boardgamemechanic")
    return Thing(
        bgg_id=id,
        name=name,
        other_names=tuple(dict.fromkeys(other for other in names if other and other != name)),
        year=values.year(_value(item, "yearpublished")),
        **values.spans(lambda name: _value(item, name)),
        min_age=values.whole("age", _value(item, "minage")),
        weight=values.weight(_value(item, "statistics/ratings/averageweight")),
        bgg_rank=values.rank(_value(item, f"statistics//rank[@name='{GAME}']")),
        is_expansion=item.get("type") in ADD_ONS,
        cooperative="Cooperative Game" in mechanics if mechanics else None,
        text_dependence=_voted_reading(item),
        summary=_first_paragraph(item.findtext("description") or ""),
        designers=tuple(n for n in _links(item, "boardgamedesigner") if n != "(Uncredited)"),
        mechanics=mechanics,
        categories=_links(item, "boardgamecategory") + _rank_lists(item.find("statistics")),
        expands=_linked_ids(bases, values),
        expansions=_linked_ids([link for link in related if link not in bases], values),
    )


def _linked_ids(links: list[Element], values: Values) -> tuple[int, ...]:
    return tuple(filter(None, (values.whole("id", x.get("id"), most=LARGEST_ID) for x in links)))


def _item(item: Element, values: Values) -> Item:
    title = short(item.findtext("name"))
    id, name = values.identity(item.get("objectid"), item.findtext("originalname") or title)
    stats, status, private = (_attributes(item, tag) for tag in ("stats", "status", "privateinfo"))
    thing = Thing(
        bgg_id=id,
        name=name,
        other_names=(title,) if title and title != name else (),
        year=values.year(item.findtext("yearpublished")),
        **values.spans(stats.get),
        bgg_rank=values.rank(_value(item, f"stats//rank[@name='{GAME}']")),
        # Unless asked for expansions alone, the service calls them all board games.
        is_expansion=item.get("subtype") in ADD_ONS or None,
        categories=_rank_lists(item.find("stats")),
    )
    said = {
        **status,
        **private,
        **{name: item.findtext(name, "") for name in ("comment", "wishlistcomment")},
        **{name: item.findtext(name, "") for name in ("image", "thumbnail")},
        "collid": item.get("collid", ""),
        "ppcurrency": private.get("pp_currency", ""),
        "invlocation": private.get("inventorylocation", ""),
        "privatecomment": item.findtext("privateinfo/privatecomment", ""),
    }
    if (rating := _value(item, "stats/rating")) is not None:
        said["rating"] = rating
    return values.item(thing, title, said)


def _attributes(item: Element, path: str) -> dict[str, str]:
    found = item.find(path)
    return {} if found is None else found.attrib


def _value(item: Element, path: str) -> str | None:
    return _attributes(item, path).get("value")


def _links(item: Element, kind: str) -> tuple[str, ...]:
    names = (short(link.get("value")) for link in item.findall(f"link[@type='{kind}']"))
    return tuple(dict.fromkeys(filter(None, names)))


def _rank_lists(statistics: Element | None) -> tuple[str, ...]:
    ranks = [] if statistics is None else statistics.findall(".//rank[@type='family']")
    return tuple(short(rank.get("name")) for rank in ranks)


def _voted_reading(item: Element) -> str | None:
    votes = {
        result.get("value"): int(count)
        for result in item.findall("poll[@name='language_dependence']/results/result")
        if (count := result.get("numvotes", "")[:9]).isdecimal() and int(count)
    }
    return reading(max(votes, key=votes.__getitem__)) if votes else None


def _first_paragraph(description: str) -> str | None:
    """Descriptions are escaped twice, and may open with a line such as "From the publisher:"."""
    if "&#10;" in description:  # then its own line breaks are an editor's wrapping
        description = tidy(description)
    lines = map(tidy, html.unescape(description).splitlines())
    first = next((line for line in lines if line and not line.endswith(":")), "")
    return textwrap.shorten(first, LONGEST_SUMMARY, placeholder="…") or None
