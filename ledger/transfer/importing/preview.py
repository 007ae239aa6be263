"""What an import of plays would do. It only reads, so it never holds up a live table."""

from collections.abc import Iterator

from msgspec.structs import replace

from ledger.models import Group, GroupGame, SourcePlay
from ledger.plays.games import listed_game_named
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.parsed import ParsedFile, ParsedPlay
from ledger.transfer.formats.parsed_tastes import TASTES
from ledger.transfer.importing.copies_owners import with_owners_found
from ledger.transfer.importing.extras import EXTRAS
from ledger.transfer.importing.known_plays import DELETED, KnownPlays, is_newly_deleted
from ledger.transfer.importing.loads import Preview, Rehearsal
from ledger.transfer.importing.lookalikes import find_lookalikes
from ledger.transfer.importing.matching import GameMatcher, match_players
from ledger.transfer.importing.preview_plays import AsSaved, Games, Players
from ledger.transfer.importing.preview_rows import Match
from ledger.transfer.importing.preview_tallies import Tallies
from ledger.transfer.importing.report import Report
from ledger.transfer.importing.tastes import games_left_behind, taster_of, without_games

FIRST_PLAYS = 5


def matches(
    group: Group | None, file: ParsedFile, choices: Choices, known: KnownPlays
) -> tuple[Players, Games, set[str]]:
    """The file's players and games as the group has them, and the keys of its lookalikes."""
    if group is None:
        return {}, {}, set()
    known.load(file.plays, file.deleted)
    players, matcher = match_players(group, file, choices), GameMatcher(group, choices)
    matcher.expect(file.games.values())
    games = {key: matcher.match(key, game) for key, game in file.games.items()}
    return players, games, find_lookalikes(group, file, known, players, games)


def preview_of(file: ParsedFile, choices: Choices, rehearsal: Rehearsal) -> Preview:
    group, known, report = rehearsal.group, rehearsal.known, Report()
    players, games, lookalikes = matches(group, file, choices, known)
    if group is None and rehearsal.asks_the_catalog:
        games = {key: listed_game_named(game.name) for key, game in file.games.items()}
    report.open(file, lookalikes, choices.skip_lookalikes)
    kept, new = [], []
    for play in _taken(file, choices, lookalikes):
        outcome, source = known.judge(play, file.revision)
        report.count(outcome, play.where, play.row)
        if outcome != "purged":
            kept.append(play)
        if outcome in ("added", "changed"):
            new.append(play)
            known.note(play, source := source or SourcePlay(snapshot_json="{}"))
            source.digest, source.revision = play.content.digest, file.revision
            source.modified, source.withdrawn = play.modified, False
    for key, when in file.deleted.items():
        if (source := known.by_key.get(key)) and is_newly_deleted(source, when):
            source.digest = DELETED
            report.changed += 1
    own = {key: game for key, game in games.items() if isinstance(game, GroupGame)}
    matched = replace(choices, players={key: each and each.uuid for key, each in players.items()})
    matched = with_owners_found(matched, file, players)
    unused = games_left_behind(group, file, matched)
    for code, items in file.extras.items():
        if taken := without_games(items, unused):
            report.extras[code] = EXTRAS[code].count_new(group, taken, own, matched, report)
    coming = {key: game for key, game in file.games.items() if key not in unused}
    tastes = [step for step in file.extras.get(TASTES, []) if not step.tastes[0].is_blank]
    taster = taster_of(group, tastes, matched) if tastes else None
    days = [play.content.day for play in file.plays if play.content.day]
    first = sorted(new, key=lambda play: play.row)[:FIRST_PLAYS]
    saved = AsSaved(file, players, games)
    return Preview(
        report=report,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        new_players=sorted(each.name for key, each in file.players.items() if not players.get(key)),
        known_players=sorted(str(player) for player in players.values() if player),
        new_games=sorted({game.name for key, game in coming.items() if not games.get(key)}),
        players=sorted(Match.of(k, each.name, players.get(k)) for k, each in file.players.items()),
        games=sorted(Match.of(k, each.name, games.get(k)) for k, each in coming.items()),
        first_plays=[saved.shown(play) for play in first],
        lookalikes=len(lookalikes),
        reading=file.reading,
        tallies=saved.tallies(kept),
        tastes_of=str(taster.counts_as or taster) if taster and not taster.erased else "",
        asks_whose_tastes=bool(tastes) and bool(choices.tastes_of or not tastes[0].collection.me),
    )


def tallies_of(file: ParsedFile, choices: Choices, group: Group | None) -> Tallies:
    """As in the preview, for a command that has no use for the rest."""
    known = KnownPlays(group)
    players, games, lookalikes = matches(group, file, choices, known)
    taken = _taken(file, choices, lookalikes)
    kept = (play for play in taken if known.judge(play, file.revision)[0] != "purged")
    return AsSaved(file, players, games).tallies(kept)


def _taken(file: ParsedFile, choices: Choices, lookalikes: set[str]) -> Iterator[ParsedPlay]:
    return (p for p in file.plays if not (choices.skip_lookalikes and p.key in lookalikes))
