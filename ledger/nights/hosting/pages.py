"""The host's screen: every table of a night at once."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from ledger.access.sight import Visitor
from ledger.models import Actor, GroupGame, Night, Player
from ledger.nights.guests.api import describe_pass
from ledger.nights.guests.passes import pass_of
from ledger.nights.hosting.cards import Card, cards_of
from ledger.nights.hosting.rounds import unavailable
from ledger.nights.hosting.undone import undone_deal
from ledger.nights.voting.tally import leaders, tally
from ledger.plays.attendance import expected_at
from ledger.plays.choices import Among, Choices
from ledger.store.authority import entered_the_result
from ledger.store.directory import Directory
from ledger.store.history import history_of
from ledger.web.polls import number_in, polled
from ledger.web.visit import Visit, in_group

USUAL_SIZE = 4


def has_the_groups_position(request: HttpRequest, group: UUID, id: UUID) -> bool:
    if (position := number_in(request, "position")) is None:
        return False
    nights = Visitor.of(request).nights().filter(group__uuid=group, uuid=id)
    return nights.filter(group__counter=position).exists()


@polled(has_the_groups_position)
@in_group()
def tables(visit: Visit, id: UUID) -> HttpResponse:
    """Screens poll this with the group's position, and get 204 while nothing has changed."""
    night = get_object_or_404(visit.group.night_set.select_related("place", "cup"), uuid=id)
    cards = cards_of(night, visit.directory)
    last = max((card.round for card in cards), default=0)
    latest = [card for card in cards if card.round == last and last]
    shared = screen(visit, night)
    return visit.render(
        "hosting/tables.html",
        has_cup=hasattr(night, "cup"),
        rounds=[(number, list(rest)) for number, rest in groupby(cards, lambda card: card.round)],
        last=last,
        can_take_back=has_not_begun(latest),
        wins=_wins(cards) if visit.group.shows_leaderboards else [],
        **shared,
        **(next_round(night, latest, visit.directory) if shared["is_host"] else {}),
    )


def screen(visit: Visit, night: Night) -> dict[str, Any]:
    """What `hosting/tables.html` needs, as do the pages that extend it."""
    night_pass = pass_of(night) if visit.member.can_log else None
    can_enter = visit.member.can_log and (visit.member.is_owner or not night.locked)
    guest = visit.member.guest
    return {
        "night": night,
        "can_enter": can_enter,
        "is_host": can_enter and not guest,
        "own_results": _results_by(guest.actor, night) if guest else (),
        "code": night_pass and describe_pass(visit.request, night_pass),
    }


def _results_by(actor: Actor, night: Night) -> set[UUID]:
    touched = night.plays.filter(events__actor=actor).distinct()
    return {play.uuid for play in touched if entered_the_result(history_of(play), actor)}


def has_not_begun(round: list[Card]) -> bool:
    return bool(round) and not any(card.play.result for card in round)


def _wins(cards: list[Card]) -> list[tuple[Player, int]]:
    won = Counter(
        who for card in cards for seat in card.play.winners if (who := seat.occupant.player)
    )
    return sorted(won.items(), key=lambda pair: (-pair[1], pair[0].name))


def _sole_leader(night: Night) -> GroupGame | None:
    games = leaders(tally(night))
    return games[0] if len(games) == 1 else None


def next_round(
    night: Night, latest: list[Card], directory: Directory, resting: Collection[Player] = ()
) -> dict[str, Any]:
    """It begins as the deal that was undone, in which the `resting` had no table, or else as the
    last one. Those who are in the middle of another play are not ticked."""
    if night.day and night.day > night.group.now().date() and not latest:
        return {"is_early": True}
    expected, away = set(expected_at(night)), set(unavailable(night))
    undone = undone_deal(night, directory)
    ticked = {*undone.people, *resting} if undone else expected
    present = sorted((p for p in expected | ticked if not p.retired), key=lambda p: p.name)
    choices = Choices(directory)
    others = choices.menu(Among.ACTIVE_PLAYERS, "player", _("Others of the group"), None, present)
    form = {
        "can_deal": True,
        "timed": True,
        "present": [(p, p in ticked and p not in away) for p in present],
        "absent": [] if others.more else [directory.players[UUID(id)] for id in others.options],
        "others": others,
        "game": latest[0].play.game if latest else _sole_leader(night),
        "games": choices.offer(Among.GAMES),
        "size": max((len(card.play.seats) for card in latest), default=USUAL_SIZE),
    }
    if undone:
        typed = "\n".join(undone.typed)
        form |= {"game": undone.game, "size": undone.size, "timed": undone.timed, "typed": typed}
    return form
