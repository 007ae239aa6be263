"""What an import would do. It only reads, so it never holds up a live table."""

from ledger.importers.extras import EXTRAS
from ledger.importers.loads import Preview, Rehearsal
from ledger.importers.matching import GameMatcher, match_players
from ledger.importers.report import Report
from ledger.importers.saving import DELETED, count, is_newly_deleted, verdict
from ledger.importers.source import ParsedFile
from ledger.models import GroupGame, SourcePlay


def preview_of(file: ParsedFile, rehearsal: Rehearsal) -> Preview:
    group, report = rehearsal.group, Report()
    if rehearsal.sources is None:
        rehearsal.sources = {row.key: row for row in group.sourceplay_set.all()} if group else {}
    sources = rehearsal.sources
    report.open(file)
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
    matcher = GameMatcher(group) if group else None
    games = {key: matcher.match(key, game) for key, game in file.games.items()} if matcher else {}
    own = {key: game for key, game in games.items() if isinstance(game, GroupGame)}
    for code, items in file.extras.items():
        report.extras[code] = EXTRAS[code].count_new(group, items, own)
    days = [play.content.day for play in file.plays if play.content.day]
    return Preview(
        report=report,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        new_players=sorted(each.name for key, each in file.players.items() if not players.get(key)),
        known_players=sorted(str(player) for player in players.values() if player),
        new_games=sorted({g.name for key, g in file.games.items() if not games.get(key)}),
    )
