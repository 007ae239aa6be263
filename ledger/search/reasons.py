"""Why a play or a night was found, where its line does not show that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from ledger.models import Label
from ledger.plays.summary import PlaySummary
from ledger.search.meanings import Meaning

BEFORE, LENGTH = 30, 120
"""The characters of an excerpt: before its first word, and in all."""


class Piece(NamedTuple):
    text: str
    is_marked: bool


@dataclass(frozen=True)
class Reason:
    caption: str
    pieces: list[Piece]


def reasons_for(play: PlaySummary, meanings: Sequence[Meaning]) -> list[Reason]:
    """Its labels, sides, expansions and runners that fit. A role's caption is whoever had it."""
    found = {(label.kind, label.text) for meaning in meanings for label in meaning.labels}
    implied = {side.name for meaning in meanings for side in meaning.sides}
    players = {player for meaning in meanings for player in meaning.players}
    games = {game for meaning in meanings for game in meaning.games}
    place = play.night and play.night.place
    labelled = [
        *([(Label.Kind.PLACE, _("Place"), place.text)] if place else []),
        *((Label.Kind.TAG, _("Tag"), tag) for tag in play.tags),
        *((Label.Kind.VARIANT, _("Variant"), variant) for variant in play.variants),
        *((Label.Kind.ROLE, s.occupant.name, role) for s in play.seats for role in s.roles),
    ]
    sides = dict.fromkeys(seat.side for seat in play.seats if seat.side not in seat.roles)
    texts = [
        *((caption, text) for kind, caption, text in labelled if (kind, text) in found),
        *((_("Side"), s) for s in sides if s and (s in implied or (Label.Kind.ROLE, s) in found)),
        *((_("Run by"), player.name) for player in play.run_by if player.pk in players),
        *((_("Expansion"), game.name) for game in play.expansions if game.game_id in games),
    ]
    return [Reason(caption, marked(text, meanings)) for caption, text in texts]


def marked(text: str, meanings: Sequence[Meaning]) -> list[Piece]:
    return _pieces(text, _spans(text, meanings), 0, len(text))


def excerpt(note: str, meanings: Sequence[Meaning]) -> list[Piece]:
    """The part round the first word that fits; nothing if none does."""
    note = " ".join(note.split())
    if not (spans := _spans(note, meanings)):
        return []
    first, after_first = spans[0]
    start = max(min(first - BEFORE, len(note) - LENGTH), 0)
    end = min(max(start + LENGTH, after_first), len(note))
    if start:
        start = note.find(" ", start - 1, first) + 1 or start
    if end < len(note) and (space := note.rfind(" ", after_first, end + 1)) > 0:
        end = space
    before, after = ([Piece("…", False)] if cut else [] for cut in (start, end < len(note)))
    return [*before, *_pieces(note, spans, start, end), *after]


def _spans(text: str, meanings: Sequence[Meaning]) -> list[tuple[int, int]]:
    return sorted(span for meaning in meanings for span in meaning.word.spans_in(text))


def _pieces(text: str, spans: list[tuple[int, int]], start: int, end: int) -> list[Piece]:
    pieces, at = [], start
    for first, last in spans:
        first, last = max(first, at), min(last, end)
        if first < last:
            pieces += [Piece(text[at:first], False), Piece(text[first:last], True)]
            at = last
    return [piece for piece in (*pieces, Piece(text[at:end], False)) if piece.text]
