"""Lay an engine's tree of questions out as panels, which the pad's script shows one at a time."""

import html
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from django.utils.safestring import SafeString

from games.display.wording import Wording
from games.engines.prompts import Amount, Question


@dataclass(frozen=True)
class Button:
    label: str
    sets: str
    then: str
    picture: Mapping[str, Any]
    on_table: bool
    amount: Amount | None
    warning: str = ""
    unticked: str = ""


@dataclass(frozen=True)
class Packed:
    """A run of buttons, for the script to make: the fields that they set, and a row for each."""

    packed: SafeString


@dataclass(frozen=True)
class Panel:
    text: str
    columns: int
    buttons: Sequence[Button | Packed]
    always_asked: bool = False
    note: str = ""
    ticks: int = 0


def panels(first: Question | None, words: Wording) -> list[Panel]:
    """The first question comes first. One that several choices lead to is drawn once."""
    questions = [first] if first else []
    numbers = {id(first): 0}

    def number(question: Question) -> str:
        if id(question) not in numbers:
            numbers[id(question)] = len(questions)
            questions.append(question)
        return str(numbers[id(question)])

    drawn = []
    for question in questions:  # which grows as follow-ups are found
        buttons = [
            Button(
                words.text(c.label),
                json.dumps(c.sets),
                " ".join(map(number, c.then)),
                c.picture,
                c.on_table,
                c.amount,
                words.text(c.warning) if c.warning else "",
                "" if c.unticked is None else json.dumps(c.unticked),
            )
            for c in question.choices
        ]
        text, note = words.text(question.text), words.text(question.note) if question.note else ""
        drawn.append(
            Panel(text, question.columns, buttons, question.always_asked, note, question.ticks)
        )
    return drawn


def packed(panel: Panel) -> Panel:
    """Boards have hundreds of choices that are one tap on the table, and are often redrawn."""

    def fields(button: Button | Packed) -> list[str]:
        if not isinstance(button, Button) or not button.on_table:
            return []
        is_plain = not (button.then or button.amount or button.warning or button.unticked)
        return list(json.loads(button.sets)) if is_plain else []

    buttons: list[Button | Packed] = []
    for names, run in groupby(panel.buttons, fields):
        if not names:
            buttons += run
            continue
        rows = [[b.label, *json.loads(b.sets).values()] for b in run if isinstance(b, Button)]
        text = json.dumps([names, *rows], ensure_ascii=False, separators=(",", ":"))
        buttons.append(Packed(SafeString(html.escape(text, quote=False))))
    return replace(panel, buttons=buttons)
