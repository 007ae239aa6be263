"""What shall we play? Which games are on offer, and what each reader may know of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from games.models import Game, GameName, counted_game
from games.search.matching import Fit as Likeness
from games.search.matching import Query, spell
from ledger.access.sight import plays_seen_by
from ledger.models import (
    Campaign,
    Copy,
    Group,
    Membership,
    Night,
    PartyMember,
    Play,
    Player,
    Sitting,
    Taste,
)
from ledger.nights.planning.company import Company, company_of
from ledger.nights.planning.habits import read_past
from ledger.nights.planning.ranking import Box, Fit, Order, Pick, Wishes, note_past, ranked
from ledger.nights.voting.tally import Suggested, leaders, tally
from ledger.plays import nights
from ledger.store.directory import Directory
from ledger.store.game_lines import GameLine, game_lines
from ledger.store.lookups import Deferred
from ledger.tastes.opinions import tastes_in_brief


@dataclass(frozen=True)
class Picks:
    wishes: Wishes
    results: Sequence[Pick]
    present: list[Player]
    company: Company = field(default_factory=lambda: Company([], [], []))
    has_shelf: bool = True


def night_in_question(member: Membership, named: Night | None) -> Night | None:
    return member.guest.night if member.guest else named or nights.tonight(member.group)


def picks_for(
    member: Membership, directory: Directory, night: Night | None, asked: Mapping[str, Any]
) -> Picks:
    """Even the order would tell a guest of the past, so their ranking reads only their night."""
    group, company = member.group, company_of(member, night, asked.get("player", ()))
    present, heard = company.present, [] if member.guest else company.heard
    wishes = _wishes({"players": len(present) if len(present) > 1 else None, **asked})
    past = read_past(plays_seen_by(member), frozenset(each.pk for each in present), wishes.players)
    suggested = [each for each in tally(night) if not each.is_played] if night else []
    campaigns = _campaigns_of(group, heard)

    called_for = {*campaigns, *(each.game.game_id for each in suggested)}
    shelf = _Shelf(directory)
    at_hand = shelf.within_reach(present, everyones=not present and not member.guest)
    away = {} if member.guest else shelf.out_of_reach(at_hand)
    boxes = {}
    for game in shelf.games:
        is_called_for = game.game_id in called_for
        is_missed = bool(asked.get("away")) and game.pk in away
        if is_called_for or is_missed or game.pk in at_hand or game.pk in past.games:
            box = at_hand.get(game.pk) or away.get(game.pk) or shelf.stand_in(game)
            is_listed = (is_missed or not box.is_away) and not game.is_expansion
            is_offered = is_called_for or is_listed
            if is_offered and (box.on_shelf or not asked.get("on_shelf")):
                boxes[game.pk] = box

    note_past(boxes.values(), past, nights.evening_now(group), is_all=not member.guest)
    _note_tastes(boxes.values(), heard, shelf.lines)
    for box in boxes.values():
        box.appeal.campaign = campaigns.get(box.game.game_id)
    _note_votes(boxes, suggested, wishes)
    results = _rank(boxes, directory, wishes, asked.get("q", ""))
    return Picks(wishes, results, present, company, has_shelf=bool(shelf.owned))


def published_picks(directory: Directory, asked: Mapping[str, Any]) -> Picks:
    """Every box that is not on loan, with its shelf mark and nothing else of the group's."""
    wishes, boxes = _wishes(asked), dict[int, Box]()
    is_all = wishes == Wishes()
    for game, copy in _Shelf(directory).owned:
        if not copy.borrower_id and (is_all or not game.is_expansion):
            _add(boxes, game, copy)
    return Picks(wishes, _rank(boxes, directory, wishes, asked.get("q", "")), [])


class _Held(NamedTuple):
    """Of a copy, what the picker needs."""

    game_id: int
    owner_id: int | None
    borrower_id: int | None
    shelf_mark: str
    removed: bool


class _Shelf:
    def __init__(self, directory: Directory) -> None:
        self.directory, self.lines = directory, game_lines(directory.group, with_facts=True)
        self.games = [line for key, line in self.lines.items() if line.pk == key]
        rows = directory.group.copy_set.filter(status=Copy.Status.OWNED)
        copies = map(_Held._make, rows.values_list(*_Held._fields))
        # A game that was added between the two readings waits for the next.
        ever = [(game, copy) for copy in copies if (game := self.lines.get(copy.game_id))]
        directory.expect(players=(copy.borrower_id or copy.owner_id for _game, copy in ever))
        self.ever_owned = {game.pk for game, _copy in ever}
        self.owned = [(game, copy) for game, copy in ever if not copy.removed]

    def copies(self) -> Iterator[tuple[GameLine, _Held, Player | None]]:
        """With whoever has the copy now: its borrower, or else its owner."""
        for game, copy in self.owned:
            key = copy.borrower_id or copy.owner_id
            holder = self.directory.players_by_key[key] if key else None
            yield game, copy, holder and (self.directory.players[holder.uuid] or holder)

    def within_reach(self, present: list[Player], everyones: bool) -> dict[int, Box]:
        boxes, here = dict[int, Box](), set(present)
        for game, copy, holder in self.copies():
            if holder in here or (not copy.borrower_id and (everyones or not holder)):
                box = _add(boxes, game, copy)
                if holder and holder not in box.holders:
                    box.holders.append(holder)
        return boxes

    def out_of_reach(self, at_hand: Mapping[int, Box]) -> dict[int, Box]:
        """The other games on the shelf, each with whoever has it."""
        boxes = dict[int, Box]()
        for game, copy, holder in self.copies():
            if holder and game.pk not in at_hand:
                box = boxes.setdefault(game.pk, self.stand_in(game))
                holders = box.borrowers if copy.borrower_id else box.absent_owners
                if holder not in holders:
                    holders.append(holder)
        return boxes

    def stand_in(self, game: GameLine) -> Box:
        """For a game with no copy within reach. If it never had one, someone may have the box."""
        is_away = game.pk in self.ever_owned
        return Box(game, on_shelf=False, is_a_stray=bool(self.owned), is_away=is_away)


def _add(boxes: dict[int, Box], game: GameLine, copy: _Held) -> Box:
    box = boxes.setdefault(game.pk, Box(game))
    if copy.shelf_mark and copy.shelf_mark not in box.marks:
        box.marks.append(copy.shelf_mark)
    return box


def _campaigns_of(group: Group, players: list[Player]) -> dict[int, Campaign]:
    """By the catalog's game. Where several have their whole party there, the largest counts."""
    if not players:
        return {}
    going = group.campaign_set.filter(status=Campaign.Status.GOING, removed=False)
    parties, here = _parties(going), {player.pk for player in players}
    whole = going.filter(pk__in=[key for key, party in parties.items() if party <= here])
    rows = whole.annotate(counted=counted_game("game__game"))
    return {row.counted: row for row in sorted(rows, key=lambda c: (len(parties[c.pk]), c.pk))}


def _parties(campaigns: QuerySet[Campaign]) -> dict[int, set[int]]:
    """Those who play on. Until somebody names a party, it is whoever sat in the last play."""
    plays = Play.objects.filter(campaign=OuterRef("pk")).exclude(status=Play.Status.VOIDED)
    last = campaigns.filter(members=None).values(last=Subquery(plays.values("pk")[:1]))
    named = PartyMember.objects.filter(campaign__in=campaigns, has_left=False)
    seated = Sitting.objects.filter(play__in=last)
    parties = defaultdict(set)
    for rows, campaign in ((named, "campaign"), (seated, "play__campaign")):
        playing = rows.filter(player__counts_as__retired=False)
        for key, player in playing.values_list(campaign, "player__counts_as"):
            parties[key].add(player)
    return parties


def _note_tastes(boxes: Iterable[Box], players: list[Player], lines: dict[int, GameLine]) -> None:
    appeals = {box.game.game_id: box.appeal for box in boxes}
    tastes = tastes_in_brief(players, lines)
    for player in players:
        for game, (rating, mark) in tastes.get(player.pk, {}).items():
            if appeal := appeals.get(game):
                if rating is not None:
                    appeal.ratings.append((player, rating))
                if mark:
                    is_wanted = mark == Taste.Mark.WANT
                    (appeal.wanted_by if is_wanted else appeal.refused_by).append(player)


def _note_votes(boxes: dict[int, Box], suggested: list[Suggested], wishes: Wishes) -> None:
    offered = [each for each in suggested if each.game.pk in boxes]
    unfit = [each.game for each in offered if Pick(boxes[each.game.pk], wishes).fit == Fit.NO]
    leading = leaders(offered, unfit)
    for each in offered:
        appeal = boxes[each.game.pk].appeal
        appeal.is_suggested, appeal.votes = True, each.votes
        appeal.leads_the_vote = each.game in leading


def _wishes(asked: Mapping[str, Any]) -> Wishes:
    traits = {trait.pk: trait.local_name for trait in asked.get("trait", ())}
    players, order = asked.get("players") or None, Order(asked.get("order", Order.BEST))
    return Wishes(players, asked.get("minutes"), asked.get("age"), traits, order)


def _rank(boxes: dict[int, Box], directory: Directory, wishes: Wishes, text: str) -> Sequence[Pick]:
    """Only the games of a slice get their rows."""

    def with_rows(picks: Sequence[Pick]) -> list[Pick]:
        rows = directory.games_at([pick.box.game.pk for pick in picks])
        pairs = zip(picks, rows, strict=True)
        return [Pick(replace(pick.box, game=row), wishes) for pick, row in pairs]

    group = directory.group
    by_game = {box.game.game_id: box for box in boxes.values()}
    in_group = group.groupgame_set.values("game")
    wanted = Game.traits.through.objects.filter(game__in=in_group, trait__in=list(wishes.traits))
    for game, trait in wanted.values_list("game", "trait"):
        if game in by_game:
            by_game[game].traits.add(trait)
    found = _named(list(boxes.values()), group, text) if text else boxes.values()
    return Deferred(ranked(found, wishes), with_rows)


def _named(boxes: list[Box], group: Group, text: str) -> list[Box]:
    """By any of its names or its mark. Slips count only where nothing else is found."""
    query, others = Query(text), defaultdict(list)
    names = GameName.objects.filter(game__in=group.groupgame_set.values("game"))
    own = group.groupgame_set.order_by().values_list("game", "game__name")
    for game, name in own.union(names.order_by().values_list("game", "name")):
        others[game].append(name)
    found = defaultdict(list)
    for box in boxes:
        texts = {box.game.name, *others[box.game.game_id], *box.marks}
        if likenesses := {query.fit(spell(each)) for each in texts} - {None}:
            found[likenesses == {Likeness.TYPO}].append(box)
    return found[False] or found[True]
