"""With markup, quotes, line breaks and a formula in every name and note, they all stay text."""

import csv
import io
import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import models
from icalendar import Calendar
from openpyxl import load_workbook

from analytics.web import chart_ranges, chart_shapes
from analytics.web.chart_shapes import Series
from ledger.accounts.resetting import postman
from ledger.models import Account
from ledger.transfer import export_jobs as exports
from tests.guards.markup import TAG, say
from tests.guards.policy import Markup, is_html
from tests.guards.table import TABLE

FREE_TEXT = re.compile(r"(\w+_)?name|text|notes?|summary|subject|shelf_mark|definition_json")
NOT_FILLED = {
    "ledger.StandIn.own_name": "kept for undoing a merge, and never shown",
    "ledger.SourceName.former_name": "kept for undoing an import, and never shown",
}
FILE_NAME = re.compile(r"""(attachment|inline); filename(="[\w.-]+"|\*=utf-8''[\w%.-]+)""")


def addresses(world):
    """Every GET of the table, then the pages that other plays and queries lead to."""
    for (pattern, method), rule in TABLE.items():
        visitor = next((v for v in ("owner", "administrator") if v in rule.visitors), None)
        if method == "GET" and visitor and not pattern.startswith("/enter/"):
            yield visitor, world.address(pattern, visitor)
            if re.match(r"/g/.*(plays|games)/<id>", pattern) and "<move>" not in pattern:
                for play in (world.result, world.on_sheet):
                    yield visitor, world.address(pattern, plays=play.uuid, games=play.game.uuid)
    here, (ann, bo, _cy) = world.scribe.url, (each.uuid for each in world.players)
    yield "owner", f"{here}stats/compare/?one={ann}&other={bo}"
    yield "owner", f"{here}stats/forecast/?seat={ann}&seat={bo}"
    yield "owner", f"{here}log/?rematch={world.result.uuid}"
    yield "owner", f"{here}imports/{world.imported.uuid}/"
    for split in ("player", "game", "place", "tag", "variant", "category", "role"):
        yield "owner", f"{here}stats/ask/?measure=plays&split={split}"
    for page in (
        here,
        f"{here}search/",
        f"{here}shelf/",
        "/games/",
        "/accounts/login/",
        f"{here}stats/ask/",
    ):
        yield "owner", f"{page}?{urlencode(dict.fromkeys(('q', 'next', 'tag', 'split'), say('')))}"
    for pattern in ("/guest/<token>/", "/join/<token>/"):
        yield "anonymous", world.address(pattern)
    yield "anonymous", f"/s/{world.things['shelf/token']}/"
    yield "guest", world.address("/g/<group>/nights/<id>/")
    yield "owner", world.address("/g/<group>/nights/<id>/guests/")


def strings_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings_in(each)
    elif isinstance(value, str):
        yield value


def is_live_in_a_chart(text):
    return bool(re.search(r"<|%\{(?!text\})", text))


def faults(reply):
    if reply.status_code >= 500:
        yield reply.status_code
    if "X-Y" in reply or any(TAG in value for value in reply.headers.values()):
        yield f"text got into {reply.headers}"
    if (saved_as := reply.get("Content-Disposition")) and not FILE_NAME.fullmatch(saved_as):
        yield saved_as
    if not is_html(reply):
        return
    if raw := re.search(f".{{,60}}{TAG}", reply.text):
        yield f"markup at {raw[0]}"
    if twice := re.search(".{,60}&amp;lt;sup", re.sub('data-figure="[^"]*"', "", reply.text)):
        yield f"escaped twice at {twice[0]}"
    for tag, attributes in Markup(reply.text).tags:
        if "x-y" in attributes:
            yield f"a quote ended an attribute of <{tag}>"
        figure = json.loads(attributes.get("data-figure", "null"))
        yield from (f"chart: {text}" for text in strings_in(figure) if is_live_in_a_chart(text))


def test_every_field_for_free_text_is_filled(world):
    empty = {
        f"{model._meta.label}.{field.name}"
        for app in ("ledger", "games")
        for model in apps.get_app_config(app).get_models()
        for field in model._meta.fields
        if isinstance(field, models.CharField | models.TextField)
        and FREE_TEXT.fullmatch(field.name)
        and not model.objects.filter(**{f"{field.name}__contains": TAG}).exists()
    }
    assert empty == set(NOT_FILLED)


@pytest.mark.slow
def test_in_every_page_chart_and_header(world):
    clients = {
        name: world.client(name) for name in ("owner", "administrator", "guest", "anonymous")
    }
    found, pages, charts = [], 0, 0
    for visitor, url in addresses(world):
        reply = clients[visitor].get(url)
        text = reply.getvalue().decode(errors="replace")
        found += [f"{url}: {fault}" for fault in faults(reply)]
        pages += is_html(reply) and TAG in unescape(text)
        charts += len(re.findall('data-figure="[^"]*lt;sup', text))
    assert not found, "\n".join(found)
    assert pages > 100
    assert charts > 10


@pytest.mark.parametrize("name", [say("Ann"), "var(--none)", '"Al" & <Bo>'])
def test_in_every_shape_of_chart(name):
    series = Series(name, [1], texts=[name])
    for figure in (
        chart_shapes.bars([name], [series], series),
        chart_shapes.columns([name], [series]),
        chart_shapes.lines([0], [series]),
        chart_shapes.grid([name], [name], [[1]], [[name]]),
        chart_ranges.spans([name], series, [(0, 2)], series),
        chart_ranges.ribbon([name], series, [(0, 2)]),
    ):
        labels = [text for text in strings_in(figure) if unescape(text).startswith(name[:9])]
        assert labels
        assert not [text for text in labels if re.search(r"<|%\{|^var\(|&quot;", text)]


@pytest.mark.parametrize(("visitor", "count"), [("guest", 1), ("owner", 3)])
def test_in_a_calendar(world, visitor, count):
    """A guest gets tonight alone. A member gets its repeat, tonight and next week."""
    file = world.client(visitor).get(world.address("/api/v1/groups/<group>/nights/<id>/calendar/"))
    events = Calendar.from_ical(file.content).subcomponents
    assert len(events) == count
    assert not re.search(rb"[\r\n]X-Y", file.content)
    for event in events:
        assert event["summary"] == f"Game night: {world.group.name}"
        assert event["location"] == world.night.place.text
    (tonight,) = (event for event in events if str(world.night.uuid) in event["url"])
    assert tonight["description"].startswith(world.night.notes.replace("\r", ""))


def exported(world, format):
    job = exports.ask_for(world.owner.memberships.get(), format)
    exports.write(job.pk)
    reply = world.client("owner").get(f"{world.scribe.api}exports/{job.uuid}/file/")
    content = reply.getvalue()
    assert not list(faults(reply))
    return content


def assert_no_formula(content):
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    assert len({len(row) for row in rows}) == 1
    assert {cell[:2] for row in rows for cell in row if TAG in cell} == {"'="}


def test_in_a_csv_export(world):
    assert_no_formula(exported(world, "csv"))


@pytest.mark.parametrize("split", ["player", "game", "place", "tag"])
def test_in_the_csv_of_an_answer(world, split):
    url = f"{world.scribe.api}stats/answer/csv/?measure=plays&split={split}"
    assert_no_formula(world.client("owner").get(url).content)


def test_in_a_workbook(world):
    sheet = load_workbook(io.BytesIO(exported(world, "xlsx"))).active
    cells = [cell for row in sheet.iter_rows() for cell in row if TAG in str(cell.value)]
    assert {cell.data_type for cell in cells} == {"s"}
    assert world.players[0].name in {cell.value for cell in cells}


def test_in_mail(world, settings, mailoutbox):
    settings.SENDS_MAIL, client = True, world.client("anonymous")
    cache.clear()
    Account.objects.filter(pk=world.owner.pk).update(username=say("me"), email="me@example.org")
    for address in ("me@example.org\r\nBcc: you@example.org", "me@example.org"):
        client.post("/accounts/forgotten/", {"email": address})
    postman.submit(int).result()
    (mail,) = mailoutbox
    message = mail.message()
    assert (mail.recipients(), message.get_content_type()) == (["me@example.org"], "text/plain")
    assert not re.search(f"{TAG}|X-Y", str(message.items()))
    assert say("me") in mail.body
