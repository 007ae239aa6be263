"""Tell what each word of a line is: a name, a number, a keyword, or none of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from ledger.one_line.keywords import HOURS_AND_A_HALF, KEYWORDS, SIDE_WORDS, UNITS, Keyword, Kind
from ledger.one_line.names import Likeness, Names
from ledger.one_line.numbers import number_at, value_of
from ledger.one_line.setting import Game, Person, Seat
from ledger.one_line.words import Keys, Word, as_said, keys_of

T = TypeVar("T")
LONGEST_PHRASE = 8
PEOPLE = (Kind.NAME, Kind.ME, Kind.WE)
VERBS = (Kind.WON, Kind.LOST, Kind.BEAT, Kind.LOST_TO)
ASIDES = (Kind.FILLER, Kind.SOLO, Kind.GAME, Kind.DAY, Kind.WEEKDAY, Kind.MINUTES, Kind.ROUNDS)
"""They may stand anywhere, and say nothing of who did what."""


@dataclass(eq=False)
class Part:
    kind: Kind
    words: Sequence[Word]
    value: str = ""
    """A number, a role or a side."""
    keyword: Keyword | None = None
    people: dict[Person, Likeness] = field(default_factory=dict)
    """Whom a name may mean. A new name means nobody yet."""
    is_dashed: bool = False
    after_pause: bool = False
    score: "Part | None" = None
    seat: Seat | None = None
    is_inflected: bool = False

    @property
    def said(self) -> str:
        return as_said(self.words)

    @property
    def key(self) -> str:
        return " ".join(word.key for word in self.words)

    @property
    def is_czech(self) -> bool:
        return bool(self.keyword and self.keyword.is_czech)

    @property
    def may_lead(self) -> bool:
        return bool(self.keyword and self.keyword.may_lead)


class Parts(list[Part]):
    """Those that say who did what, in the line's order."""

    def beside(self, part: Part, step: int, *kinds: Kind) -> Part | None:
        """The part before (-1) or after (1) this one, if it is of one of the kinds."""
        at = self.index(part) + step
        return self[at] if 0 <= at < len(self) and self[at].kind in kinds else None

    def touching(self, part: Part, step: int, *kinds: Kind) -> Part | None:
        """Like `beside`, with no comma or full stop between."""
        other = self.beside(part, step, *kinds)
        return other if other and not (other if step > 0 else part).after_pause else None

    def of(self, *kinds: Kind) -> list[Part]:
        return [part for part in self if part.kind in kinds]


def parts_of(words: Sequence[Word], title: range, game: Game, names: Names) -> list[Part]:
    """`title` is where the game is named. The longest meaning wins, and then a player's name."""
    labels = _labels(game)
    parts: list[Part] = []
    at = 0
    while at < len(words):
        if at in title:
            part = Part(Kind.GAME, words[at : title.stop])
        else:
            rest = words[at : title.start if at < title.start else len(words)]
            meanings = _meanings(rest, words[at - 1] if at else None, names, labels)
            part = max(meanings, key=lambda each: len(each.words))
        part.after_pause = words[at].after_pause
        at += len(part.words)
        if parts and part.kind is parts[-1].kind is Kind.UNKNOWN and _runs_on(part):
            parts[-1].words = [*parts[-1].words, *part.words]
        else:
            parts.append(part)
    return parts


def _runs_on(part: Part) -> bool:
    first = part.words[0]
    return not part.after_pause and not (first.is_unspaced and first.gap)


def without_asides(parts: Sequence[Part]) -> Parts:
    kept, paused = Parts(), False
    for part in parts:
        paused |= part.after_pause
        if part.kind not in ASIDES:
            part.after_pause, paused = paused, False
            kept.append(part)
    for part in kept.of(Kind.CORRECTION):
        slip, meant = (kept.beside(part, step, Kind.NUMBER) for step in (-1, 1))
        part.kind = Kind.HEDGE
        if slip and meant:
            slip.kind, part.kind, meant.after_pause = Kind.FILLER, Kind.FILLER, slip.after_pause
            kept.remove(slip)
            kept.remove(part)
    for part in kept.of(Kind.WITH):
        if kept.beside(part, 1, Kind.NUMBER):  # "won with 91"
            kept.remove(part)
        elif kept.touching(part, -1, Kind.NAME, Kind.ME):  # "Anna s Petrem"
            part.kind = Kind.AND
        elif part.words[0].is_unspaced and kept.touching(part, -1, Kind.UNKNOWN):
            part.kind = Kind.AND  # 和 after a new name
        elif (tie := kept.touching(part, -1, Kind.DRAW)) and kept.touching(tie, -1, *PEOPLE):
            part.kind = Kind.AGAINST  # "Ann tied with Bo"
    for part in kept.of(Kind.BY):
        verb = kept.touching(part, -1, Kind.WON, Kind.LOST)
        if verb and part.key == "by" and kept.beside(part, 1, *PEOPLE, Kind.UNKNOWN, Kind.SIDE):
            verb.keyword, verb.after_pause = Keyword(verb.kind, may_lead=True), True
            kept.remove(part)
    for part in kept.of(Kind.AND):
        if kept.beside(part, 1, Kind.DRAW, Kind.GAME_WON) or part is kept[0]:  # the English "a"
            kept.remove(part)
    for verb in kept.of(Kind.BEAT):
        _put_the_beaten_last(kept, verb)
    return kept


def _put_the_beaten_last(parts: Parts, verb: Part) -> None:
    """Czech says "Hana mě porazila" and "mě porazila Hana"."""
    beaten = parts.touching(verb, -1, Kind.ME, Kind.WE)
    if verb.is_czech and beaten and beaten.key in ("me", "mne", "nas"):
        at, winner = parts.index(beaten), parts.touching(verb, 1, Kind.NAME, Kind.UNKNOWN)
        parts[at : at + 2 + bool(winner)] = [winner, verb, beaten] if winner else [verb, beaten]


def _labels(game: Game) -> dict[Keys, tuple[Kind, str]]:
    labels = {}
    spoken = {word: side for side in game.sides for word in SIDE_WORDS.get(side, "").split(",")}
    listed = {name: name for name in game.roles + game.sides}
    for said, name in {**spoken, **game.translations, **listed}.items():
        if keys := keys_of(said):
            labels[keys] = (Kind.SIDE if name in game.sides else Kind.ROLE, name)
    short = [keys_of(role.split(",")[0]) for role in game.roles]  # "Krenko, Mob Boss"
    for keys, role in zip(short, game.roles, strict=True):
        if keys and short.count(keys) == 1:
            labels.setdefault(keys, (Kind.ROLE, role))
    for keys, label in list(labels.items()):
        if label[0] is Kind.SIDE:  # "the reds won", "the spy won"
            for last in (f"{keys[-1]}s", keys[-1].removesuffix("s")):
                labels.setdefault((*keys[:-1], last), label)
    return labels


def _phrase(
    words: Sequence[Word], phrases: Mapping[Keys, T], commas: bool = False
) -> tuple[int, T | None]:
    keys = tuple(word.key for word in words[:LONGEST_PHRASE])
    for length in range(len(keys), 0, -1):
        if keys[:length] in phrases and (
            commas or not any("," in word.gap for word in words[1:length])
        ):
            return length, phrases[keys[:length]]
    return 0, None


def _meanings(
    words: Sequence[Word], before: Word | None, names: Names, labels: dict[Keys, tuple[Kind, str]]
) -> Iterator[Part]:
    """All that the first words could be. Of those that are as long, the likelier comes first."""
    named = names.at(words[:LONGEST_PHRASE])
    name = named and Part(Kind.NAME, words[: named.length], people=dict(named.people))
    if name and named and named.likeness <= Likeness.PART:
        yield name
    length, label = _phrase(words, labels, commas=True)
    if label and "," not in label[1]:
        length, label = _phrase(words, labels)
    if label:
        yield Part(label[0], words[:length], label[1])
    length, keyword = _phrase(words, KEYWORDS)
    if keyword:
        yield Part(keyword.kind, words[:length], str(keyword.value), keyword)
    if number := number_at(words, before):
        yield Part(Kind.NUMBER, words[: number.length], number.text, is_dashed=number.is_dashed)
        rest, amount = words[number.length :], value_of(number.text)
        length, unit = _phrase(rest, UNITS)
        if tuple(word.key for word in rest[: len(HOURS_AND_A_HALF)]) == HOURS_AND_A_HALF:
            length, unit, amount = 4, Keyword(Kind.MINUTES, 60), amount + Decimal("0.5")
        # In "Ann 5 Min 7", Min is a player.
        is_name = (
            length
            and (next_name := names.at(rest[:LONGEST_PHRASE]))
            and (next_name.likeness <= Likeness.PART and next_name.length >= length)
        )
        if unit and not is_name and not rest[0].after_pause:
            yield Part(unit.kind, words[: number.length + length], str(round(amount * unit.value)))
    if name:
        yield name
    yield Part(Kind.HEDGE if words[0].is_figure else Kind.UNKNOWN, words[:1])
