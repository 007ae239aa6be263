"""Find a person's name in what a group has written, and blank it where an owner says so."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any

from django.db.models import QuerySet, TextChoices
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Game
from games.plumbing.names import fold
from ledger.errors import Conflict
from ledger.models import Group, GroupGame, Label
from ledger.people.erase_copies import texts_on_shelf
from ledger.store.private_games import games_of_its_own

BLANK = "…"
CONTEXT = 40
"""At most this many characters are shown on each side of a mention."""


class Where(TextChoices):
    NOTE = "note", _("Note")
    SHELF = "shelf", _("Shelf")
    PLACE = "place", _("Place")
    TAG = "tag", _("Tag")
    VARIANT = "variant", _("Variant")
    ROLE = "role", _("Role")
    BOT = "bot", _("Bot")
    SHEET = "sheet", _("Score sheet")
    SEASON = "season", _("Season")
    CHALLENGE = "challenge", _("Challenge")
    CAMPAIGN = "campaign", _("Campaign")
    GAME = "game", _("Game")
    FILE = "file", _("File")


Rewrite = Callable[[str], object]


@dataclass(frozen=True, eq=False)
class Text:
    """The same words may be stored many times, as when one note is on forty plays."""

    where: Where
    words: str
    copies: list[Rewrite]


@dataclass(frozen=True)
class Mention:
    id: str
    """Changes with the text, so that a choice never applies to words that its maker did not see."""
    text: Text
    start: int
    end: int
    likely: bool
    """It looks like the person, and not like an ordinary word, a game or someone else."""

    @property
    def before(self) -> str:
        words = self.text.words[: self.start]
        return words if len(words) <= CONTEXT else words[-CONTEXT:].split(" ", 1)[-1]

    @property
    def found(self) -> str:
        return self.text.words[self.start : self.end]

    @property
    def after(self) -> str:
        words = self.text.words[self.end :]
        return words if len(words) <= CONTEXT else words[:CONTEXT].rsplit(" ", 1)[0]


def mentions_in(group: Group, names: Collection[str], others: Iterable[str] = ()) -> list[Mention]:
    """Wherever one of the names is a whole word, in any case. `others` are other people's names."""
    pattern = _any_of(names)
    namesakes = [_any_of([other]) for other in others if pattern.search(other)]
    copies: dict[tuple[Where, str], list[Rewrite]] = defaultdict(list)
    for where, words, rewrite in _stored_texts(group):
        if pattern.search(words):
            copies[where, words].append(rewrite)
    mentions = []
    for (where, words), rewrites in copies.items():
        text = Text(where, words, rewrites)
        theirs = [each.span() for other in namesakes for each in other.finditer(words)]
        for match in pattern.finditer(words):
            start, end = match.span()
            is_a_word = match[0].islower() and match[0] not in names
            is_another = any(first <= start and end <= last for first, last in theirs)
            likely = not (is_a_word or is_another or where == Where.GAME)
            id = sha256(f"{group.uuid} {where} {start} {end} {words}".encode()).hexdigest()[:16]
            mentions.append(Mention(id, text, start, end, likely))
    return mentions


def chosen(mentions: Iterable[Mention], ids: Collection[str]) -> list[Mention]:
    by_id = {mention.id: mention for mention in mentions}
    if set(ids) - by_id.keys():
        raise Conflict(gettext("One of these texts has changed. Look at them again."))
    return [by_id[id] for id in set(ids)]


def blank_out(mentions: Iterable[Mention]) -> None:
    """Call it under the lock that they were found under."""
    by_text = defaultdict(list)
    for mention in mentions:
        by_text[mention.text].append(mention)
    for text, within in by_text.items():
        words = text.words
        for mention in sorted(within, key=lambda each: -each.start):
            words = words[: mention.start] + BLANK + words[mention.end :]
        for rewrite in text.copies:
            rewrite(words)


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    def whole_word(name: str) -> str:
        # Chinese and Japanese run words together, so a name there has no edges to look for.
        return re.escape(name) if max(name) >= "\u2e80" else rf"(?<!\w){re.escape(name)}(?!\w)"

    return re.compile("|".join(map(whole_word, sorted(names, key=len, reverse=True))), re.I)


def _stored_texts(group: Group) -> Iterator[tuple[Where, str, Rewrite]]:
    for label in group.label_set.all():
        where = Where.SHEET if label.kind == Label.Kind.ROW else Where(label.kind)
        yield where, label.text, partial(_relabel, label)
    columns: list[tuple[Where, QuerySet[Any], str]] = [
        (Where.NOTE, group.note_set.all(), "text"),
        (Where.NOTE, group.night_set.all(), "notes"),
        (Where.SHEET, group.groupsheet_set.all(), "name"),
        (Where.SEASON, group.season_set.all(), "name"),
        (Where.CHALLENGE, group.challenge_set.all(), "name"),
        (Where.CAMPAIGN, group.campaign_set.all(), "name"),
        (Where.CAMPAIGN, group.campaigncounter_set.all(), "name"),
        (Where.ROLE, group.partymember_set.all(), "character"),
        (Where.FILE, group.import_set.all(), "file_name"),
        (Where.GAME, group.groupgame_set.all(), "own_name"),
    ]
    for where, rows, field in columns:
        for key, words in rows.exclude(**{field: ""}).order_by("pk").values_list("pk", field):
            yield where, words, partial(_update, rows, key, field)
    for key, name in games_of_its_own(group).values_list("pk", "name"):
        yield Where.GAME, name, partial(_rename, key)
    for own in group.groupgame_set.exclude(own_facts={}):
        for where, field in (
            (Where.VARIANT, "boards"),
            (Where.ROLE, "roles"),
            (Where.GAME, "designers"),
        ):
            for index, words in enumerate(own.own_facts.get(field, [])):
                yield where, words, partial(_relist, own, field, index)
    for words, rewrite in texts_on_shelf(group):
        yield Where.SHELF, words, rewrite


def _update(rows: QuerySet[Any], key: int, field: str, words: str) -> None:
    rows.filter(pk=key).update(**{field: words})


def _relabel(label: Label, words: str) -> None:
    """Labels are found by their text, so "Eve's" and "Bo's" must not both become "…'s"."""
    others = Label.objects.filter(group=label.group_id, kind=label.kind).exclude(pk=label.pk)
    label.text, number = words, 1
    while others.filter(folded=fold(label.text)).exists():
        number += 1
        label.text = f"{words[:190]} ({number})"
    label.folded = fold(label.text)
    label.save(update_fields=["text", "folded"])


def _relist(own: GroupGame, field: str, index: int, words: str) -> None:
    own.own_facts[field][index] = words
    own.save(update_fields=["own_facts"])


def _rename(key: int, words: str) -> None:
    game = Game.objects.get(pk=key)
    game.name = words
    game.save(update_fields=["name", "search_key"])
