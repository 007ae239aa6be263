"""A night's suggestions with their votes, as they count after merges."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from games.models import counted_game
from ledger.models import GroupGame, Night, Play, Player, Vote
from ledger.plays.attendance import Answer


@dataclass
class Suggested:
    game: GroupGame
    by: Player | None
    """Who suggested it first. Nobody, if they are erased or had not said who they are."""
    voters: list[Player] = field(default_factory=list)
    """Those whose votes count, each once, in the order in which they voted."""
    away: list[Player] = field(default_factory=list)
    """Those who voted for it and are not coming. Their votes count again if they do come."""
    is_played: bool = False
    """It has been on a table that night, so its votes are spent."""
    is_withdrawn: bool = False

    @property
    def votes(self) -> int:
        return len(self.voters)


def leaders(suggested: Iterable[Suggested], unfit: Container[GroupGame] = ()) -> list[GroupGame]:
    """All that tie for the most votes, if any has one. A played or withdrawn game is out.

    A game that is `unfit` for the table takes the lead from no other, however many votes it has.
    """
    running = [each for each in suggested if not (each.is_played or each.is_withdrawn)]
    most = max((each.votes for each in running if each.game not in unfit), default=0)
    return [each.game for each in running if 0 < most <= each.votes]


def tally(night: Night, with_withdrawn: bool = False) -> list[Suggested]:
    """In the order in which they were suggested. Five queries, or one if there are none."""
    counted = counted_game("game__game")
    rows = list(night.suggestions.annotate(counted=counted).select_related("by__counts_as"))
    # Of two games that were merged, one may be withdrawn. Then only the other counts.
    standing = {row.counted for row in rows if not row.withdrawn}
    rows = [r for r in rows if not r.withdrawn or (with_withdrawn and r.counted not in standing)]
    if not rows:
        return []
    own = GroupGame.objects.filter(group=night.group_id, game__in={row.counted for row in rows})
    games = {each.game_id: each for each in own.select_related("game").order_by()}
    played = set(night.plays.exclude(status=Play.Status.VOIDED).values_list("game", flat=True))
    said = dict(night.attendance.values_list("player__counts_as", "answer"))

    by_game: dict[int, Suggested] = {}
    by_row = {}
    for row in rows:
        game = games[row.counted]
        by = row.by and row.by.counts_as
        first = Suggested(game, by, is_played=game.pk in played, is_withdrawn=row.withdrawn)
        by_row[row.pk] = by_game.setdefault(game.pk, first)
    seen = set()
    for vote in Vote.objects.filter(suggestion__in=by_row).select_related("player__counts_as"):
        suggested, who = by_row[vote.suggestion_id], vote.player.counts_as
        if who and (suggested.game.pk, who.pk) not in seen:
            seen.add((suggested.game.pk, who.pk))
            (suggested.away if said.get(who.pk) == Answer.NO else suggested.voters).append(who)
    return list(by_game.values())
