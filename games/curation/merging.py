"""The catalog's half of a merge. Call `ledger.curation.merging`, which moves the plays too.

Standing merges form trees. Each game's `merged_into` is its tree's root, and any merge in a tree
can be undone, in any order.
"""

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.curation import facts
from games.curation.history import Curator, note
from games.engines.errors import Refusal
from games.models import Game, GameMerge


def standing_merges() -> QuerySet[GameMerge]:
    return GameMerge.objects.filter(undone_at=None)


def with_merged(game: Game) -> QuerySet[Game]:
    return Game.objects.filter(Q(pk=game.pk) | Q(merged_into=game))


def check_merge(game: Game, into: Game) -> None:
    _check_pair(game, into)
    if not into.listed:  # or one group would be shown another's private game
        raise Refusal(_("%(game)s is not in the catalog. Approve it first.") % {"game": into})


def _check_pair(game: Game, into: Game) -> None:
    if game.pk == into.pk:
        raise Refusal(_("A game cannot be merged into itself."))
    for each in (game, into):
        if each.merged_into:
            text = _("%(game)s has been merged into %(survivor)s already.")
            raise Refusal(text % {"game": each, "survivor": each.merged_into})
    if game.engine_slug and into.engine_slug and game.engine_slug != into.engine_slug:
        raise Refusal(_("These games have different engines, so they are not the same game."))


def link(game: Game, into: Game, by: Curator, copy_facts: bool) -> GameMerge:
    check_merge(game, into)
    gifts = facts.lacking(into, game) if copy_facts else []
    merge = game.merges.create(
        into=into, account_id=by, was_listed=game.listed, copies_facts=copy_facts, gifts=gifts
    )
    gained = [f"{label}: {words}" for label, words in facts.by_field(gifts, game).items()]
    note(game, "merged_into", by, new=into.name)
    # A private game's name must go when its group does, so only its own history has it.
    note(into, "merged", by, new="\n".join([_public_name(merge), *gained]))
    facts.give(into, gifts)
    _point(game, into)
    return merge


def link_for_group(game: Game, into: Game) -> GameMerge:
    """For a game that one group alone has. The catalog and its history stay as they are."""
    _check_pair(game, into)
    _point(game, into)
    return game.merges.create(into=into, was_listed=False, by_group=True, copies_facts=False)


def _point(game: Game, into: Game) -> None:
    game.merged.update(merged_into=into)
    game.merged_into, game.listed = into, False
    game.save(update_fields=["merged_into", "listed"])


def unlink(merge: GameMerge, by: Curator) -> None:
    if merge.undone_at:
        raise Refusal(_("This merge has been undone already."))
    merge.undone_at = timezone.now()
    merge.save(update_fields=["undone_at"])
    game = merge.game
    _withdraw(merge.into, _gifts(merge))
    game.merged_into, game.listed = None, merge.was_listed
    game.save(update_fields=["merged_into", "listed"])
    layer = [game.pk]
    while layer := list(standing_merges().filter(into__in=layer).values_list("game", flat=True)):
        Game.objects.filter(pk__in=layer).update(merged_into=game)
    if not merge.by_group:
        note(game, "merged_into", by, old=merge.into.name)
        note(merge.into, "merged", by, old=_public_name(merge))


def _public_name(merge: GameMerge) -> str:
    return merge.game.name if merge.was_listed else _("A group’s own game")


def _gifts(merge: GameMerge) -> set[facts.Fact]:
    return set(map(tuple, merge.gifts))


def _withdraw(game: Game, gifts: set[facts.Fact]) -> None:
    """Take gifts back from a game, and from the games that it has passed them on to."""
    if game.changes.exclude(field__in=["merged", "merged_into"]).exists():
        gifts = gifts - {("curated", True)}
    for other in standing_merges().filter(into=game, copies_facts=True).select_related("game"):
        if shared := gifts.intersection(facts.facts_of(other.game)):  # it would have given these
            other.gifts, gifts = list(_gifts(other) | shared), gifts - shared
            other.save(update_fields=["gifts"])
    facts.take_back(game, gifts)
    if onward := standing_merges().filter(game=game).first():
        passed_on = gifts & _gifts(onward)
        onward.gifts = list(_gifts(onward) - passed_on)
        onward.save(update_fields=["gifts"])
        _withdraw(onward.into, passed_on)
