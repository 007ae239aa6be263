"""What a guest's play form may offer: tonight's people and games, and none of the group's past."""

from django.db.models import Q, QuerySet

from ledger.access.sight import plays_seen_by
from ledger.models import GroupGame, Membership, Player
from ledger.people.players import people
from ledger.plays.attendance import MAY_COME, expected_at
from ledger.store.withdrawn_games import games_in_use


def players_known_to(member: Membership) -> QuerySet[Player]:
    return expected_at(member.guest.night, *MAY_COME) if member.guest else people(member.group)


def games_known_to(member: Membership) -> QuerySet[GroupGame]:
    games = games_in_use(member.group)
    if not member.guest:
        return games
    shelf = member.group.copy_set.filter(removed=False, owner=None, status="owned")
    tonight = plays_seen_by(member)
    suggested = member.guest.night.suggestions.filter(withdrawn=False)
    known = (Q(pk__in=rows.values("game")) for rows in (tonight, shelf, suggested))
    return games.filter(Q(*known, _connector=Q.OR))
