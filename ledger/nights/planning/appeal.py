"""What speaks for a game and against it, with the people at the table: in points and in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ledger.models import Campaign, Player
from ledger.nights.planning.habits import NO_HABIT, Habit

# Points, beside 1 for the table's strongest habit.
WANTED = 1.0
"""For each person who wants to play it, and for a suggestion."""
A_STEP_OF_RATING = 0.2
"""For each step from `INDIFFERENT`, up or down, in each person's rating."""
KNOWN_BY_ALL = 0.2

INDIFFERENT, LIKED, DISLIKED = 6, 7, 4
A_HABIT = Habit(strength=0.25, days=3)
"""The least that is called coming back to a game."""
REASONS, NAMES = 3, 3


@dataclass
class Appeal:
    """It holds only what the reader may know."""

    present: int = 0
    """How many are known to be there. With 0, the tastes are those of the group's regulars."""
    known_by: int = 0
    habit: Habit = NO_HABIT
    ratings: list[tuple[Player, float]] = field(default_factory=list)
    wanted_by: list[Player] = field(default_factory=list)
    refused_by: list[Player] = field(default_factory=list)
    campaign: Campaign | None = None
    """One that is going, and whose whole party is there."""
    is_suggested: bool = False
    votes: int = 0
    leads_the_vote: bool = False

    @property
    def points(self) -> float:
        steps = sum(rating - INDIFFERENT for _player, rating in self.ratings)
        wants = len(self.wanted_by) + self.is_suggested
        return self.habit.strength + self._familiarity + WANTED * wants + A_STEP_OF_RATING * steps

    @property
    def is_refused(self) -> bool:
        """Only winning the vote overrules a "not again"."""
        return bool(self.refused_by) and not self.leads_the_vote

    @property
    def is_agreed_on(self) -> bool:
        return bool(self.votes or self.campaign)

    @property
    def is_spoken_for(self) -> bool:
        is_liked = any(rating >= LIKED for _player, rating in self.ratings)
        return is_liked or self.is_suggested or bool(self.wanted_by)

    @property
    def reasons(self) -> list[str]:
        """The few strongest, in order."""
        weighed = sorted(self._weighed(), key=lambda reason: -reason[0])
        return [*self._decisive(), *(words for _points, words in weighed)][:REASONS]

    @property
    def _familiarity(self) -> float:
        return KNOWN_BY_ALL * self.known_by / self.present if self.present else 0

    def _decisive(self) -> Iterator[str]:
        votes = ngettext("%(n)d vote", "%(n)d votes", self.votes) % {"n": self.votes}
        if self.leads_the_vote:
            yield votes
        if who := self.refused_by:
            text = ngettext("%(names)s said not again", "%(names)s said not again", len(who))
            yield text % {"names": some_names(who)}
        if self.campaign:
            yield _("Your campaign: everyone is here") if self.present else _("Your campaign")
        if self.votes and not self.leads_the_vote:
            yield votes

    def _weighed(self) -> Iterator[tuple[float, str]]:
        if who := self.wanted_by:
            text = ngettext("%(names)s wants to play it", "%(names)s want to play it", len(who))
            yield WANTED * len(who), text % {"names": some_names(who)}
        if self.is_suggested and not self.votes:
            yield WANTED, _("Suggested for this night")
        if who := [player for player, rating in self.ratings if rating >= LIKED]:
            text = ngettext("%(names)s likes it", "%(names)s like it", len(who))
            yield self._rated_by(who), text % {"names": some_names(who)}
        if who := [player for player, rating in self.ratings if rating <= DISLIKED]:
            text = ngettext("%(names)s does not like it", "%(names)s do not like it", len(who))
            yield self._rated_by(who), text % {"names": some_names(who)}
        if self.habit.strength >= A_HABIT.strength and self.habit.days >= A_HABIT.days:
            yield self.habit.strength, _("You keep coming back to it")
        if 0 < self.known_by < self.present:
            text = ngettext("%(n)d of %(all)d knows it", "%(n)d of %(all)d know it", self.known_by)
            yield self._familiarity, text % {"n": self.known_by, "all": self.present}

    def _rated_by(self, players: list[Player]) -> float:
        theirs = (rating for player, rating in self.ratings if player in players)
        return A_STEP_OF_RATING * sum(abs(rating - INDIFFERENT) for rating in theirs)


def some_names(players: Sequence[Player], most: int = NAMES) -> str:
    """Such as "Otter and Lynx", or "Otter, Lynx and 7 others"."""
    names = [str(player) for player in players]
    if len(names) > most:
        n = len(names) - most + 1
        names[most - 1 :] = [ngettext("%(n)d other", "%(n)d others", n) % {"n": n}]
    return str(get_text_list(list(names), _("and")))
