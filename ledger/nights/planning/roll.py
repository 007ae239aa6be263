"""A night's roll: what each person has answered."""

from collections import Counter
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.access.locked_nights import require_unlocked
from ledger.models import Membership, Night, Player
from ledger.people.players import people
from ledger.people.voices import own_player, spoken_for
from ledger.plays import attendance, nights
from ledger.plays.attendance import Answer, was_at
from ledger.store.lock import locked


@dataclass(frozen=True)
class Roll:
    answers: dict[Player, Answer]
    """In order of name."""

    def those(self, *answers: Answer) -> list[Player]:
        return [player for player, said in self.answers.items() if said in answers]

    @property
    def present(self) -> list[Player]:
        """Until a second person is here, those who are coming count too."""
        here = self.those(Answer.HERE)
        return here if len(here) > 1 else self.those(Answer.HERE, Answer.YES)

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(said.value for said in self.answers.values()))

    def seen_by(self, member: Membership) -> "Roll":
        """A guest learns no name of anyone who stays away."""
        if not member.guest:
            return self
        me = own_player(member)
        return Roll({p: said for p, said in self.answers.items() if said != Answer.NO or p == me})


def roll_of(night: Night) -> Roll:
    """Whoever has played or run a game is here, unless marked as not coming: they went home."""
    said = dict(night.attendance.values_list("player__counts_as", "answer"))
    for key in people(night.group).filter(was_at(night)).values_list("pk", flat=True):
        if said.get(key) != Answer.NO:
            said[key] = Answer.HERE
    players = people(night.group).filter(pk__in=said)
    return Roll({player: Answer(said[player.pk]) for player in players})


def record_answer(
    night: Night, by: Membership, answer: str | None, player: UUID | None = None, name: str = ""
) -> None:
    """For the player with that id or name, or else for oneself. None takes an answer back."""
    require_unlocked(night, by)
    if answer == Answer.HERE and nights.is_ahead(night):
        raise Refusal(_("Nobody can be here before the day of the night."))
    with locked(night.group):
        who = spoken_for(by, player, name)
        if answer:
            attendance.answer(night, who, Answer(answer))
        else:
            night.attendance.filter(player__counts_as=who).delete()
