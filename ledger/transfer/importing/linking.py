"""Add a file's new players and games, and follow its renames. All of it runs under the lock."""

from collections.abc import Container

from django.db.models import Q

from games.models import Game
from games.plumbing.names import fold
from ledger.models import Group, GroupGame, Import, Player, SourceName
from ledger.people.players import create_player
from ledger.plays.games import adopt
from ledger.store.withdrawn_games import MARK, bring_back, withdraw, withdrawn_games
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.parsed import ParsedFile, ParsedGame, ParsedPlayer
from ledger.transfer.importing.loads import for_one_chunk
from ledger.transfer.importing.matching import GameMatcher, match_players

GAMES_A_CHUNK = 400


def link_players(job: Import, file: ParsedFile, choices: Choices) -> None:
    group = job.group
    known = group.sourcename_set.filter(player__isnull=False).select_related("created_by")
    links = {link.key: link for link in known}
    for key, player in match_players(group, file, choices).items():
        parsed, link = file.players[key], links.get(key) or SourceName(group=group, key=key)
        if player is None:
            player, link.created_by = create_player(group, parsed.name), job
            if parsed.id and not group.player_set.filter(uuid=parsed.id).exists():
                player.uuid = parsed.id
        elif link.player_id != player.pk:
            link.created_by = None
        elif (
            not player.erased and link.created_by and link.created_by.status == Import.Status.UNDONE
        ):
            player.retired, link.created_by = False, job
        link.player = player
        if not player.erased:
            player.name = _follow_rename(job, link, player.name, parsed)
            player.save(update_fields=["uuid", "name", "retired"])
        link.save()


class GameLinker:
    """A collection has thousands of games, so this goes by chunks, from `job.games_linked`."""

    def __init__(self, file: ParsedFile, choices: Choices) -> None:
        self.games, self.choices = list(file.games.items()), choices
        self._matcher: GameMatcher | None = None

    def link_chunk(self, job: Import, leaving: Container[str] = ()) -> None:
        group, matcher = job.group, self._matcher
        if matcher is None or len(matcher.by_key) != group.groupgame_set.count():
            self._matcher = matcher = GameMatcher(group, self.choices)
        games = self.games[job.games_linked : job.games_linked + GAMES_A_CHUNK]
        known = group.sourcename_set.filter(key__in=[key for key, _ in games])
        links = {link.key: link for link in known}
        matcher.expect(parsed for _, parsed in games)
        withdrawn = set(withdrawn_games(group))
        for key, parsed in for_one_chunk(games):
            if key in leaving:
                job.games_linked += 1
                continue
            link = links.get(key) or SourceName(group=group, key=key)
            own = matcher.match(key, parsed) or _new_game(group, parsed)
            box = own if isinstance(own, Game) else own.game
            is_named = key not in self.choices.games and _says_more(parsed, box.name)
            if isinstance(own, Game):
                own = adopt(group, own, parsed.name if is_named else "")
            if own.pk in withdrawn:
                withdrawn.remove(own.pk)
                _bring_back(own, parsed.name if is_named else "")
                link.created_by = job
            elif own.pk not in matcher.by_key:
                matcher.add(own)
                link.created_by = job
            elif link.game_id != own.pk:
                link.created_by = None
            link.game = own
            if (name := _follow_rename(job, link, own.name, parsed)) != own.name:
                own.own_name = name
                own.save(update_fields=["own_name"])
            link.save()
            job.games_linked += 1


def linked_games(group: Group) -> dict[str, GroupGame]:
    links = group.sourcename_set.filter(game__isnull=False).select_related("game__game")
    return {link.key: link.game for link in links if link.game}


def unlink_names(job: Import) -> None:
    """Take an import's renames back, and put away the players and games that only it used."""
    for link in job.renames.select_related("player", "game__game"):
        if link.player and link.player.name == link.name:
            Player.objects.filter(pk=link.player.pk).update(name=link.former_name)
        elif link.game and link.game.name == link.name:
            GroupGame.objects.filter(pk=link.game.pk).update(own_name=link.former_name)
        link.name, link.modified, link.former_name, link.renamed_by = link.former_name, "", "", None
        link.save()
    created = Player.objects.filter(sources__created_by=job)
    seated = created.filter(aliases__sittings__play__status__in=["going", "finished"])
    running = created.filter(aliases__runnings__play__status__in=["going", "finished"])
    created.exclude(pk__in=seated).exclude(pk__in=running).update(retired=True)
    _withdraw_games(job)


def _withdraw_games(job: Import) -> None:
    """One that another import has used becomes that import's, to go when it is undone too."""
    links = job.creations.filter(game__isnull=False).exclude(key__startswith=MARK)
    withdraw(job, job.group.groupgame_set.filter(pk__in=links.values("game")))
    others = job.group.import_set.exclude(status=Import.Status.UNDONE).exclude(pk=job.pk)
    for other in others.defer("report"):
        plays = other.steps.filter(added=True)
        links.filter(
            Q(game__in=plays.values("source__play__game"))
            | Q(game__in=plays.values("source__play__expansions"))
            | Q(game__in=other.copy_steps.values("source__copy__game"))
            | Q(game__in=other.taste_steps.values("source__taste__game"))
        ).update(created_by=other)
    links.update(created_by=None)


def _bring_back(own: GroupGame, name: str) -> None:
    """A game of the catalog had lost the file's name for it."""
    bring_back([own.pk])
    if name and own.game.listed:
        own.own_name = name
        own.save(update_fields=["own_name"])


def _follow_rename(
    job: Import, link: SourceName, ours: str, theirs: ParsedPlayer | ParsedGame
) -> str:
    """The name to use here, which is the source's new one unless the group chose another."""
    if theirs.modified and theirs.modified < link.modified:
        return ours
    follow = link.name == ours and _says_more(theirs, ours)
    if follow:
        link.former_name, link.renamed_by = ours, job
    link.name, link.modified = theirs.name, theirs.modified
    return theirs.name if follow else ours


def _says_more(theirs: ParsedPlayer | ParsedGame, ours: str) -> bool:
    """Other capitals count in a record that somebody keeps, but not in a typed cell."""
    is_kept = bool(theirs.id or theirs.modified)
    return theirs.name != ours if is_kept else fold(theirs.name) != fold(ours)


def _new_game(group: Group, game: ParsedGame) -> GroupGame:
    box = Game.objects.create(
        name=game.name,
        listed=False,
        bgg_id=game.bgg_id,
        scoring=game.scoring,
        cooperative=game.cooperative,
        **game.facts,
    )
    return GroupGame.objects.create(group=group, game=box, uuid=box.uuid)
