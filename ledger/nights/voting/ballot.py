"""A night's vote as one reader sees it."""

from dataclasses import dataclass

from django.db.models import Count, Max, OuterRef, Q, Subquery, Sum, TextField, Value
from django.db.models.functions import Cast, Concat

from games.models import counted_game
from ledger.models import GroupGame, Membership, Night, Player, Suggestion
from ledger.nights.voting.tally import Suggested, leaders, tally
from ledger.nights.voting.votes import may_withdraw
from ledger.people.voices import own_player
from ledger.plays.guest_offers import players_known_to

NAMES_SHOWN = 8


@dataclass(frozen=True)
class Line:
    game: GroupGame
    by: Player | None
    votes: int
    voters: list[Player]
    """Those that the reader may know of, who can be fewer than the votes."""
    away: list[Player]
    is_played: bool
    is_leading: bool
    is_withdrawn: bool
    may_withdraw: bool

    @property
    def first_voters(self) -> list[Player]:
        return self.voters[:NAMES_SHOWN]

    @property
    def ticked_by(self) -> list[Player]:
        return [*self.voters, *self.away]


def ballot(night: Night, member: Membership, with_withdrawn: bool = False) -> list[Line]:
    """In the order in which they were suggested, so that no vote moves a line.

    A guest learns the names of those who are expected, and no others.
    """
    if not (suggested := tally(night, with_withdrawn)):
        return []
    known = {*players_known_to(member)} if member.guest else None
    me = own_player(member)
    leading = leaders(suggested)

    def line(each: Suggested) -> Line:
        return Line(
            game=each.game,
            by=each.by if known is None or each.by in known or each.by == me else None,
            votes=each.votes,
            voters=[who for who in each.voters if known is None or who in known or who == me],
            away=[who for who in each.away if known is None or who == me],
            is_played=each.is_played,
            is_leading=each.game in leading,
            is_withdrawn=each.is_withdrawn,
            may_withdraw=may_withdraw(member, each),
        )

    return [line(each) for each in suggested]


def vote_stamp() -> Subquery:
    """For a query of nights: a text that changes when the vote does."""
    sums = (
        Sum("pk", filter=Q(withdrawn=False), distinct=True),
        Count("pk", filter=Q(withdrawn=False), distinct=True),
        Sum(counted_game("game__game")),
        Count("votes"),
        Max("votes"),
        Sum("votes__player__counts_as"),
    )
    parts = (part for each in sums for part in (Cast(each, TextField()), Value(" ")))
    rows = Suggestion.objects.filter(night=OuterRef("pk")).order_by().values("night")
    return Subquery(rows.annotate(stamp=Concat(*parts, output_field=TextField())).values("stamp"))
