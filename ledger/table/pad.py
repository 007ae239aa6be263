"""Lay an engine's tree of questions out as panels, which the pad's script shows one at a time."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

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
class Panel:
    text: str
    columns: int
    buttons: list[Button]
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
