"""The runs of a group's plays that look like a campaign and are in none, as after an import."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Q, prefetch_related_objects

from games.plumbing.names import fold
from ledger.campaigns.run_signs import FEWEST, Sign, Step, sign_of, stretches
from ledger.campaigns.timeline import Fate, fate_of
from ledger.models import Campaign, Group, GroupGame, Label, Play, Player
from ledger.store.directory import Directory
from ledger.web.visit import Visit

LEGACY = re.compile(r"\b(?:legacy|campaign)\b|傳承|戰役", re.I)
"""In the name of a game that the catalog does not have."""
RESTING_AFTER = dt.timedelta(days=90)
MOST_PLAYS = 1000
"""As many as one request can put in a campaign."""


@dataclass(frozen=True)
class Run:
    game: GroupGame
    plays: list[UUID]
    """The earliest first."""
    party: list[Player]
    """Those who sat in at least half of them."""
    first_day: dt.date | None
    last_day: dt.date | None
    sign: Sign
    status: str
    """That a campaign of it should begin with, so that one of years ago is not offered tonight."""
    continues: Campaign | None = None
    """The campaign that the same party's earlier plays are in."""

    @property
    def key(self) -> str:
        """What a phone hides its offer by."""
        return self.plays[0].hex[-8:]


def runs_on_offer(visit: Visit) -> tuple[list[Run], int]:
    """Those that this phone has not hidden, and how many it has. `?runs=all` shows them too."""
    runs = runs_in(visit.directory) if visit.member.can_log else []
    hidden = visit.request.COOKIES.get("hidden_runs", "").split(".")
    shown = [run for run in runs if run.key not in hidden or visit.request.GET.get("runs") == "all"]
    return shown, len(runs) - len(shown)


def runs_in(directory: Directory) -> list[Run]:
    """The last played first. It reads only the plays of games that could have one."""
    plays = directory.group.play_set.exclude(status=Play.Status.VOIDED)
    variants = directory.group.label_set.filter(kind=Label.Kind.VARIANT).order_by()
    named = variants.filter(plays__status__in=(Play.Status.GOING, Play.Status.FINISHED))
    varied = named.values("plays__game").annotate(n=Count("pk", distinct=True))
    known = _campaign_games(directory.group)
    could = Q(game__in=known) | Q(game__in=varied.filter(n__gte=FEWEST).values("plays__game"))
    by_game = defaultdict(list)
    for play in plays.filter(could).select_related("campaign").order_by("played", "pk"):
        by_game[play.game_id].append(play)
        directory.load_table(play.snapshot)
    games = [(directory.game(rows[0].snapshot.details.game), rows) for rows in by_game.values()]
    prefetch_related_objects([own.game for own, _rows in games], "variants")
    runs = [run for own, rows in games for run in _runs_of(own, rows, directory)]
    return sorted(runs, key=lambda run: run.last_day or dt.date.min, reverse=True)


def _campaign_games(group: Group) -> list[int]:
    games = group.groupgame_set.filter(game__merged_into=None).order_by()
    rows = games.values_list("pk", "game__campaign", "game__listed", "own_name", "game__name")
    return [
        key
        for key, is_one, is_listed, own_name, name in rows
        if is_one or (not is_listed and LEGACY.search(own_name or name))
    ]


def _is_campaign_game(own: GroupGame) -> bool:
    return own.game.campaign or (not own.game.listed and bool(LEGACY.search(own.name)))


def _runs_of(own: GroupGame, plays: Sequence[Play], directory: Directory) -> Iterator[Run]:
    boards = set(map(fold, own.game.boards))
    steps = [_step(key, play, boards, directory) for key, play in enumerate(plays)]
    for stretch in stretches(steps):
        taken = [step for step in stretch if _campaign_of(plays[step.key])]
        continues = _campaign_of(plays[taken[-1].key]) if taken else None
        loose = [step for step in stretch if not taken or step.key > taken[-1].key][:MOST_PLAYS]
        if continues and continues.status == Campaign.Status.FINISHED:
            continues = None
        sign = sign_of(stretch if continues else loose, _is_campaign_game(own))
        if sign and loose:
            yield _run(own, loose, plays, sign, continues, directory)


def _campaign_of(play: Play) -> Campaign | None:
    return play.campaign if play.campaign and not play.campaign.removed else None


def _step(key: int, play: Play, boards: set[str], directory: Directory) -> Step:
    now = play.snapshot
    seated = (directory.players[seat.player] for seat in now.seats if seat.player)
    scenarios = [
        name for name in directory.labels(now.details.variants) if fold(name) not in boards
    ]
    beaten = {Fate.WON: True, Fate.LOST: False}.get(fate_of(now.result))
    return Step(key, frozenset(who.pk for who in seated if who), play.day, scenarios, beaten)


def _run(
    own: GroupGame,
    steps: Sequence[Step],
    plays: Sequence[Play],
    sign: Sign,
    continues: Campaign | None,
    directory: Directory,
) -> Run:
    sat = Counter(key for step in steps for key in step.party)
    party = [directory.players_by_key[key] for key, times in sat.items() if 2 * times >= len(steps)]
    days = [step.day for step in steps if step.day]
    is_recent = days and directory.group.now().date() - days[-1] <= RESTING_AFTER
    return Run(
        own,
        [plays[step.key].uuid for step in steps],
        sorted(party, key=lambda player: fold(player.name)),
        days[0] if days else None,
        days[-1] if days else None,
        sign,
        Campaign.Status.GOING if is_recent else Campaign.Status.PAUSED,
        continues,
    )
