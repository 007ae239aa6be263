"""How well a game suits a table, and why, in a short line."""

import datetime as dt
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from games.plumbing.names import search_key
from ledger.models import GroupGame, Player
from ledger.nights.planning.appeal import Appeal, some_names
from ledger.nights.planning.habits import NO_HABIT, Past
from ledger.store.game_lines import GameLine

FULLY_RESTED = 180
"""After this many days, a game counts as long unplayed, and the longer rest adds nothing."""
WORTH_OF_FILLING_THE_TIME = 0.5
"""In the points of `Appeal`."""


class Fit(models.TextChoices):
    YES = "yes"
    UNSURE = "unsure"
    NO = "no"


class Order(models.TextChoices):
    BEST = "best", pgettext_lazy("games to choose from", "Best for us")
    RESTED = "rested", pgettext_lazy("games to choose from", "Long unplayed")
    NEW = "new", pgettext_lazy("games to choose from", "Never played")


class Part(models.IntegerChoices):
    """Of the list, from the top."""

    FITTING = 0
    DOUBTFUL = 1
    REFUSED = 2
    UNFIT = 3


@dataclass(frozen=True)
class Wishes:
    """What is left out does not matter."""

    players: int | None = None
    minutes: int | None = None
    age: int | None = None
    traits: dict[int, str] = field(default_factory=dict)
    """Their names, by key."""
    order: Order = Order.BEST


@dataclass
class Box:
    """A game on offer, however many copies of it there are."""

    game: GroupGame | GameLine
    """A line is enough to rank it. One that is shown has its row."""
    marks: list[str] = field(default_factory=list)
    holders: list[Player] = field(default_factory=list)
    traits: set[int] = field(default_factory=set)
    rested: int | None = None
    """Days since its last play, where the reader may know of one."""
    never_played: bool = False
    has_seated: bool = False
    """It has been played by as many as are wanted, which settles what the catalog does not know."""
    on_shelf: bool = True
    is_a_stray: bool = False
    """It is not on the shelf, in a group that keeps one."""
    is_away: bool = False
    """The group has had copies, and none is within reach."""
    absent_owners: list[Player] = field(default_factory=list)
    borrowers: list[Player] = field(default_factory=list)
    """With `absent_owners`, who has the copies that are away, where the reader may know."""
    appeal: Appeal = field(default_factory=Appeal)


@dataclass(frozen=True)
class Pick:
    """A catalog gives 0 or nothing for what it does not know."""

    box: Box
    wishes: Wishes

    @cached_property
    def fits(self) -> tuple[Fit, Fit, Fit]:
        """For the number of players, the time and the age."""
        game, wishes = self.box.game.facts, self.wishes
        seats = time = age = Fit.YES
        if count := wishes.players:
            if not (game.min_players or 1) <= count <= (game.max_players or count):
                seats = Fit.NO
            elif not (game.max_players or self.box.has_seated):
                seats = Fit.UNSURE
        if wishes.minutes and not 0 < self._longest <= wishes.minutes:
            time = Fit.NO if self._shortest > wishes.minutes else Fit.UNSURE
        if wishes.age and not 0 < (game.min_age or 0) <= wishes.age:
            age = Fit.NO if game.min_age else Fit.UNSURE
        return seats, time, age

    @property
    def fit(self) -> Fit:
        if self.box.is_away or Fit.NO in self.fits:
            return Fit.NO
        return Fit.UNSURE if Fit.UNSURE in self.fits else Fit.YES

    @property
    def part(self) -> Part:
        if self.fit == Fit.NO:
            return Part.UNFIT
        if self.box.appeal.is_refused:
            return Part.REFUSED
        return Part.DOUBTFUL if self._doubts else Part.FITTING

    @property
    def rank(self) -> tuple[float | str, ...]:
        box, appeal, left = self.box, self.box.appeal, self.wishes.minutes
        filled = min(self._longest / left, 1) if left else 0
        return (
            self.part,
            self.fits.count(Fit.NO),
            self._doubts,
            -self._as_ordered,
            not appeal.leads_the_vote,
            -len(box.traits),
            not appeal.campaign,
            -appeal.votes,
            -appeal.points - WORTH_OF_FILLING_THE_TIME * filled,
            search_key(box.game.name),
        )

    @property
    def reasons(self) -> list[str]:
        """What it is to those present. A game that does not fit keeps only its votes."""
        appeal = self.box.appeal
        if self.fit == Fit.NO:
            return Appeal(votes=appeal.votes).reasons
        return appeal.reasons

    @property
    def facts(self) -> str:
        """Of a game that does not fit, only what stands in its way."""
        facts = zip(self.fits, (self._seats(), self._time(), self._age()), strict=True)
        if self.fit == Fit.NO:
            away = self._whereabouts() if self.box.is_away else []
            return " · ".join([*away, *(words for fit, words in facts if fit == Fit.NO)])
        return " · ".join([*(words for _fit, words in facts if words), *self._merits()])

    @property
    def why(self) -> str:
        return " · ".join(filter(None, [*self.reasons, self.facts]))

    @property
    def _doubts(self) -> int:
        """A gap in the catalog must not bury what people have asked for."""
        if Fit.UNSURE not in self.fits or self.box.appeal.is_agreed_on:
            return 0
        if self.box.appeal.is_spoken_for:
            return bool(self._longest) and self.fits[1] == Fit.UNSURE
        return self.fits.count(Fit.UNSURE)

    @property
    def _as_ordered(self) -> int:
        if self.wishes.order == Order.NEW:
            return self.box.never_played
        if self.wishes.order == Order.RESTED and self.box.rested is not None:
            return 1 + min(self.box.rested, FULLY_RESTED)
        return 0

    @property
    def _shortest(self) -> int:
        game = self.box.game.facts
        return game.min_minutes or game.max_minutes or 0

    @property
    def _longest(self) -> int:
        return max(self.box.game.facts.max_minutes or 0, self._shortest)

    def _whereabouts(self) -> list[str]:
        said = []
        if who := self.box.absent_owners:
            text = ngettext(
                "%(names)s’s copy, and %(names)s is not here",
                "Owned by %(names)s, who are not here",
                len(who),
            )
            said.append(text % {"names": some_names(who)})
        if who := self.box.borrowers:
            said.append(_("On loan to %(names)s") % {"names": some_names(who)})
        return said or [_("No copy is within reach")]

    def _seats(self) -> str:
        game, count = self.box.game.facts, self.wishes.players
        least, most = game.min_players or 0, game.max_players or 0
        if count and count < least:
            text = ngettext("Needs at least %(n)d player", "Needs at least %(n)d players", least)
            return text % {"n": least}
        if not most:
            return _("Number of players not known") if self.fits[0] == Fit.UNSURE else ""
        if not least or (count and count > most):
            text = ngettext("For at most %(n)d player", "For at most %(n)d players", most)
            return text % {"n": most}
        text = ngettext("For %(range)s player", "For %(range)s players", most)
        return text % {"range": _range(least, most)}

    def _time(self) -> str:
        if not self._longest:
            return _("Length not known") if self.wishes.minutes else ""
        words = {
            Fit.YES: _("%(range)s min"),
            Fit.UNSURE: _("May run over: %(range)s min"),
            Fit.NO: _("Too long: %(range)s min"),
        }
        if self.part == Part.FITTING and self.box.appeal.votes:
            words[Fit.UNSURE] = _("May run over (%(range)s min), but it has votes")
        elif self.part == Part.FITTING:
            words[Fit.UNSURE] = _("May run over (%(range)s min), but it is your campaign")
        return words[self.fits[1]] % {"range": _range(self._shortest, self._longest)}

    def _age(self) -> str:
        if not self.wishes.age:
            return ""
        age = self.box.game.facts.min_age
        return _("From age %(age)d") % {"age": age} if age else _("Age not known")

    def _merits(self) -> Iterator[str]:
        yield from (name for key, name in self.wishes.traits.items() if key in self.box.traits)
        if self.box.game.is_expansion:
            yield _("An expansion")
        if self.box.never_played:
            yield _("Never played")
        elif self.box.rested is not None:
            yield _rest(self.box.rested)
        if self.box.is_a_stray:
            yield _("Not on the shelf")


def note_past(boxes: Iterable[Box], past: Past, today: dt.date, is_all: bool = True) -> None:
    """`is_all` says that the past has every play, so that a game it lacks was never played."""
    habits = past.habits(today)
    for box in boxes:
        key, appeal = box.game.pk, box.appeal
        box.never_played = is_all and key not in past.last_played
        box.has_seated = key in past.has_seated
        if day := past.last_played.get(key):
            box.rested = max((today - day).days, 0)
        appeal.present, appeal.known_by = len(past.present), past.known_by.get(key, 0)
        appeal.habit = habits.get(key, NO_HABIT)


def ranked(boxes: Iterable[Box], wishes: Wishes) -> list[Pick]:
    return sorted((Pick(box, wishes) for box in boxes), key=lambda pick: pick.rank)


def _range(least: int, most: int) -> str:
    return f"{least}–{most}" if least < most else str(most)


def _rest(days: int) -> str:
    if days < 1:
        return _("Played today")
    if days < 60:
        return ngettext("Played %(n)d day ago", "Played %(n)d days ago", days) % {"n": days}
    if days < 730:
        n = days * 12 // 365
        return ngettext("Not played for %(n)d month", "Not played for %(n)d months", n) % {"n": n}
    n = days // 365
    return ngettext("Not played for %(n)d year", "Not played for %(n)d years", n) % {"n": n}
