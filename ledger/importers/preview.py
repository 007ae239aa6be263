"""What an import would do. It only reads, so it never holds up a live table."""

import datetime as dt
from dataclasses import dataclass

from ledger.importers.matching import GameMatcher, match_players
from ledger.importers.report import Report
from ledger.importers.saving import DELETED, count, is_newly_deleted, verdict
from ledger.importers.source import ParsedFile
from ledger.models import Group, SourcePlay


@dataclass(frozen=True)
class Preview:
    report: Report
    first_day: dt.date | None
    last_day: dt.date | None
    new_players: list[str]
    known_players: list[str]
    new_games: list[str]


def previews(group: Group | None, files: list[ParsedFile]) -> list[Preview]:
    """For files imported one after another. None stands for a group that does not exist yet."""
    sources = {source.key: source for source in group.sourceplay_set.all()} if group else {}
    return [_preview(group, file, sources) for file in files]


def _preview(group: Group | None, file: ParsedFile, sources: dict[str, SourcePlay]) -> Preview:
    report = Report.opening(file)
    for play in file.plays:
        outcome = verdict(sources.get(play.key), play, file.revision)
        count(report, outcome, play.where)
        if outcome in ("added", "changed"):
            sources[play.key] = SourcePlay(
                digest=play.content.digest,
                revision=file.revision,
                modified=play.modified,
                snapshot_json="{}",
            )
    for key, when in file.deleted.items():
        if key in sources and is_newly_deleted(sources[key], when):
            sources[key].digest = DELETED
            report.changed += 1
    players = match_players(group, file) if group else {}
    games = GameMatcher(group) if group else None
    days = [play.content.day for play in file.plays if play.content.day]
    return Preview(
        report=report,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        new_players=sorted(each.name for key, each in file.players.items() if not players.get(key)),
        known_players=sorted(str(player) for player in players.values() if player),
        new_games=sorted(
            {g.name for key, g in file.games.items() if not (games and games.match(key, g))}
        ),
    )
