"""What would make a translation show in English, lose a name or a number, or crash a page."""

import re
from collections import Counter
from collections.abc import Iterator

import polib

from config.languages.catalogs import Catalog, forms_of, text_of

NAMED = re.compile(r"%\(\w+\)[-+#.\d]*[a-z]|\{\w*(?:![rs])?(?::[^{}]*)?\}")
COUNTED = re.compile(r"</?[a-z][^<>]*>|%[sd]|[{}]")
"""Tags and unnamed placeholders, and any brace that is left over."""


def faults_in(catalog: Catalog) -> Iterator[str]:
    for entry in catalog.entries:
        if fault := fault_in(entry, catalog.form_count):
            yield f"{catalog.language}: {text_of(entry).singular!r} {fault}"


def fault_in(entry: polib.POEntry, form_count: int) -> str | None:
    forms = forms_of(entry)
    if not any(forms):
        return "is not translated"
    if entry.fuzzy:
        return "is marked fuzzy"
    if entry.msgid_plural and (len(forms) != form_count or not all(forms)):
        return f"needs {form_count} plural forms"
    for index, form in enumerate(forms):
        sources = [entry.msgid_plural or entry.msgid]
        if index == 0 and len(forms) > 1:  # the form for one may leave the number out
            sources.append(entry.msgid)
        if _placeholders(form) not in map(_placeholders, sources):
            return f"has other placeholders or tags in {form!r}"
        if "%(" in sources[0] and "%" in NAMED.sub("", form.replace("%%", "")):
            return f"needs its % sign doubled in {form!r}"
    return None


def _placeholders(text: str) -> tuple[set[str], Counter[str]]:
    text = text.replace("%%", "").replace(":,}", "}")  # in Czech no comma groups digits
    return set(NAMED.findall(text)), Counter(COUNTED.findall(NAMED.sub("", text)))
