"""Players: names at a table, with or without an account."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing.names import fold, tidy
from ledger.models import Group, Membership, Play, Player, Running, Sitting, SourceName
from ledger.people.erase_copies import forget_wishes
from ledger.people.erase_exports import forget_copies_of_names
from ledger.people.mentions import Mention, Where, blank_out, chosen, mentions_in
from ledger.store.labels import required_name
from ledger.store.lock import changing, locked
from ledger.store.shown_pictures import show_picture

NAME_LENGTH = 100
SEPARATORS = re.compile(r"[,;\t\r\n，、；]")
LIST_MARK = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")


def people(group: Group) -> QuerySet[Player]:
    """Players who are neither erased nor merged into another."""
    return group.player_set.filter(counts_as=F("pk"))


def split_names(pasted: str) -> list[str]:
    """Names from a pasted list: one a line or between commas, with or without bullets."""
    return [name for part in SEPARATORS.split(pasted) if (name := LIST_MARK.sub("", tidy(part)))]


def add_players(group: Group, names: Iterable[str]) -> list[Player]:
    """The players with these names, adding those who are new."""
    with locked(group):
        return list(dict.fromkeys(player_named(group, name) for name in names))


def player_named(group: Group, name: str) -> Player:
    """Find or add a player. A name that was merged away finds the player it became."""
    name = required_name(name, NAME_LENGTH)
    return find_player(group, name) or create_player(group, name)


def find_player(group: Group, name: str) -> Player | None:
    rows, folded = group.player_set.filter(erased=False).order_by(), fold(name)
    keys = [key for key, own in rows.values_list("counts_as", "name") if fold(own) == folded]
    found = set(group.player_set.filter(pk__in=keys))
    if len(found) > 1:
        found = {player for player in found if not player.retired} or found
    if len(found) > 1:
        raise Refusal(_("Two players are called %(name)s; pick one of them.") % {"name": name})
    return found.pop() if found else None


def create_player(group: Group, name: str) -> Player:
    """A new player, even beside a namesake, in the colour that is least used."""
    used = Counter(people(group).filter(retired=False).values_list("colour", flat=True))
    colour = min(range(Player.COLOURS), key=lambda each: used[each])
    player = group.player_set.create(name=required_name(name, NAME_LENGTH), colour=colour)
    player.counts_as = player
    player.save(update_fields=["counts_as"])
    return player


def change_player(
    player: Player,
    name: str | None = None,
    colour: int | None = None,
    retired: bool | None = None,
    emoji: str | None = None,
) -> None:
    """A retired player keeps their history, and is no longer offered for new plays."""
    with changing(player.group):
        _current(player)
        if name is not None and fold(name) != fold(player.name):
            others = people(player.group).exclude(pk=player.pk)
            if fold(name) in map(fold, others.values_list("name", flat=True)):
                reason = _("There is a %(name)s already; if it is the same person, merge them.")
                raise Refusal(reason % {"name": tidy(name)})
        player.name = player.name if name is None else required_name(name, NAME_LENGTH)
        player.colour = player.colour if colour is None else colour
        player.retired = player.retired if retired is None else retired
        player.emoji = player.emoji if emoji is None else emoji
        player.save(update_fields=["name", "colour", "retired", "emoji"])


def claim(member: Membership, player: Player | None) -> None:
    """Say which player this member is, or with None that they are none."""
    with locked(member.group):
        if player:
            player = _current(player).counts_as
            taken = Membership.objects.filter(player__counts_as=player).exclude(pk=member.pk)
            if taken.exists():
                raise Refusal(_("Someone else has claimed %(name)s.") % {"name": player})
        member.player = player
        member.save(update_fields=["player"])


def merge(duplicate: Player, into: Player) -> None:
    """Count all of one player's plays as another's. No event changes, so it can be reversed."""
    with changing(duplicate.group):
        if _current(duplicate).merged_into_id or _current(into).merged_into_id:
            raise Refusal(_("One of them has been merged into someone else already."))
        if duplicate == into:
            raise Refusal(_("Pick two different players to merge."))
        names = {"one": duplicate.name, "other": into.name}
        plays = duplicate.group.play_set.exclude(status=Play.Status.VOIDED)
        if shared := _with(_with(plays, duplicate), into).first():
            reason = _("%(one)s and %(other)s shared a table (%(play)s), so they are two people.")
            raise Refusal(reason % {**names, "play": shared})
        if Membership.objects.filter(player__counts_as__in=[duplicate, into]).count() > 1:
            raise Refusal(_("%(one)s and %(other)s are claimed by different members.") % names)
        Player.objects.filter(pk=duplicate.pk).update(merged_into=into)
        Player.objects.filter(counts_as=duplicate).update(counts_as=into)
        Player.objects.filter(pk=into.pk, emoji="").update(emoji=duplicate.emoji)
        show_picture(into)
    duplicate.refresh_from_db()


def _with(plays: QuerySet[Play], player: Player) -> QuerySet[Play]:
    """Those in which they had a seat, or which they ran."""
    sat, ran = (rows.objects.filter(player__counts_as=player) for rows in (Sitting, Running))
    return plays.filter(Q(pk__in=sat.values("play")) | Q(pk__in=ran.values("play")))


def unmerge(player: Player) -> None:
    """Give a merged player their own plays back, with anyone who was merged into them."""
    with changing(player.group):
        if not _current(player).merged_into_id:
            raise Refusal(_("%(name)s has not been merged into anyone.") % {"name": player})
        survivor = player.counts_as
        assert survivor
        # Those whom it was merged into may have taken its emoji.
        others = Player.objects.filter(Q(pk=survivor.pk) | Q(merged=player))
        others.filter(emoji=player.emoji).update(emoji="")
        Player.objects.filter(pk=player.pk).update(merged_into=None)
        branch = [player.pk]
        while branch:
            Player.objects.filter(pk__in=branch).update(counts_as=player)
            branch = list(
                Player.objects.filter(merged_into__in=branch).values_list("pk", flat=True)
            )
        show_picture(survivor)
        show_picture(player)
    player.refresh_from_db()


def names_of(player: Player) -> list[str]:
    """With those that were merged into them."""
    rows = player.group.player_set.filter(counts_as=player.counts_as_id, erased=False)
    return list(dict.fromkeys(rows.values_list("name", flat=True)))


def mentions_of(player: Player) -> list[Mention]:
    others = player.group.player_set.filter(erased=False).exclude(counts_as=player.counts_as_id)
    return mentions_in(player.group, names_of(player), others.values_list("name", flat=True))


def mentions_of_name(group: Group, name: str) -> list[Mention]:
    """For a nickname, or for someone who has been erased."""
    others = group.player_set.filter(erased=False).values_list("name", flat=True)
    return mentions_in(group, [required_name(name, NAME_LENGTH)], others)


def erase_name(group: Group, name: str, blank: Collection[str]) -> None:
    """Blank the mentions with these ids, for good. No player changes."""
    with changing(group):
        blank_out(chosen(mentions_of_name(group, name), blank))
        forget_copies_of_names(group)


def erase(player: Player, from_notes: bool = True, blank: Collection[str] | None = None) -> None:
    """Forget a person, under all their names, for good. Their seats become anonymous.

    `blank` has the ids of the mentions to blank. Without it, `from_notes` blanks all of those in
    notes and on the shelf.
    """
    with changing(player.group):
        keys = list(Player.objects.filter(counts_as=_current(player).counts_as).values_list("pk"))
        rows = Player.objects.filter(pk__in=[key for (key,) in keys])
        if blank is not None:
            blank_out(chosen(mentions_of(player), blank))
        elif from_notes:
            blank_out(m for m in mentions_of(player) if m.text.where in (Where.NOTE, Where.SHELF))
        forget_wishes(rows)
        player.group.partymember_set.filter(player__in=rows).update(character="", has_left=True)
        player.group.taste_set.filter(player__in=rows).delete()
        player.group.vote_set.filter(player__in=rows).delete()
        player.group.suggestion_set.filter(by__in=rows).update(by=None)
        forget_copies_of_names(player.group)
        # The source's ids stay, so that importing the file again does not bring the name back.
        SourceName.objects.filter(player__in=rows).update(name="", former_name="", renamed_by=None)
        Membership.objects.filter(player__in=rows).update(player=None)
        player.group.picture_set.filter(player__in=rows).delete()
        rows.update(emoji="", picture_key=None)
        rows.update(name="", erased=True, retired=True, counts_as=None, merged_into=None)
    player.refresh_from_db()


def _current(player: Player) -> Player:
    """The row as it is now that the lock is held."""
    player.refresh_from_db()
    if player.erased:
        raise Refusal(_("This player has been erased."))
    return player
