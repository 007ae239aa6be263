"""Whose collection a file is."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from games.plumbing.names import fold
from ledger.models import Group, Player
from ledger.people.players import NAME_LENGTH, find_player
from ledger.shelf.copies import THE_GROUP, player_by_id
from ledger.store.labels import required_name
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.parsed import ParsedFile, uuid_in
from ledger.transfer.formats.parsed_copies import Collection

KEYS_ASKED = 500


def with_owners_found(
    choices: Choices, file: ParsedFile, players: Mapping[str, Player | None]
) -> Choices:
    """A key of the file's gives way to that player's id, or to their name while they are new."""

    def found(said: str) -> str:
        if said not in file.players:
            return said
        player = players.get(said)
        return str((player.counts_as or player).uuid) if player else file.players[said].name

    return replace(choices, owner=found(choices.owner), tastes_of=found(choices.tastes_of))


def owner_of(group: Group, collection: Collection, said: str) -> Player | None:
    """Whom the user named; or else whose its copies are already, the file's account, the group.

    A player who is not in the group yet is an unsaved row.
    """
    if said:
        return owner_named(group, said)
    known = group.copy_set.filter(sources__key__in=collection.keys[:KEYS_ASKED], removed=False)
    if owners := Counter(known.values_list("owner", flat=True)):
        return group.player_set.filter(pk=owners.most_common(1)[0][0] or 0).first()
    if collection.me is None:
        return None
    return group.player_set.filter(sources__key=collection.me).first() or Player(group=group)


def owner_named(group: Group | None, said: str) -> Player | None:
    """None for `group` is one that does not exist yet."""
    if fold(said) == THE_GROUP:
        return None
    if id := uuid_in(said):
        return player_by_id(group, id) if group else None
    name = required_name(said, NAME_LENGTH)
    return (find_player(group, name) if group else None) or Player(group=group, name=name)
