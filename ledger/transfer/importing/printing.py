"""An import's report and questions as the command prints them."""

from ledger.models import Group
from ledger.transfer.formats.questions import Question, Reading
from ledger.transfer.importing.asking import answers_to
from ledger.transfer.importing.preview_lines import tally_lines
from ledger.transfer.importing.preview_tallies import Tallies
from ledger.transfer.importing.report import Finding, Report
from ledger.transfer.importing.wording import ANSWERS, LAYOUTS, ROLES, worded

MOST_NOTES = 100
LEFT_OPEN = {
    "encoding": "its encoding, which could be {example} (give --encoding NAME)",
    "columns": "which columns hold the plays (give --column FIELD=HEADER for each)",
    "game": "which game it is about (give --game NAME, or --column game=HEADER)",
    "dates": "the order of day and month in {example} (give --dates dmy or --dates mdy)",
    "cells": "whether its cells are places or scores (give --cells places, scores or won)",
    "decimal": "the decimal mark in {example} (give --decimal point or --decimal comma)",
    "me": "whose log it is (give --me NAME)",
    "blanks": "what an empty date or game means (give --blanks above or --blanks unknown)",
    "absent": "whether 0 is a score (give --absent 0 or --absent -)",
    "sheet": "which sheets to read (give --sheet NAME)",
}


def questions_text(questions: list[Question], group: Group | None = None) -> str:
    """A line that names all that is open; then each question that has answers to compare."""
    parts = (LEFT_OPEN[each.choice].format(example=each.example) for each in questions)
    lines = [f"The file leaves open {', and '.join(parts)}."]
    for question in questions:
        lines += ["", worded(question)] if question.answers or question.reason else []
        for way in answers_to(question, group):
            lines += ["", *(f"  {line}" for line in (way.title, way.totals) if line)]
            lines += [f"    {play.heading}: {play.seats}" for play in way.plays]
            lines.append(f"  For this, add: {way.flags}")
    return "\n".join(lines)


def report_text(
    title: str,
    report: Report,
    reading: Reading | None = None,
    tallies: Tallies | None = None,
    tastes_of: str = "",
) -> str:
    lines = [
        *(tally_lines(tallies) if tallies else []),
        *(_reading_lines(reading) if reading else []),
        *(f"Skipped: {where}: {f.text}" for f in report.skipped_findings for where in f.where),
        *(line for finding in report.remark_findings for line in _note_lines(finding)),
        *(f"Also added: {each.text}: {each.count}" for each in report.extra_findings),
        *([f"Ratings and marks are for: {tastes_of}"] if tastes_of else []),
        *(f"Not imported: {each.text}: {each.count}" for each in report.left_behind_findings),
    ]
    if report.left_behind.get("ownerless-tastes"):
        lines.append("To bring the ratings and marks, import it again with --owner NAME.")
    counts = (
        f"{title}: {report.added} added, {report.already_there} already there, "
        f"{report.changed} changed, {len(report.skipped)} skipped"
    )
    return "\n  ".join([counts, *lines])


def _note_lines(finding: Finding) -> list[str]:
    places = finding.where[:MOST_NOTES]
    if rest := finding.count - len(places):
        places.append(f"{rest} more")
    return [f"Note: {where}: {finding.text}" for where in places]


def _reading_lines(reading: Reading) -> list[str]:
    if reading.games:
        return [f"Read as: a sheet for each game: {', '.join(reading.games)}"]
    ways = [
        str(LAYOUTS[reading.layout or "winner"]),
        f"sheet “{reading.sheet}”" if reading.sheet else reading.encoding,
        f"cells: {ANSWERS['cells'][reading.cells]}".lower() if reading.cells else "",
        f"dates: {ANSWERS['dates'][reading.dates]}".lower() if reading.dates else "",
    ]
    titles: dict[str, list[str]] = {}
    for column in reading.columns:
        titles.setdefault(column.role, []).append(column.title or f"#{column.number}")
    columns = [f"  {ROLES[role]}: {', '.join(each)}" for role, each in titles.items()]
    return [f"Read as: {'; '.join(filter(None, ways))}", *columns]
