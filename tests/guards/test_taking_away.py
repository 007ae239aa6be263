"""No control takes something away at one tap, unless another tap brings it back."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
FORM = re.compile(r"<form\b.*?</form>", re.S)
TAKES_AWAY = re.compile(r'DELETE|/undo/|"removed": true|data-changes="(void|reveal)|\bdanger\b')
WAYS_BACK = {
    "/claim/": "This is me",
    "/claims/": "taking the seat again",
    "covers/fetching/": "Fetch the rest; covers that have come stay",
    "/lock/": "Lock the night",
    "house-rules/": "We play it this way",
    "exports/{{ job.uuid }}/": "exporting again",
    'method="dialog"': "Undo, after removing a photo",
    "/tables/": "Restore the play, on each table",
    'data-changes="void"': "Restore the play",
    '"removed": true': "Undo on the shelf, and Bring it back for a sheet",
}
"""By a piece of the form's opening tag."""
PAGES_THAT_WARN = {"ledger/delete_account.html", "ledger/erase.html"}
"""A link leads to them, and they do nothing but say what will go."""
SCRIPTS_WITH_A_WAY_BACK = {
    "choosing.js": "Undo",
    "photos.js": "Undo",
    "api_forms.js": "it sends the forms above",
}


def forms_that_take_away():
    for path in sorted((ROOT / "templates").rglob("*.html")):
        name, text = path.relative_to(ROOT / "templates").as_posix(), path.read_text("utf-8")
        for form in FORM.finditer(text):
            if TAKES_AWAY.search(form[0]):
                yield name, text[: form.start()], form[0]


def warns(name, before, form):
    is_folded_away = re.search(r'<summary class="danger">.*</summary>\s*$', before)
    return "data-warn=" in form or name in PAGES_THAT_WARN or (is_folded_away and "<p>" in form)


def test_a_form_that_takes_something_away_says_so_first_or_has_a_way_back():
    forms = list(forms_that_take_away())
    assert {"ledger/settings.html", "ledger/imports/_outcome.html"} <= {each[0] for each in forms}
    at_one_tap = [
        (name, form[:100])
        for name, before, form in forms
        if not warns(name, before, form)
        and not any(piece in form.partition("<button")[0] for piece in WAYS_BACK)
    ]
    assert at_one_tap == []


def test_a_script_that_deletes_has_a_way_back():
    scripts = (ROOT / "config" / "static").rglob("*.js")
    own = [path for path in scripts if "vendor" not in path.parts]
    deleting = {path.name for path in own if '"DELETE"' in path.read_text("utf-8")}
    assert deleting == SCRIPTS_WITH_A_WAY_BACK.keys()
