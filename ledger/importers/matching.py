"""Which of the group's players and games are the ones in a file."""

from collections import Counter, defaultdict

from games.models import Game
from games.names import fold
from ledger.importers.source import ParsedFile, ParsedGame
from ledger.models import Group, GroupGame, Import, Player, SourceName
from ledger.people.players import create_player, people
from ledger.plays.games import adopt, listed_game_named


def match_players(group: Group, file: ParsedFile) -> dict[str, Player | None]:
    """By the source's id, or else by a name that only one person has, there and here."""
    links = group.sourcename_set.filter(player__isnull=False).select_related("player")
    matched: dict[str, Player | None] = {s.key: s.player for s in links if s.key in file.players}
    ours = {player.uuid: player for player in group.player_set.all()}
    for key, parsed in file.players.items():
        if key not in matched and parsed.id in ours:
            matched[key] = ours[parsed.id]
    taken = {player.counts_as_id for player in matched.values() if player and player.counts_as_id}
    here = defaultdict(list)
    for player in people(group).exclude(pk__in=taken):
        here[fold(player.name)].append(player)
    there = Counter(fold(each.name) for key, each in file.players.items() if key not in matched)
    for key, parsed in file.players.items():
        if key not in matched:
            name = fold(parsed.name)
            matched[key] = here[name][0] if len(here[name]) == there[name] == 1 else None
    return matched


class GameMatcher:
    """By the source's id, then BoardGameGeek's, then the name unless those ids disagree."""

    def __init__(self, group: Group) -> None:
        self.own = list(group.groupgame_set.select_related("game"))
        self.linked = linked_games(group)

    def match(self, key: str, parsed: ParsedGame) -> GroupGame | Game | None:
        if key in self.linked:
            return self.linked[key]
        if parsed.id:
            own = next((each for each in self.own if each.uuid == parsed.id), None)
            if found := own or Game.objects.filter(listed=True, uuid=parsed.id).first():
                return found
        if parsed.bgg_id:
            own = next((each for each in self.own if each.game.bgg_id == parsed.bgg_id), None)
            if found := own or Game.objects.filter(listed=True, bgg_id=parsed.bgg_id).first():
                return found
        name = fold(parsed.name)
        for each in self.own:
            if fold(each.name) == name and not (parsed.bgg_id and each.game.bgg_id):
                return each
        listed = listed_game_named(parsed.name)
        return listed if listed and not (parsed.bgg_id and listed.bgg_id) else None


def link_names(job: Import, file: ParsedFile) -> None:
    """Add the file's new players and games, and follow renames. Call it under the lock."""
    group = job.group
    links = {link.key: link for link in group.sourcename_set.select_related("created_by")}
    for key, player in match_players(group, file).items():
        parsed, link = file.players[key], links.get(key) or SourceName(group=group, key=key)
        if player is None:
            player, link.created_by = create_player(group, parsed.name), job
            if parsed.id and not group.player_set.filter(uuid=parsed.id).exists():
                player.uuid = parsed.id
        elif player.erased:
            link.player = player
            link.save()
            continue
        elif link.created_by and link.created_by.status == Import.Status.UNDONE:
            player.retired, link.created_by = False, job
        link.player = player
        player.name = _follow_rename(job, link, player.name, parsed.name, parsed.modified)
        player.save(update_fields=["uuid", "name", "retired"])

    matcher = GameMatcher(group)
    for key, game in file.games.items():
        link = links.get(key) or SourceName(group=group, key=key)
        own = matcher.match(key, game) or _new_game(game)
        if isinstance(own, Game):
            own = adopt(group, own, "" if own.name == game.name else game.name)
            matcher.own.append(own)
        link.game = own
        if (name := _follow_rename(job, link, own.name, game.name, game.modified)) != own.name:
            own.own_name = name
            own.save(update_fields=["own_name"])


def linked_games(group: Group) -> dict[str, GroupGame]:
    links = group.sourcename_set.filter(game__isnull=False).select_related("game__game")
    return {link.key: link.game for link in links if link.game}


def unlink_names(job: Import) -> None:
    """Take an import's renames back, and retire the players that only it had seated."""
    for link in job.renames.select_related("player", "game__game"):
        if link.player and link.player.name == link.name:
            Player.objects.filter(pk=link.player.pk).update(name=link.former_name)
        elif link.game and link.game.name == link.name:
            GroupGame.objects.filter(pk=link.game.pk).update(own_name=link.former_name)
        link.name, link.modified, link.former_name, link.renamed_by = link.former_name, "", "", None
        link.save()
    created = Player.objects.filter(sources__created_by=job)
    seated = created.filter(aliases__sittings__play__status__in=["going", "finished"])
    created.exclude(pk__in=seated).update(retired=True)


def _follow_rename(job: Import, link: SourceName, ours: str, theirs: str, modified: str) -> str:
    """The name to use here, which is the source's new one unless the group chose another."""
    if modified and modified < link.modified:
        link.save()
        return ours
    follow = link.name == ours != theirs
    if follow:
        link.former_name, link.renamed_by = ours, job
    link.name, link.modified = theirs, modified
    link.save()
    return theirs if follow else ours


def _new_game(game: ParsedGame) -> Game:
    return Game.objects.create(
        name=game.name,
        listed=False,
        bgg_id=game.bgg_id,
        scoring=game.scoring,
        cooperative=game.cooperative,
        **game.facts,
    )
