"""What an import would do. It only reads, so it never holds up a live table."""

from ledger.importers.choices import Choices
from ledger.importers.extras import EXTRAS
from ledger.importers.identity import DELETED, is_newly_deleted
from ledger.importers.loads import Preview, Rehearsal
from ledger.importers.matching import GameMatcher, match_players
from ledger.importers.report import Report
from ledger.importers.source import ParsedFile
from ledger.models import GroupGame, SourcePlay


def preview_of(file: ParsedFile, choices: Choices, rehearsal: Rehearsal) -> Preview:
    group, known, report = rehearsal.group, rehearsal.known, Report()
    report.open(file)
    known.load(file.plays, file.deleted)
    for play in file.plays:
        outcome, source = known.judge(play, file.revision)
        report.count(outcome, play.where)
        if outcome in ("added", "changed"):
            known.note(play, source := source or SourcePlay(snapshot_json="{}"))
            source.digest, source.revision = play.content.digest, file.revision
            source.modified, source.withdrawn = play.modified, False
    sources = known.by_key
    for key, when in file.deleted.items():
        if key in sources and is_newly_deleted(sources[key], when):
            sources[key].digest = DELETED
            report.changed += 1
    players = match_players(group, file) if group else {}
    matcher = GameMatcher(group) if group else None
    games = {key: matcher.match(key, game) for key, game in file.games.items()} if matcher else {}
    own = {key: game for key, game in games.items() if isinstance(game, GroupGame)}
    for code, items in file.extras.items():
        report.extras[code] = EXTRAS[code].count_new(group, items, own, choices, report)
    days = [play.content.day for play in file.plays if play.content.day]
    return Preview(
        report=report,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        new_players=sorted(each.name for key, each in file.players.items() if not players.get(key)),
        known_players=sorted(str(player) for player in players.values() if player),
        new_games=sorted({g.name for key, g in file.games.items() if not games.get(key)}),
    )
