"""Suggest a game, vote for one, and withdraw one. Each can safely be sent twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.access.locked_nights import require_unlocked
from ledger.models import GroupGame, Membership, Night, Play, Player, Suggestion, Vote
from ledger.nights.voting.tally import Suggested, tally
from ledger.people.voices import answers_for_others, own_player, spoken_for
from ledger.plays import games, nights
from ledger.store.lock import locked
from ledger.store.merged_games import about_game

MOST_SUGGESTIONS = 50


def suggest(
    night: Night,
    by: Membership,
    game: UUID | None = None,
    game_name: str = "",
    player: UUID | None = None,
    name: str = "",
) -> None:
    """It counts as a vote. A withdrawn game comes back with its votes, if others had given any."""
    with _ballot_box(night, by):
        who, own = spoken_for(by, player, name), _game_to_suggest(by, game, game_name)
        _require_unplayed(night, own)
        rows = _suggestions_of(night, own)
        if not rows.filter(withdrawn=False).exists():
            _require_room(night)
            if (earlier := _tally_of(night, own)) and _has_backers(earlier):
                rows.update(withdrawn=False)
            else:
                rows.delete()
                night.suggestions.create(group=night.group, game=own, by=who)
        _cast(rows, who)


def vote(
    night: Night,
    by: Membership,
    game: UUID,
    vote: bool = True,
    player: UUID | None = None,
    name: str = "",
) -> None:
    """Give a suggested game someone's vote, or take it back, under all of their names."""
    with _ballot_box(night, by):
        who, own = spoken_for(by, player, name), _suggested_game(night, game)
        rows = _suggestions_of(night, own)
        if not vote:
            Vote.objects.filter(suggestion__in=rows, player__counts_as=who).delete()
            return
        if not rows.filter(withdrawn=False).exists():
            raise Refusal(_("%(game)s has been withdrawn.") % {"game": own})
        _require_unplayed(night, own)
        _cast(rows, who)


def withdraw(night: Night, by: Membership, game: UUID, withdrawn: bool = True) -> None:
    """Take a game out of the vote or, with False, put it back with its votes."""
    with _ballot_box(night, by):
        own = _suggested_game(night, game)
        if not (suggested := _tally_of(night, own)) or suggested.is_withdrawn == withdrawn:
            return
        if not may_withdraw(by, suggested):
            if _has_backers(suggested):
                reason = _("Others have voted for it, so ask whoever suggested it, or an owner.")
                raise PermissionDenied(reason)
            raise PermissionDenied(_("You can withdraw only your own suggestions."))
        if not withdrawn:
            _require_room(night)
        _suggestions_of(night, own).update(withdrawn=withdrawn)


def may_withdraw(member: Membership, suggested: Suggested) -> bool:
    if member.is_owner or (suggested.by and suggested.by == own_player(member)):
        return True
    return answers_for_others(member) and not _has_backers(suggested)


def _has_backers(suggested: Suggested) -> bool:
    return any(voter != suggested.by for voter in suggested.voters)


@contextmanager
def _ballot_box(night: Night, by: Membership) -> Iterator[None]:
    with locked(night.group):
        if not (now := Night.objects.filter(pk=night.pk).first()):
            raise Refusal(_("This group has no such night."))
        require_unlocked(now, by)
        if now.day is None or now.day < nights.evening_now(night.group):
            raise Refusal(_("This night is over, and so is its vote."))
        yield


def _game_to_suggest(by: Membership, id: UUID | None, name: str) -> GroupGame:
    if id and name:
        raise Refusal(_("Give an id or a name, not both."))
    if id:
        return games.game_by_id(by.group, id)
    if not name:
        raise Refusal(_("Say which game you suggest."))
    if not answers_for_others(by):
        raise PermissionDenied(_("Only a member can add a game. Pick one that the search finds."))
    return games.game_named(by.group, name)


def _suggested_game(night: Night, id: UUID) -> GroupGame:
    own = games.game_on_offer(night.group, id)
    if not own or not _suggestions_of(night, own).exists():
        raise Refusal(_("Nobody has suggested that game for this night."))
    return own


def _suggestions_of(night: Night, game: GroupGame) -> QuerySet[Suggestion]:
    """Several, where games were merged after they were suggested."""
    return night.suggestions.filter(about_game(game.game_id))


def _tally_of(night: Night, game: GroupGame) -> Suggested | None:
    return next((each for each in tally(night, with_withdrawn=True) if each.game == game), None)


def _require_unplayed(night: Night, game: GroupGame) -> None:
    if night.plays.filter(game=game).exclude(status=Play.Status.VOIDED).exists():
        reason = _("%(game)s has been played tonight, so it is out of the vote.")
        raise Refusal(reason % {"game": game})


def _require_room(night: Night) -> None:
    if night.suggestions.filter(withdrawn=False).count() >= MOST_SUGGESTIONS:
        raise Refusal(_("This night has as many suggestions as it can take. Withdraw one first."))


def _cast(rows: QuerySet[Suggestion], who: Player) -> None:
    standing = rows.filter(withdrawn=False)
    if not Vote.objects.filter(suggestion__in=standing, player__counts_as=who).exists():
        standing[0].votes.create(group_id=who.group_id, player=who)
